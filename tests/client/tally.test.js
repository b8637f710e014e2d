import assert from "node:assert/strict";
import { test } from "node:test";

globalThis.location = new URL("http://localhost/ledger"); // the page's tokens are looked for as it loads
const { fromFragment, newTally, nightOf, toFragment, total, upToDate } = await import("../../src/homegame/web/ledger/tally.js");

const BUY_IN = 2000;

function tallyOf(...rows) {
  return { ...newTally(BUY_IN), rows: rows.map(([name, bought, final]) => ({ name, bought, final })) };
}

test("a night is counted in cents, without the rows that nobody wrote in", () => {
  const tally = tallyOf(["Ann", "1.080,25", "50c"], ["", "20", ""], ["Bob", "$20", "1,099.75"]);
  assert.deepEqual(nightOf(tally, BUY_IN, "$").counts, [
    { name: "Ann", bought_in: 108025, final: 50 },
    { name: "Bob", bought_in: 2000, final: 109975 },
  ]);
});

test("an unfinished night says what is still wanted", () => {
  const withRow = (row) => () => nightOf(tallyOf(["Ann", "20", "0"], row), BUY_IN, "$");
  assert.throws(withRow(["", "20", "5"]), /needs a name/);
  assert.throws(withRow(["Bob", "20", ""]), /Still to count: Bob/);
  assert.throws(withRow(["Bob", "1,200", "5"]), /What Bob bought/);
});

test("a running total passes over what cannot be read yet", () => {
  assert.equal(total(tallyOf(["Ann", "20", ""], ["Bob", "2x", ""]).rows, "bought", "$"), 2000);
});

test("a link carries the whole night, and is refused if it has lost its end", () => {
  const tally = tallyOf(["Zoë & co=", "20", "0,50"], ["#Bob", "", "39.50"]);
  assert.deepEqual(fromFragment(`#${toFragment(tally)}`), { ...tally, dated: true });
  assert.throws(() => fromFragment(toFragment(tally).slice(0, -8)), /cut short/);
  assert.equal(fromFragment("#owner=abc"), null);
});

test("a sheet that was made ready last week is for tonight, unless it was played on or dated", () => {
  const ready = { ...tallyOf(["Ann", "20", ""]), day: "2026-01-02" };
  const dayOn = (tally, date, hour) => upToDate(tally, BUY_IN, new Date(2026, 0, date, hour).getTime()).day;
  assert.equal(dayOn(ready, 9, 20), "2026-01-09");
  assert.equal(dayOn(ready, 3, 2), "2026-01-02", "a night runs on past midnight");
  assert.equal(dayOn({ ...ready, dated: true }, 9, 20), "2026-01-02");
  for (const row of [["Ann", "40", ""], ["Ann", "20", "0"]]) assert.equal(dayOn({ ...ready, rows: tallyOf(row).rows }, 9, 20), "2026-01-02");
});
