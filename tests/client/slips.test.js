import assert from "node:assert/strict";
import { test } from "node:test";
import { isHugeBet, isHugeSum, objection } from "../../src/homegame/web/table/slips.js";

const BIDS = { least: 20, most: 1943, step: 5 };

test("a typed amount that is legal draws no objection, however it is written", () => {
  for (const text of ["0.30", ",3", "30c", "2", "19.43"]) assert.equal(objection(text, BIDS, "$"), "");
});

test("a typed amount that is not legal is never made into one that is, and the player is told why", () => {
  assert.deepEqual(["30", "2000", "0.10", "1,33", "19.42", "", "lots"].map((text) => objection(text, BIDS, "$")), [
    "That is $30, and the most is $19.43. For 30c, type 0.30",
    "That is $2000, and the most is $19.43.",
    "The least is 20c.",
    "Amounts go up by 5c: try $1.30 or $1.35.",
    "Amounts go up by 5c: try $19.40 or $19.43.",
    "Type an amount from 20c to $19.43.",
    "Type an amount from 20c to $19.43.",
  ]);
});

test("dollars typed for cents are a huge bet whatever the pot", () => {
  for (const pot of [0, 60, 100_000]) assert.ok(isHugeBet(500, { least: 5, most: 2000, step: 5 }, pot));
});

test("a bet of up to twice the pot, or of a few times the least, is not huge", () => {
  assert.deepEqual([[600, 300], [200, 10], [605, 300]].map(([cents, pot]) => isHugeBet(cents, BIDS, pot)), [false, false, true]);
});

test("more than two buy-ins is a huge sum", () => {
  assert.deepEqual([4000, 4001].map((cents) => isHugeSum(cents, 2000)), [false, true]);
});
