import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { centsIn, isBlank } from "../../src/homegame/web/kitchen/money-field.js";
import { CHIPS } from "../../src/homegame/web/generated/constants.js";
import { briefMoney, formatMoney, formatNet, parseMoney, plainMoney } from "../../src/homegame/web/shared/money.js";

const CASES = JSON.parse(readFileSync(new URL("generated/money.json", import.meta.url), "utf8"));

for (const [verb, apply] of Object.entries({ read: parseMoney, write: formatMoney })) {
  test(`the browser can ${verb} money exactly as Python does`, () => {
    const cases = CASES.filter(([kind]) => kind === verb);
    assert.ok(cases.length >= 100);
    assert.deepEqual(cases.filter(([, given, currency, wanted]) => apply(given, currency) !== wanted), []);
  });
}

test("thousands may be grouped in either way, but not so that they could be a fraction", () => {
  assert.deepEqual(["1.080,25", "$1,200.00", "1,200"].map((text) => parseMoney(text, "$")), [108025, 120000, null]);
});

test("what stands in a field reads back as the same amount", () => {
  for (const cents of [0, 5, 50, 100, 108025, 120000]) assert.equal(parseMoney(plainMoney(cents), "€"), cents);
});

test("chips stand in a field as a count", () => {
  assert.equal(plainMoney(1550, CHIPS), "1550");
});

test("where room is short many chips are cut to three figures and never rounded up, and money is left whole", () => {
  const chips = [9_975, 10_000, 12_575, 999_999, 1_259_000].map((count) => briefMoney(count, CHIPS));
  assert.deepEqual(chips, ["9,975", "10k", "12.5k", "999k", "1.25M"]);
  assert.equal(briefMoney(1_259_050, "$"), "$12590.50");
});

test("a gain or a loss has its sign, and breaking even has none", () => {
  assert.deepEqual([200, -50, 0].map((cents) => formatNet(cents)), ["+$2", "−50c", "$0"]);
});

test("a point alone is the start of an amount, and a zero is an amount", () => {
  assert.deepEqual(["", " ", ".", ",", "0"].map(isBlank), [true, true, true, true, false]);
});

test("an unreadable amount is refused with its field's name", () => {
  assert.throws(() => centsIn(" lots ", "$", "The pot"), /^Error: The pot must be .* not “lots”/);
});
