import assert from "node:assert/strict";
import { test } from "node:test";
import { draftOf, readDraft, USUAL } from "../../src/homegame/web/tournament/draft.js";
import { duration, ordinal } from "../../src/homegame/web/tournament/words.js";

const OWN = {
  ...USUAL,
  entry: 1250,
  bounty: 50,
  levels: [{ minutes: 10, small_blind: 25, big_blind: 50, ante: 0, break_minutes: 5 }],
  prizes: [70, 30],
  rebuy: { price: 0, chips: null, until: 1, most: null },
  late_entry: null,
};

test("a sketch comes back from the form as it went in", () => {
  for (const sketch of [USUAL, OWN]) assert.deepEqual(readDraft(draftOf(sketch), "$").sketch, sketch);
});

test("amounts, chips and shares are read as people type them", () => {
  const { sketch } = readDraft({ ...draftOf(USUAL), entry: " $12,50", chips: "1.5k", prizes: ["70 %", "30"] }, "$");
  assert.deepEqual([sketch.entry, sketch.chips, sketch.prizes], [1250, 1500, [70, 30]]);
});

test("what cannot be read is named by its field, unless its option is off", () => {
  const draft = draftOf(OWN);
  draft.levels[0].big_blind = "";
  draft.rebuy.price = draft.add_on.price = "ten";
  const { sketch, unreadable } = readDraft(draft, "$");
  assert.deepEqual([sketch, unreadable.map(({ field }) => field)], [null, ["levels.0.big_blind", "rebuy.price"]]);
});

test("places and lengths are said as people say them", () => {
  assert.deepEqual([1, 2, 3, 10].map(ordinal), ["1st", "2nd", "3rd", "10th"]);
  assert.deepEqual([45, 60, 150].map(duration), ["45 minutes", "1 hour", "2 h 30 min"]);
});
