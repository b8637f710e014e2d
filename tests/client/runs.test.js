import assert from "node:assert/strict";
import { test } from "node:test";
import { runsOf } from "../../src/homegame/web/felt/runs.js";

const dealt = { layout: [[1, 2]], boards: [], board: ["As", "Kd"], laid: false, wild: [], rabbit: [], second_run: null };
const twice = { ...dealt, second_run: { board: ["As", "2c"], wild: ["2c"] } };

test("the rabbit fills the places that the board lacks", () => {
  assert.deepEqual(runsOf({ ...dealt, board: ["As", null], rabbit: [null, "7h"] })[0].cards, ["As", "7h"]);
});

test("each run is a whole board, with its own wild cards", () => {
  assert.deepEqual(runsOf(twice).map(({ cards, wild }) => [cards, wild]), [[["As", "Kd"], []], [["As", "2c"], ["2c"]]]);
});

test("a shared card is lit only on the run that is spoken of", () => {
  assert.deepEqual(runsOf(twice, ["As", "2c"]).map(({ lit }) => lit.includes("As")), [false, true]);
});

test("two boards keep their names in each run", () => {
  const boards = [{ name: "top", places: [1] }, { name: "bottom", places: [2] }];
  assert.deepEqual(runsOf({ ...twice, boards })[1].boards.map(({ name }) => name), ["2nd: top", "2nd: bottom"]);
});
