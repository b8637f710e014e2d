/** Finding a game by what a player remembers of it. */

/** @import { Listing } from "../generated/wire.js" */

/** @param {string} text */
function plain(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/**
 * The games that hold every word typed, whatever the letter case, accents or punctuation: in their names, the very name
 * first, or else in what is said of them.
 * @template {Pick<Listing, "id" | "name" | "also_called" | "nicknames" | "about" | "family">} Game
 * @param {readonly Game[]} games
 * @param {string} text
 * @returns {{named: Game[], described: Game[]}}
 */
export function searchGames(games, text) {
  const wanted = plain(text);
  const holdsAll = (/** @type {readonly string[]} */ texts) => {
    const joined = texts.map(plain).join(" ");
    return wanted.split(" ").every((word) => joined.includes(word) || joined.replaceAll(" ", "").includes(word));
  };
  const names = (/** @type {Game} */ game) => [game.id, game.name, ...game.also_called, ...game.nicknames];
  const holding = games.filter((game) => holdsAll(names(game)));
  const exact = holding.filter((game) => names(game).some((name) => plain(name) === wanted));
  const starting = holding.filter((game) => names(game).some((name) => plain(name).startsWith(wanted)));
  return {
    named: [...new Set([...exact, ...starting, ...holding])],
    described: games.filter((game) => !holding.includes(game) && holdsAll([...names(game), game.about, game.family])),
  };
}

/**
 * @template {Pick<Listing, "family">} Game
 * @param {readonly Game[]} games
 * @returns {[family: string, games: Game[]][]}
 */
export function byFamily(games) {
  return [...new Set(games.map(({ family }) => family))].map((family) => [family, games.filter((game) => game.family === family)]);
}

/**
 * @param {readonly Listing[]} games
 * @returns {[heading: string, games: Listing[]]}
 */
export function classics(games) {
  return ["Classics", games.filter(({ classic }) => classic)];
}
