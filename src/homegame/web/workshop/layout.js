/** A board's picture, and what follows when a place is added or taken away. */

import { withKey } from "../form/fields.js";
/** @import { Table } from "../form/fields.js" */

/** @typedef {{place: number, x: number, y: number}} Spot */

/**
 * The places of a picture such as ". 1 .\n4 5 2".
 * @param {string} [layout]
 * @returns {Spot[]}
 */
export function spotsOf(layout = "") {
  const rows = layout
    .split("\n")
    .map((row) => row.trim())
    .filter(Boolean);
  return rows
    .flatMap((row, y) => row.split(/\s+/).map((word, x) => ({ place: Number(word), x, y })))
    .filter(({ place }) => place > 0);
}

/**
 * The top left corner of the smallest box around the spots, and its size.
 * @param {Spot[]} spots
 */
export function boxOf(spots) {
  const [xs, ys] = spots.length > 0 ? [spots.map(({ x }) => x), spots.map(({ y }) => y)] : [[0], [0]];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/**
 * Rows of place numbers with 0 for a gap, as `Board` takes them.
 * @param {Spot[]} spots
 */
export function rowsOf(spots) {
  const box = boxOf(spots);
  const at = (/** @type {number} */ x, /** @type {number} */ y) =>
    spots.find((spot) => spot.x === box.x + x && spot.y === box.y + y)?.place ?? 0;
  return Array.from({ length: box.height }, (_, y) => Array.from({ length: box.width }, (_, x) => at(x, y)));
}

/** @param {Spot[]} spots */
export function pictureOf(spots) {
  const rows = rowsOf(spots).map((row) => row.map((place) => place || ".").join(" "));
  return rows.length > 1 ? `${rows.join("\n")}\n` : rows.join("");
}

/**
 * Every step, nested ones included.
 * @param {Table[]} [steps]
 * @returns {Table[]}
 */
export function allSteps(steps = []) {
  return steps.flatMap((step) => [step, ...allSteps(step.steps)]);
}

/**
 * The game without one place of its board. Later places move down a number, wherever they are named.
 * @param {Table} game
 * @param {number} gone
 */
export function withoutPlace(game, gone) {
  const left = (/** @type {number[]} */ places) =>
    places.filter((place) => place !== gone).map((place) => place - Number(place > gone));
  /** @type {(steps: Table[]) => Table[]} */
  const stepsLeft = (steps) =>
    steps
      .filter((step) => !step.turn?.length || left(step.turn).length > 0)
      .map((step) =>
        withKey(withKey(step, "turn", step.turn && left(step.turn)), "steps", step.steps && stepsLeft(step.steps)),
      );
  const spots = spotsOf(game.board.layout).flatMap((spot) => left([spot.place]).map((place) => ({ ...spot, place })));
  const lines = game.board.lines?.map(left).filter((/** @type {number[]} */ line) => line.length > 0);
  const board = withKey({ ...game.board, layout: pictureOf(spots) }, "lines", lines?.length ? lines : undefined);
  const wild = game.wild?.board ? { wild: withKey(game.wild, "board", left([game.wild.board])[0]) } : {};
  const halves = Object.entries(game.pot ?? {}).map(([side, way]) => [side, way.board ? { ...way, board: left(way.board) } : way]);
  const pot = game.pot ? { pot: Object.fromEntries(halves) } : {};
  return { ...game, ...wild, ...pot, board, steps: stepsLeft(game.steps ?? []) };
}
