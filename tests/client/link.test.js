import assert from "node:assert/strict";
import { test } from "node:test";
import { newHand } from "../../src/homegame/web/referee/hand.js";
import { fromFragment, toFragment } from "../../src/homegame/web/referee/link.js";
import { readCard } from "../../src/homegame/web/shared/card.js";

test("a link keeps the wild rank and the empty slots", () => {
  for (const wild of ["", "none", "T"]) {
    const hand = { ...newHand(), wild, board: ["As", null, "Td"] };
    assert.deepEqual(fromFragment(toFragment(hand, true)), { hand, show: true });
  }
});

test("a link with half a card, or with what is no card or rank, is refused", () => {
  for (const part of ["board=AsK", "board=1s", "board=Ax", "wild=no"]) {
    assert.throws(() => fromFragment(`v=1&${part}`), /damaged/);
  }
});

test("a card is read in either case, with 10 or T", () => {
  assert.deepEqual(["10H", "th", "As", "J", "10", ""].map(readCard), ["Th", "Th", "As", null, null, null]);
});
