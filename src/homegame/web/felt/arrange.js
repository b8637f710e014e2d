/**
 * Where the seats and the board go on a felt of any size.
 *
 * Seats form a ring: a row along the top, a column down each side, and a row along the bottom unless the viewer's
 * own hand lies there. The middle is either the gap between the columns, which suits a tall board, or a band across
 * them, which suits a wide one. Every such ring is tried, and the one with the largest cards wins.
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @typedef {object} Needs
 * @property {number} width
 * @property {number} height
 * @property {number} seats How many to place.
 * @property {boolean} openBelow The bottom edge is kept for the viewer.
 * @property {number} columns The board's size in cards; zero with no board.
 * @property {number} rows
 * @property {number} [headings] How many lines of words go with it, such as a name above a row.
 */

/**
 * @typedef {object} Arrangement
 * @property {number} unit The size of the seats' text.
 * @property {number} card The width of a seat's cards.
 * @property {number} boardCard
 * @property {Box[]} seats Clockwise from the bottom.
 * @property {Box} middle
 */

/** @typedef {{top: number, side: number, bottom: number, band: boolean}} Ring */

const CARD_HEIGHT = 1.4;
const BOARD_GAP = 0.1;
const MOST_IN_A_ROW = 4;

/** These are in units. */
const PLAQUE_HEIGHT = 2.65;
const POT_HEIGHT = 2.3;
const HEADING_HEIGHT = 1.4;
const GAP = 0.35;
const SEAT_WIDTH = { least: 9.3, most: 13.4 };
const SEAT_CARD = { least: 1.2, most: 2.9, step: 0.1 };
const MOST_BOARD_CARD = 4.4;
const BARE_MIDDLE = { width: 7.5, height: 3.5 };

/** How many card widths a seat needs for its hand. Hands are smaller where there is a board. */
const HAND_WIDTH = { withBoard: 3.6, alone: 5 };

/**
 * @param {Needs} needs
 * @returns {Arrangement}
 */
export function arrange(needs) {
  const ideal = Math.max(12, Math.sqrt(needs.width * needs.height) / (needs.seats > 5 ? 46 : 40));
  for (let unit = ideal; ; unit *= 0.94) {
    const [best] = [...candidates(needs, unit)].sort((a, b) => b.score - a.score);
    if (best) return best;
  }
}

/**
 * @param {Needs} needs
 * @param {number} unit
 */
function* candidates(needs, unit) {
  for (const ring of rings(needs)) {
    for (let card = SEAT_CARD.most; card >= SEAT_CARD.least; card -= SEAT_CARD.step) {
      const placed = place(needs, ring, unit, card * unit);
      if (placed) yield placed;
    }
  }
}

/**
 * @param {Needs} needs
 * @returns {Generator<Ring>}
 */
function* rings({ seats, openBelow }) {
  for (let top = 0; top <= MOST_IN_A_ROW; top++) {
    for (const bottom of openBelow ? [0] : [top, top - 1, top + 1]) {
      const side = (seats - top - bottom) / 2;
      if (bottom < 0 || side < 0 || !Number.isInteger(side)) continue;
      yield { top, side, bottom, band: true };
      if (side > 0) yield { top, side, bottom, band: false };
    }
  }
}

/**
 * One ring with one size of card, or null if it does not fit.
 * @param {Needs} needs
 * @param {Ring} ring
 * @param {number} unit
 * @param {number} card
 */
