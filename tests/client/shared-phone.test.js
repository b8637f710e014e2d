import assert from "node:assert/strict";
import { test } from "node:test";

import { isClosing, sendersOf, speakerOf } from "../../src/homegame/web/table/shared-phone.js";

/** Players 1 and 2 share this phone. */
function snapshot(table, ...changes) {
  const seats = [0, 1, 2].map((player) => ({ player, standing: "in", chips: 500, ready: false, ...changes[player] }));
  return { table: { seats, lineup: [0, 1, 2], ...table }, you: { shared: [1, 2], player: null } };
}

test("a covered phone speaks for the seat that is wanted, before one that is out of chips", () => {
  const broke = { chips: 0 };
  assert.equal(speakerOf(snapshot({ phase: "calling", dealer: 2 }, {}, broke)).player, 2);
  assert.equal(speakerOf(snapshot({ phase: "calling", dealer: 0 }, {}, {}, broke)).player, 2);
  const ballot = { voters: [0, 1, 2], go_on: [1], stop: [] };
  assert.equal(speakerOf(snapshot({ phase: "playing", ballot }, {}, { turn: {} })).player, 2);
});

test("a covered phone speaks for a seat that must answer a rebuy or a deal", () => {
  const talks = { players: [0, 1, 2], offer: { agreed: [1] } };
  for (const tournament of [{ deciding: [2] }, { deciding: [], talks }]) {
    assert.equal(speakerOf(snapshot({ phase: "waiting", tournament })).player, 2);
  }
});

test("one tap readies all who share a phone, but a dealer who calls has read the rules alone", () => {
  assert.deepEqual(sendersOf({ type: "ready" }, 1, snapshot({ phase: "reading" })), [1, 2]);
  assert.deepEqual(sendersOf({ type: "ready" }, 1, snapshot({ phase: "calling", dealer: 1 })), [1]);
  assert.deepEqual(sendersOf({ type: "leave" }, 1, snapshot({ phase: "reading" })), [1]);
});

test("cards are covered from the tap that makes a move, and while the table cannot be reached", () => {
  assert.ok(isClosing({ waiting: [{ type: "act" }], stale: false }));
  assert.ok(isClosing({ waiting: [], stale: true }));
  assert.ok(!isClosing({ waiting: [{ type: "say" }], stale: false }));
});
