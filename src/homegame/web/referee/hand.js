/**
 * A hand as it is tapped in, and where the next tap goes. Nothing here draws, and nothing is changed in place.
 *
 * The server's `Form` says what a game needs, so no game is known here.
 */

/** @import { Claim, RefereeForm as Form } from "../generated/wire.js" */

/** @typedef {(string | null)[]} Pile Cards by slot. An empty slot is null, or past the end. */
/** @typedef {{name: string, down: Pile, up: Pile, range: string, claim: Claim | null, folded: boolean, paid: string}} Player */

/**
 * @typedef {object} Hand Money is held as it was typed.
 * @property {string} game
 * @property {Record<string, boolean | number | string>} options
 * @property {Pile} board
 * @property {boolean} shared The deck ran short, so everyone's last card is the one on the board.
 * @property {string} wild The rank that had gone wild, or `NO_RANK`; empty until somebody says.
 * @property {Player[]} players
 * @property {boolean} allIn Each player's stake is given, and `dead` beside them; otherwise only `pot`.
 * @property {string} pot
 * @property {string} dead
 */

/** @typedef {"board" | "down" | "up" | "coins"} Part */
/** @typedef {{seat: number, part: Part, index: number}} Spot One past the last seat is a player not yet added. */

export const BOARD = -1;
export const NO_RANK = "none";

/** @type {Part[]} */
const PARTS = ["board", "down", "up", "coins"];

/** @returns {Player} */
export function newPlayer(name = "") {
  return { name, down: [], up: [], range: "", claim: null, folded: false, paid: "" };
}

/**
 * An empty hand with no game, for those of these players who were given names.
 * @param {readonly Player[]} [players]
 * @returns {Hand}
 */
export function newHand(players = []) {
  const kept = players.filter(({ name }, seat) => seat < 2 || name.trim()).map(({ name }) => newPlayer(name));
  while (kept.length < 2) kept.push(newPlayer());
  return { game: "", options: {}, board: [], shared: false, wild: "", players: kept, allIn: false, pot: "", dead: "" };
}

/**
 * @param {Hand} hand
 * @param {number} seat
 */
export function nameOf(hand, seat) {
  return hand.players[seat]?.name.trim() || `Player ${seat + 1}`;
}

/**
 * @param {Hand} hand
 * @param {Form} form
 */
export function layoutOf(hand, form) {
  return hand.shared ? [[1]] : form.layout;
}

/**
 * How many slots a part has before any extra card.
 * @param {Hand} hand
 * @param {Form} form
 * @param {Part} part
 */
export function usualSize(hand, form, part) {
  if (part === "board") return Math.max(0, ...layoutOf(hand, form).flat());
  if (part === "coins") return Number(form.declares);
  return part === "up" ? form.up : form.down - Number(hand.shared);
}

/**
 * @param {Hand} hand
 * @param {{seat: number, part: Part}} spot
 * @returns {Pile}
 */
export function pileAt(hand, { seat, part }) {
  if (part === "board") return hand.board;
  const player = hand.players[seat] ?? newPlayer();
  return part === "coins" ? [player.claim] : player[part];
}

/**
 * The card or the claim at a spot.
 * @param {Hand} hand
 * @param {Spot} spot
 */
export function heldAt(hand, spot) {
  return pileAt(hand, spot)[spot.index] ?? null;
}

/**
 * The slots of one part: the usual ones, any extra cards, and room for another where the game has it.
 * @param {Hand} hand
 * @param {Form} form
 * @param {number} seat
 * @param {Part} part
 * @returns {(Spot & {spare: boolean})[]}
 */
export function slotsOf(hand, form, seat, part) {
  if (hand.players[seat]?.range) return [];
  const [usual, pile] = [usualSize(hand, form, part), pileAt(hand, { seat, part })];
  const size = usual && Math.max(usual, pile.length);
  const slots = Array.from({ length: size }, (_, index) => ({ seat, part, index, spare: false }));
  const canGrow = usual > 0 && (part === "down" || part === "up") && extraCards(hand, form, seat) < form.extra;
  return canGrow && isFull(hand, form, seat, part) ? [...slots, { seat, part, index: size, spare: true }] : slots;
}

