import assert from "node:assert/strict";
import { test } from "node:test";
import { byFamily, gameUrl } from "../../src/homegame/web/kitchen/games.js";
import { searchGames } from "../../src/homegame/web/shared/search.js";

const GAMES = [
  { id: "a", name: "Café Draw", also_called: [], about: "Like stud, with a draw.", family: "Draw" },
  { id: "b", name: "Dad's Stud", also_called: ["Hold 'em Tight"], about: "", family: "Open" },
  { id: "c", name: "Stud", also_called: [], about: "", family: "Draw" },
];
const ids = (games) => games.map(({ id }) => id).join("");

test("the very name comes first, then names that hold it, then descriptions", () => {
  assert.equal(ids(searchGames(GAMES, "stud")), "cba");
});

test("letter case, accents, punctuation and spaces do not matter, and every word must be there", () => {
  const found = ["CAFE", "dads", "holdem", "dad draw", ""].map((text) => ids(searchGames(GAMES, text)));
  assert.deepEqual(found, ["a", "b", "b", "", "abc"]);
});

test("families keep the order in which they first appear", () => {
  assert.deepEqual(byFamily(GAMES).map(([family, games]) => [family, ids(games)]), [["Draw", "ac"], ["Open", "b"]]);
});

test("a game's id and options stay text in its address", () => {
  const url = new URL(gameUrl("a/b?", { wild: "2&3" }, "sample", { seats: 5 }), "http://localhost");
  assert.equal(url.pathname, "/api/catalogue/a%2Fb%3F/sample");
  assert.deepEqual(Object.fromEntries(url.searchParams), { options: '{"wild":"2&3"}', seats: "5" });
});
