import assert from "node:assert/strict";
import { test } from "node:test";
import { cardName, marksOf } from "../../src/homegame/web/shared/card.js";
import { Prose } from "../../src/homegame/web/shared/prose.js";
import { counted, sentence } from "../../src/homegame/web/shared/words.js";
import { wildLine } from "../../src/homegame/web/table/wild-line.js";

test("a card is named in full, and a hidden one is not", () => {
  assert.deepEqual(["Th", "2c", null].map(cardName), ["ten of hearts", "two of clubs", "face-down card"]);
});

test("cards are dimmed only while others are lit", () => {
  assert.deepEqual(marksOf("As", ["As"], []), { card: "As", wild: true, lit: false, dim: false });
  assert.deepEqual(marksOf(null, [], ["As"]), { card: null, wild: false, lit: false, dim: true });
});

test("wild ranks are listed as they are printed", () => {
  assert.deepEqual([{ wild_ranks: [0, 8] }, { wild_ranks: [] }, null].map(wildLine), ["Wild: 2, 10", "", ""]);
  assert.deepEqual([{ wild_ranks: [0], jokers: "wild" }, { jokers: "bug" }].map(wildLine), ["Wild: 2, joker", "Wild: the bug"]);
});

test("in a sentence each card is named for screen readers, and a low is kept on one line", () => {
  const marked = Prose({ text: "10♥ and K♠ lose to 10-4-3-2-A." }).flat().filter((part) => part.props);
  const said = marked.map(({ props }) => props["aria-label"] ?? props.children);
  assert.deepEqual(said, ["ten of hearts", "king of spades", "10-4-3-2-A"]);
});

test("only one of a thing is singular", () => {
  assert.deepEqual([0, 1, 1200].map((count) => counted(count, "hand")), ["0 hands", "1 hand", "1,200 hands"]);
});

test("a sentence has a capital and one stop", () => {
  assert.deepEqual(["no board", "did you mean 2?"].map(sentence), ["No board.", "Did you mean 2?"]);
});
