/** The boards that the felt lays out: the one that was dealt, with any rabbit in its gaps, or one for each of two runs. */

import { matsOf } from "../shared/board.js";
/** @import { View } from "../generated/wire.js" */

/** @typedef {Pick<View, "layout" | "boards" | "board" | "laid" | "wild" | "rabbit" | "second_run">} Dealt */

/**
 * The props of each `Board`. Cards that two runs share lie in both, so that each reads as a whole board.
 * @param {Dealt} view
 * @param {readonly string[]} [lit] A run is left dark if these include a card that only the other has.
 */
export function runsOf({ layout, boards, board, laid, wild, rabbit, second_run: second }, lit = []) {
  if (!second) return [{ layout, boards, cards: board.map((card, index) => card ?? rabbit[index] ?? null), laid, wild, lit }];
  const parts = matsOf(layout, boards).length > 0 ? boards : [{ name: "", places: board.map((_, index) => index + 1) }];
  return [
    { name: "First run", brief: "1st", cards: board, laid, wild, other: second.board },
    { name: "Second run", brief: "2nd", cards: second.board, laid: false, wild: second.wild, other: board },
  ].map(({ brief, other, ...run }) => {
    const elsewhere = lit.filter((card) => !run.cards.includes(card));
    return {
      ...run,
      layout,
      boards: parts.map(({ name, places }) => ({ name: name ? `${brief}: ${name}` : run.name, places })),
      lit: elsewhere.some((card) => other.includes(card)) ? elsewhere : lit,
    };
  });
}

/**
 * The run whose cards came last.
 * @param {View} view
 */
export function latestRun(view) {
  return view.second_run?.board.some((card) => card && !view.board.includes(card)) ? view.second_run : view;
}