/**
 * @param {Hand} hand
 * @param {Form} form
 * @param {number} seat
 */
function extraCards(hand, form, seat) {
  const beyond = (/** @type {Part} */ part) => Math.max(0, pileAt(hand, { seat, part }).length - usualSize(hand, form, part));
  return beyond("down") + beyond("up");
}

/**
 * @param {Hand} hand
 * @param {Form} form
 * @param {number} seat
 * @param {Part[]} parts
 */
function isFull(hand, form, seat, ...parts) {
  return parts.every((part) => pileAt(hand, { seat, part }).filter(Boolean).length >= usualSize(hand, form, part));
}

/**
 * The seats whose coins are all that is still to come.
 * @param {Hand} hand
 * @param {Form} form
 */
export function undeclared(hand, form) {
  const live = [...hand.players.keys()].filter((seat) => !hand.players[seat]?.folded);
  const dealt = live.length > 1 && live.every((seat) => isFull(hand, form, seat, "board", "down", "up"));
  return dealt ? live.filter((seat) => !isFull(hand, form, seat, "coins")) : [];
}

/**
 * The spots that the cursor visits by itself, in order. Coins are asked for only once the cards are all out.
 * @param {Hand} hand
 * @param {Form} form
 * @param {Spot | null} from A folded player's cards are passed over, unless the cursor was put among them.
 * @returns {Spot[]}
 */
function route(hand, form, from) {
  const players = hand.players.flatMap(({ folded }, seat) => {
    const cards = [...slotsOf(hand, form, seat, "down"), ...slotsOf(hand, form, seat, "up")];
    if (folded) return seat === from?.seat ? cards : [];
    const coins = isFull(hand, form, seat, "board", "down", "up") ? slotsOf(hand, form, seat, "coins") : [];
    return [...cards.filter(({ spare }) => form.open_ended || !spare), ...coins];
  });
  return [...slotsOf(hand, form, BOARD, "board"), ...players];
}

/**
 * Negative if the first comes before the second, and zero if they are the same.
 * @param {Spot} one
 * @param {Spot} other
 */
export function compareSpots(one, other) {
  return one.seat - other.seat || PARTS.indexOf(one.part) - PARTS.indexOf(other.part) || one.index - other.index;
}

/**
 * The first empty spot after `last`. Past them all comes a new player's first card, if the game has a seat.
 * @param {Hand} hand
 * @param {Form} form
 * @param {Spot | null} last
 * @returns {Spot | null}
 */
export function nextSpot(hand, form, last) {
  const empty = route(hand, form, last).find((spot) => (!last || compareSpots(spot, last) > 0) && !heldAt(hand, spot));
  const newcomer = hand.players.length;
  if (empty || newcomer >= form.seats || last?.seat === newcomer) return empty ?? null;
  return { seat: newcomer, part: "down", index: 0 };
}

/**
 * What a backspace at `cursor` takes away: what is there, or else the last thing before it.
 * @param {Hand} hand
 * @param {Form} form
 * @param {Spot} cursor
 */
export function spotToClear(hand, form, cursor) {
  const earlier = route(hand, form, cursor).filter((spot) => compareSpots(spot, cursor) < 0);
  return [...earlier, cursor].filter((spot) => heldAt(hand, spot)).pop() ?? null;
}

/**
 * @param {Hand} hand
 * @param {number} seat One past the last adds a player.
 * @param {Partial<Player>} change
 * @returns {Hand}
 */
export function withPlayer(hand, seat, change) {
  const players = [...hand.players];
  players[seat] = { ...(players[seat] ?? newPlayer()), ...change };
  return { ...hand, players };
}

/**
 * Put a card or a claim at a spot, or with null empty it. Extra cards close up the gap.
 * @param {Hand} hand
 * @param {Form} form
 * @param {Spot} spot
 * @param {string | null} held
 * @returns {Hand}
 */
