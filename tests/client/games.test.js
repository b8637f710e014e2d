import assert from "node:assert/strict";
import { test } from "node:test";
import { gameUrl } from "../../src/homegame/web/kitchen/games.js";
import { byFamily, searchGames } from "../../src/homegame/web/shared/search.js";

const GAMES = [
  { id: "a", name: "Café Draw", nicknames: [], also_called: [], about: "Like stud, with a draw.", family: "Draw" },
  { id: "b", name: "Dad's Stud", nicknames: [], also_called: ["Hold 'em Tight"], about: "", family: "Open" },
  { id: "c", name: "Stud", nicknames: ["Down the River"], also_called: [], about: "", family: "Draw" },
];
const ids = (games) => games.map(({ id }) => id).join("");
const search = (text) => Object.values(searchGames(GAMES, text)).map(ids).join("");

test("the very name comes first, then names that hold it, then descriptions", () => {
  assert.equal(search("stud"), "cba");
});

test("letter case, accents, punctuation and spaces do not matter, and every word must be there", () => {
  const found = ["CAFE", "dads", "holdem", "dad draw", "river", ""].map(search);
  assert.deepEqual(found, ["a", "b", "b", "", "c", "abc"]);
});

test("families keep the order in which they first appear", () => {
  assert.deepEqual(byFamily(GAMES).map(([family, games]) => [family, ids(games)]), [["Draw", "ac"], ["Open", "b"]]);
});

test("a game's id and options stay text in its address", () => {
  const url = new URL(gameUrl("a/b?", { wild: "2&3" }, "sample", { seats: 5 }), "http://localhost");
  assert.equal(url.pathname, "/api/catalogue/a%2Fb%3F/sample");
  assert.deepEqual(Object.fromEntries(url.searchParams), { options: '{"wild":"2&3"}', seats: "5" });
});
