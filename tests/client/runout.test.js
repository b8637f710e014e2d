import assert from "node:assert/strict";
import { test } from "node:test";

import { atBeat } from "../../src/homegame/web/table/runout.js";

test("a beat tells the result through neither the chips, the news, the status nor the story", () => {
  const table = { hand: 3, phase: "playing", paused: null, announcements: [], seats: [{ chips: 500, turn: {} }] };
  const broke = { phase: "showdown", announcements: [{ text: "Cy rebuys." }], seats: [{ chips: 0, turn: null }] };
  const ended = { table: { ...table, ...broke }, status: "Ann wins.", lines: ["Ann wins."], showdown: ["Ann wins."] };
  const shown = atBeat(ended, { view: { pot: 1000 }, lines: ["Cy calls."], status: "All in." }, { table });
  assert.doesNotMatch(JSON.stringify(shown), /wins|rebuys/);
  assert.deepEqual([shown.table.phase, shown.table.seats], ["playing", [{ chips: 500, turn: null }]]);
});
