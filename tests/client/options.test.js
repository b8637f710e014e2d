import assert from "node:assert/strict";
import { test } from "node:test";
import { withOption } from "../../src/homegame/web/shared/options.js";

const high = { name: "high_only", default: false, excludes: "low_only" };
const low = { name: "low_only", default: false, excludes: "high_only" };

test("a switch that goes on turns its rival off, and one that goes off leaves it", () => {
  assert.deepEqual(withOption([high, low], { high_only: true }, low, true), { low_only: true });
  assert.deepEqual(withOption([high, low], { high_only: true }, low, false), { high_only: true });
});

test("a rival that the house has on is turned off in so many words", () => {
  assert.deepEqual(withOption([{ ...high, default: true }, low], {}, low, true), { high_only: false, low_only: true });
});