function place(needs, ring, unit, card) {
  const { top, side, bottom, band } = ring;
  const gap = GAP * unit;
  const hasBoard = needs.rows > 0;
  const height = card * CARD_HEIGHT + PLAQUE_HEIGHT * unit;
  const leastWidth = Math.max(SEAT_WIDTH.least * unit, card * (hasBoard ? HAND_WIDTH.withBoard : HAND_WIDTH.alone));
  const across = Math.max(top, bottom, side > 0 ? 2 : 1);
  const widest = Math.min((needs.width - gap * (across - 1)) / across, Math.max(leastWidth, SEAT_WIDTH.most * unit));
  const pitch = height + gap;
  const above = top > 0 ? pitch : 0;
  const between = needs.height - above - (bottom > 0 ? pitch : 0);
  if (leastWidth > widest || side * pitch > between) return null;

  const roomBeside = (/** @type {number} */ seatWidth) => needs.width - 2 * (seatWidth + gap);
  const room = band
    ? { width: needs.width, height: between - side * pitch }
    : { width: roomBeside(leastWidth), height: between };
  const boardCard = hasBoard ? fitBoard(needs, room, unit) : 0;
  const wanted = {
    width: Math.max(BARE_MIDDLE.width * unit, boardCard * needs.columns * (1 + BOARD_GAP)),
    height: Math.max(BARE_MIDDLE.height * unit, boardCard * needs.rows * (CARD_HEIGHT + BOARD_GAP) + wordsHeight(needs) * unit),
  };
  if (wanted.width > room.width + 0.01 || wanted.height > room.height + 0.01 || (hasBoard && boardCard < unit))
    return null;

  const width = band ? widest : Math.min(widest, (needs.width - wanted.width) / 2 - gap);
  const spare = band
    ? Math.min(pitch / 3, (room.height - wanted.height) / (side + 2))
    : (between - side * pitch) / (side + 0.6);
  const over = band ? Math.floor((side + (top > 0 ? 0 : 1)) / 2) : side;
  const bandHeight = band ? room.height - side * spare : 0;
  const sideY = (/** @type {number} */ row) =>
    above + row * (pitch + spare) + spare * (band ? 0.5 : 0.8) + (row >= over ? bandHeight : 0);
  const middle = band
    ? { x: 0, y: above + over * (pitch + spare), width: needs.width, height: bandHeight }
    : { x: width + gap, y: above, width: roomBeside(width), height: between };

  const row = (/** @type {number} */ count, /** @type {number} */ y) => {
    const step = Math.min((needs.width + gap) / count, width * 1.45);
    return Array.from({ length: count }, (_, index) => ({
      x: needs.width / 2 + (index - (count - 1) / 2) * step - width / 2,
      y,
      width,
      height,
    }));
  };
  const column = (/** @type {number} */ x) =>
    Array.from({ length: side }, (_, index) => ({ x, y: sideY(index), width, height }));
  const below = row(bottom, needs.height - height).reverse();
  const half = Math.floor(bottom / 2);
  const seats = [
    ...below.slice(half),
    ...column(0).reverse(),
    ...row(top, 0),
    ...column(needs.width - width),
    ...below.slice(0, half),
  ];

  const smallest = hasBoard ? Math.min(card, boardCard / 1.3) : card;
  const score =
    (3 * smallest + card + boardCard / 2 + (hasBoard ? 0 : width / 3)) / unit + roundness(needs, ring, middle);
  return { unit, card, boardCard, seats, middle, score };
}

/**
 * In units, the height of all in the middle that is not a card.
 * @param {Needs} needs
 */
function wordsHeight({ headings = 0 }) {
  return POT_HEIGHT + headings * HEADING_HEIGHT;
}

/**
 * The widest card at which the board, and the pot under it, fit the room.
 * @param {Needs} needs
 * @param {{width: number, height: number}} room
 * @param {number} unit
 */
function fitBoard(needs, room, unit) {
  const { columns, rows } = needs;
  const byWidth = room.width / (columns * (1 + BOARD_GAP));
  const byHeight = (room.height - wordsHeight(needs) * unit) / (rows * (CARD_HEIGHT + BOARD_GAP));
  return Math.min(byWidth, byHeight, MOST_BOARD_CARD * unit);
}

/**
 * Between rings with equal cards, prefer seats spread evenly round the edge and a middle that is in the middle.
 * @param {Needs} needs
 * @param {Ring} ring
 * @param {Box} middle
 */
function roundness({ width, height, seats, openBelow }, { top, side, bottom, band }, middle) {
  const fairTop = (seats * width) / (width * (openBelow ? 1 : 2) + height * 3.4);
  const offCentre = Math.abs(middle.y + middle.height / 2 - height * (openBelow ? 0.6 : 0.5)) / height;
  const splitsWideRing = band && side > 0 && width > height * 1.3;
  return -0.15 * (Math.abs(top - fairTop) + Math.abs(top - bottom)) - offCentre - (splitsWideRing ? 0.5 : 0);
}
