/** Telling a showdown one sentence at a time, and keeping track of which cards are being spoken of. */

import { useEffect, useState } from "./ui.js";
/** @import { PotStory, StoryLine } from "../generated/wire.js" */

/**
 * @typedef {object} Story
 * @property {readonly StoryLine[]} told The sentences so far.
 * @property {StoryLine | undefined} current
 * @property {{seats: readonly number[], cards: readonly string[]} | null} spotlight
 * @property {boolean} handled The reader has turned to a sentence himself.
 * @property {(line: StoryLine) => void} show Stop unfolding, and turn to this sentence.
 */

const SENTENCE_MS = 2400;
/** A long story is told faster, so that it is over well before the next deal. */
const STORY_MS = 14_000;

/** @param {PotStory} pot */
export function linesOf({ lines, losers = [] }) {
  return [...lines, ...losers];
}

/**
 * With reduced motion the whole story is there at once, open at why the viewer lost or else at who won.
 * @param {unknown} hand Changes when there is a new story to tell.
 * @param {readonly PotStory[] | null} explanation
 * @param {number | null} [viewer] His seat in the hand.
 * @param {boolean} [brief] It will not be there for long, so it is all there at once.
 * @returns {Story}
 */
export function useStory(hand, explanation, viewer = null, brief = false) {
  const lines = (explanation ?? []).flatMap(linesOf);
  const atOnce = brief || matchMedia("(prefers-reduced-motion: reduce)").matches;
  const ownLoss = lines.findIndex(({ kind, seats }) => kind === "loss" && seats?.includes(viewer ?? -1));
  const firstWin = lines.findIndex(({ kind }) => kind === "win");
  const verdict = Math.max(0, ownLoss >= 0 ? ownLoss : firstWin);
  const opening = { hand, told: atOnce ? Infinity : 1, at: atOnce ? verdict : 0, handled: false };
  const [kept, keep] = useState(/** @type {typeof opening | null} */ (null));
  const { told, at, handled } = kept && kept.hand === hand ? kept : opening;
  const pace = Math.min(SENTENCE_MS, STORY_MS / lines.length);
  useEffect(() => {
    const timer = told < lines.length ? setTimeout(() => keep({ hand, told: told + 1, at: told, handled }), pace) : 0;
    return () => clearTimeout(timer);
  }, [hand, told, lines.length]);
  const current = lines[at];
  const lit = current?.cards
    ? current
    : lines
        .slice(0, at)
        .reverse()
        .find(({ cards }) => cards);
  return {
    told: lines.slice(0, told),
    current,
    handled,
    spotlight: current ? { seats: current.seats ?? lit?.seats ?? [], cards: lit?.cards ?? [] } : null,
    show: (line) => keep({ hand, told: Infinity, at: lines.indexOf(line), handled: true }),
  };
}
