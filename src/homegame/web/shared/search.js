/** Finding a game by what a player remembers of it. */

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
 * The games that hold every word typed, whatever the letter case, accents or punctuation. Matches by name come first.
 * @template {{id: string, name: string, also_called: readonly string[], about: string, family: string}} Game
 * @param {readonly Game[]} games
 * @param {string} text
 * @returns {Game[]}
 */
export function searchGames(games, text) {
  const words = plain(text).split(" ");
  const holdsAll = (/** @type {readonly string[]} */ texts) => {
    const joined = texts.map(plain).join(" ");
    return words.every((word) => joined.includes(word) || joined.replaceAll(" ", "").includes(word));
  };
  const names = (/** @type {Game} */ game) => [game.id, game.name, ...game.also_called];
  const byName = games.filter((game) => holdsAll(names(game)));
  const exact = byName.filter((game) => names(game).some((name) => plain(name) === plain(text)));
  const described = games.filter((game) => holdsAll([...names(game), game.about, game.family]));
  return [...new Set([...exact, ...byName, ...described])];
}
