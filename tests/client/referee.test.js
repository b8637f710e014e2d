import assert from "node:assert/strict";
import { test } from "node:test";
import { edited, fitted, put, undeclared, withPlayer } from "../../src/homegame/web/referee/hand.js";
import { fromFragment } from "../../src/homegame/web/referee/link.js";
import { formatShare, roundedShares } from "../../src/homegame/web/shared/chart.js";

const FORM = { seats: 3, down: 2, up: 0, extra: 0, layout: [], declares: false, shared_last_card: false };
const handOf = (fields) => fromFragment(`v=1&game=any&${fields}`).hand;
const LARGE = handOf("board=2c3c4c&cards1=AsKs.QsJs&coins1=high&cards2=AdKdQd&cards3=9h&cards4=8h8d");

test("what a smaller game has no room for outlives an edit there", () => {
  const shown = fitted(LARGE, FORM);
  const next = withPlayer({ ...shown, pot: "3" }, 0, { name: "Ann" });
  assert.deepEqual(edited(LARGE, shown, next), withPlayer({ ...LARGE, pot: "3" }, 0, { name: "Ann" }));
});

test("a range hides its player's cards, and outlives a game that takes none", () => {
  const ranged = handOf("cards1=AsKs&range1=QQ%2B&cards2=2c");
  const shown = fitted(ranged, { ...FORM, ranges: true });
  assert.deepEqual(shown.players[0].down, []);
  assert.deepEqual(edited(ranged, shown, withPlayer(shown, 0, { range: "" })), withPlayer(ranged, 0, { range: "" }));
  const without = fitted(ranged, FORM);
  assert.equal(without.players[0].range, "");
  assert.equal(edited(ranged, without, { ...without, pot: "3" }).players[0].range, "QQ+");
});

test("removing a player leaves the others their own cards", () => {
  const shown = fitted(LARGE, FORM);
  assert.deepEqual(edited(LARGE, shown, { ...shown, players: shown.players.slice(1) }).players, LARGE.players.slice(1));
});

test("a card that was set aside and is picked again lies in one place", () => {
  const shown = fitted(LARGE, FORM);
  const { players } = edited(LARGE, shown, put(shown, FORM, { seat: 2, part: "down", index: 1 }, "Qd"));
  assert.deepEqual([players[1].down, players[2].down], [["Ad", "Kd", null], ["9h", "Qd"]]);
});

test("coins are missing only from live players, and only once the cards are all out", () => {
  const missing = (fields) => undeclared(handOf(`cards1=AsKs&coins1=low&${fields}`), { ...FORM, declares: true });
  assert.deepEqual(missing("cards2=2c2d&cards3=&folded3=1"), [1]);
  assert.deepEqual(missing("cards2=2c"), []);
});

test("shares add up to 100%, and only the impossible and the certain read as such", () => {
  const said = (...shares) => roundedShares(shares).map(formatShare).join(" ");
  assert.equal(said(1 / 3, 1 / 3, 1 / 3), "34% 33% 33%");
  assert.equal(said(0.336, 0.337, 0.327), "33% 34% 33%");
  assert.equal(said(0.29, 0.57, 0.14), "29% 57% 14%");
  assert.equal(said(0.998, 0.002, 0), ">99% <1% 0%");
  assert.equal(said(1, 0), "100% 0%");
});
