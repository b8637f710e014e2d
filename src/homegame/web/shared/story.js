/** Telling a showdown one sentence at a time, and keeping track of which cards are being spoken of. */

import { useEffect, useState } from "./ui.js";

/** @typedef {import("./types.js").StoryLine} StoryLine */

/**
 * @typedef {object} Story
 * @property {readonly StoryLine[]} told The sentences so far.
 * @property {StoryLine | undefined} current
 * @property {{seats: readonly number[], cards: readonly string[]} | null} spotlight
 * @property {(line: StoryLine) => void} show Stop unfolding, and turn to this sentence.
 */

const SENTENCE_MS = 2200;

/**
 * With reduced motion the whole story is there at once.
 * @param {unknown} hand Changes when there is a new story to tell.
 * @param {readonly import("./types.js").PotStory[] | null} explanation
 * @returns {Story}
 */
export function useStory(hand, explanation) {
  const lines = (explanation ?? []).flatMap((pot) => pot.lines);
  const atOnce = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const opening = { hand, told: atOnce ? Infinity : 1, at: 0 };
  const [kept, keep] = useState(/** @type {typeof opening | null} */ (null));
  const { told, at } = kept && kept.hand === hand ? kept : opening;
  useEffect(() => {
    const timer = told < lines.length ? setTimeout(() => keep({ hand, told: told + 1, at: told }), SENTENCE_MS) : 0;
    return () => clearTimeout(timer);
  }, [hand, told, lines.length]);
  const current = lines[at];
  const lit = current?.cards ? current : lines.slice(0, at).reverse().find(({ cards }) => cards);
  return {
    told: lines.slice(0, told),
    current,
    spotlight: current ? { seats: current.seats ?? lit?.seats ?? [], cards: lit?.cards ?? [] } : null,
    show: (line) => keep({ hand, told: Infinity, at: lines.indexOf(line) }),
  };
}
