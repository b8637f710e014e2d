"""The limits, names and patterns that the client shares with Python. Every page loads them."""

import sys

from generate.forms import specs_of
from generate.javascript import exports
from homegame import cards, money
from homegame.lessons.moves import PHRASES
from homegame.night import capacity
from homegame.rules.files.validate import MOST_KEY_LETTERS
from homegame.rules.house import House
from homegame.rules.topics import TOPICS
from homegame.server.quotas import Limits


def text() -> str:
    return exports(
        {
            "RANKS": list(cards.RANKS),
            "RANK_NAMES": cards.RANK_NAMES,
            "JOKERS": [*map(repr, cards.JOKERS)],
            "SUITS": list(cards.SUITS),
            "SUIT_NAMES": cards.SUIT_NAMES,
            "SUIT_SIGNS": cards.SUIT_SIGNS,
            "MOST_CENTS": money.MOST_CENTS,
            "CHIPS": money.CHIPS,
            "IN_CHIPS": money._IN_CHIPS,
            "MONEY_IN_CENTS": money._IN_CENTS,
            "MONEY_IN_UNITS": money._IN_UNITS,
            "AMBIGUOUS_NUMBER": money._AMBIGUOUS,
            "PLAIN_NUMBER": money._PLAIN,
            "GROUPED_NUMBER": money._GROUPED,
            "SPACES": [letter for letter in map(chr, range(sys.maxunicode)) if letter.isspace()],
            "AMOUNT_MEANINGS": {topic: question.amount for topic, question in TOPICS.items()},
            "TAUGHT_TOPICS": list(PHRASES),
            "EXTRAS": {
                key: {"label": spec["label"], "hint": spec.get("hint", "")}
                for key, spec in specs_of(House)["extras"]["fields"].items()
            },
            "SEATS": capacity.SEATS,
            "NAME_LENGTH": capacity.NAME_LENGTH,
            "TITLE_LENGTH": capacity.TITLE_LENGTH,
            "CHAT_LENGTH": capacity.CHAT_LENGTH,
            "MESSAGE_BYTES": Limits().message_bytes,
            "MOST_KEY_LETTERS": MOST_KEY_LETTERS,
        }
    )
