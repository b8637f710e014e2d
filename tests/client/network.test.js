import assert from "node:assert/strict";
import { test } from "node:test";
import { thingsToTry } from "../../src/homegame/web/table/network.js";

const advice = (hosting) =>
  thingsToTry({ trouble: "nobody-yet", networks: { a: "Wi-Fi" }, system: "linux", ...hosting }).join(" ");

test("only a Windows host is told that his Wi-Fi counts as public", () => {
  assert.match(advice({ system: "win32" }), /public.*choose Private/);
  assert.doesNotMatch(advice({ system: "darwin" }) + advice({}), /Windows/);
});

test("another network is suggested only where there is one", () => {
  assert.doesNotMatch(advice({}), /Try another/);
  assert.match(advice({ networks: { a: "Wi-Fi", b: "Ethernet" } }), /Try another/);
});

test("a computer that nobody could reach is not sent to its firewall", () => {
  for (const trouble of ["loopback", "no-network"]) assert.doesNotMatch(advice({ trouble }), /firewall/i);
});