export function put(hand, form, spot, held) {
  const { seat, part, index } = spot;
  if (part === "coins") return withPlayer(hand, seat, { claim: /** @type {Claim | null} */ (held) });
  const old = pileAt(hand, spot);
  const pile = Array.from({ length: Math.max(old.length, index + 1) }, (_, at) => (at === index ? held : (old[at] ?? null)));
  if (!held && pile.length > usualSize(hand, form, part)) pile.splice(index, 1);
  return part === "board" ? { ...hand, board: pile } : withPlayer(hand, seat, { [part]: pile });
}

/**
 * As much of a hand as the game has room for, after a change of game or of its options. A range hides its player's cards.
 * @param {Hand} given
 * @param {Form} form
 * @returns {Hand}
 */
export function fitted(given, form) {
  const hand = { ...given, shared: given.shared && form.shared_last_card };
  const usual = usualSize(hand, form, "down");
  const players = hand.players.slice(0, form.seats).map((player) => {
    if (form.ranges && player.range) return { ...player, down: [], up: [], claim: null };
    const kept = form.up > 0 && player.up.some(Boolean);
    const cards = form.up > 0 || !player.up.length ? player.down : [...player.down, ...player.up].filter(Boolean);
    const split = form.up > 0 && !kept && cards.length > usual + form.extra;
    const down = cards.slice(0, split ? usual : usual + form.extra);
    const up = (kept ? player.up : split ? cards.slice(usual) : []).slice(0, form.up + form.extra);
    return { ...player, down, up, range: "", claim: form.declares ? player.claim : null };
  });
  return { ...hand, board: hand.board.slice(0, usualSize(hand, form, "board")), players };
}

/**
 * An edit of the hand as it is shown, carried into the whole hand, which keeps what this game has no room for.
 * Whoever's cards were changed holds what is shown, and a card that was picked is nowhere else.
 * @param {Hand} whole
 * @param {Hand} shown What `fitted` made of it.
 * @param {Hand} next
 * @returns {Hand}
 */
export function edited(whole, shown, next) {
  const [before, after] = [holders(shown), holders(next)];
  const unpicked = (/** @type {Pile} */ pile) => pile.map((card) => (after.has(card) && !before.has(card) ? null : card));
  const cardsOf = (/** @type {Player} */ { down, up }) => ({ down: unpicked(down), up: unpicked(up) });
  const players = next.players.map((player, place) => {
    const seat = shown.players.includes(player) ? shown.players.indexOf(player) : place;
    const [was, all] = [shown.players[seat], whole.players[seat]];
    if (!was || !all) return player;
    const untouched = player.down === was.down && player.up === was.up;
    const range = untouched && player.range === was.range ? all.range : player.range;
    return { ...player, ...(untouched && cardsOf(all)), range, claim: player.claim === was.claim ? all.claim : player.claim };
  });
  const unseated = whole.players.slice(shown.players.length).map((player) => ({ ...player, ...cardsOf(player) }));
  return {
    ...next,
    shared: next.shared === shown.shared ? whole.shared : next.shared,
    board: [...next.board, ...unpicked(whole.board.slice(shown.board.length))],
    players: [...players, ...unseated],
  };
}

/**
 * Whether no card and no range has been put in.
 * @param {Hand} hand
 */
export function isBlank(hand) {
  return holders(hand).size === 0 && !hand.players.some(({ range }) => range);
}

/**
 * Where each card that has been used lies: a player's name, or "the board".
 * @param {Hand} hand
 */
export function holders(hand) {
  const piles = hand.players.map(({ down, up }, seat) => ({ cards: [...down, ...up], holder: nameOf(hand, seat) }));
  /** @type {Map<string | null, string>} */
  const found = new Map();
  for (const { cards, holder } of [{ cards: hand.board, holder: "the board" }, ...piles]) {
    for (const card of cards) if (card) found.set(card, holder);
  }
  return found;
}
