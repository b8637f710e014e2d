// Written by `python -m generate`. Change the Python, and run that.
export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"];
export const RANK_NAMES = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];
export const SUITS = ["c", "d", "h", "s"];
export const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];
export const SUIT_SIGNS = "\u2663\u2666\u2665\u2660";
export const MOST_CENTS = 10000000000000;
export const MONEY_IN_CENTS = /^(?:([0-9]{1,15}) ?(?:c|¢|p|ct|cents?))$/ui;
export const MONEY_IN_UNITS = /^(?:(?:(?:[$€£¥₹₩₪₺₽₱฿]|[A-Z]{1,2}\$|[A-Z]{3}|kr\.?|zł|Kč) ?)?([0-9.,]{1,24})(?: ?(?:[$€£¥₹₩₪₺₽₱฿]|[A-Z]{1,2}\$|[A-Z]{3}|kr\.?|zł|Kč))?)$/u;
export const AMBIGUOUS_NUMBER = /^(?:[1-9][0-9]{0,2}[.,][0-9]{3})$/u;
export const PLAIN_NUMBER = /^(?:(?<whole>[0-9]+|(?=[.,][0-9]))(?:[.,](?<part>[0-9]{0,2}))?)$/u;
export const GROUPED_NUMBER = /^(?:(?<whole>[1-9][0-9]{0,2}(?<mark>[.,])[0-9]{3}(?:\k<mark>[0-9]{3})*)(?:(?!\k<mark>)[.,](?<part>[0-9]{1,2}))?)$/u;
export const SPACES = ["\t", "\n", "\u000b", "\f", "\r", "\u001c", "\u001d", "\u001e", "\u001f", " ", "\u0085", "\u00a0", "\u1680", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006", "\u2007", "\u2008", "\u2009", "\u200a", "\u2028", "\u2029", "\u202f", "\u205f", "\u3000"];
export const SEATS = 10;
export const NAME_LENGTH = 20;
export const TITLE_LENGTH = 40;
export const CHAT_LENGTH = 200;
export const MESSAGE_BYTES = 131072;
export const MOST_KEY_LETTERS = 60;
