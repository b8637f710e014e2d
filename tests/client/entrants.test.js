import assert from "node:assert/strict";
import { test } from "node:test";

import { admission, offerTo } from "../../src/homegame/web/table/tournament/entrants.js";

const offer = { price: 500, chips: 2000, until: 3 };
const plan = { entry: 1000, chips: 1500, bounty: 200, rebuy: offer, add_on: offer };
const entrants = [
  { player: 0, may_add_on: true, add_ons: 1 },
  { player: 1, may_rebuy: true, rebuys: 2 },
  { player: 2 },
];
const tournament = (board) => ({ plan, board: { begun: true, takes_entries: true, entrants, ...board } });

test("an entry and a rebuy cost the bounty too, and a purchase says how many came before it", () => {
  const offers = [0, 1, 2, 3].map((player) => offerTo(tournament(), player)).map((each) => each && [each.price, each.command]);
  assert.deepEqual(offers, [
    [500, { type: "add_on", add_ons: 1 }],
    [700, { type: "buy_back_in", rebuys: 2 }],
    null,
    [1200, { type: "enter" }],
  ]);
});

test("no entry is offered before the start, too late, or to a viewer with no seat", () => {
  assert.equal(offerTo(tournament({ begun: false }), 3), null);
  assert.equal(offerTo(tournament({ takes_entries: false }), 3), null);
  assert.equal(offerTo(tournament(), null), null);
});

test("a newcomer is told what sitting down costs, or that he will watch", () => {
  assert.match(admission(tournament(), "$"), /1,500 chips for \$12\.$/);
  assert.match(admission(tournament({ takes_entries: false }), "$"), /watching/);
});
