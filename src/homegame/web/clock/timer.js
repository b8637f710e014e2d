/**
 * The house's limit on one hand, and its vote.
 *
 * A timer holds the time of day at which it runs out and never counts ticks, so it stays right while
 * the phone is locked or the page is closed. Times are in milliseconds.
 */

/** @import { ClockRule as Rule } from "../generated/wire.js" */

/**
 * @typedef {object} Timer
 * @property {"ready" | "running" | "paused" | "voting" | "stopped"} state
 * @property {number} length Of this stretch of play, or of this vote.
 * @property {number} ends
 * @property {number} left When it was paused.
 * @property {number} extensions How many this hand has had.
 * @property {number} players How many are still in.
 * @property {boolean[]} votes True to go on.
 */

const SECOND = 1000;
const MINUTE = 60 * SECOND;

/** @type {Timer} */
export const READY = { state: "ready", length: 0, ends: 0, left: 0, extensions: 0, players: 3, votes: [] };

/**
 * The state as it is `now`: time that has run out makes a vote due, and ends one that was called.
 * @param {Timer} timer
 * @param {number} now
 */
export function phaseOf({ state, ends }, now) {
  if (now >= ends && state === "running") return "due";
  return now >= ends && state === "voting" ? "stopped" : state;
}

/**
 * @param {Timer} timer
 * @param {Rule} rule
 * @param {number} now
 */
export function timeLeft({ state, ends, left, length }, rule, now) {
  if (state === "ready") return rule.minutes * MINUTE;
  if (state === "paused") return left;
  return state === "stopped" ? 0 : Math.min(length, Math.max(0, ends - now));
}

/**
 * @param {Timer} timer
 * @param {Rule} rule
 * @param {number} now
 */
export function started(timer, rule, now) {
  return { ...counting(timer, "running", rule.minutes * MINUTE, now), extensions: 0 };
}

/**
 * Pause a running timer, or set a paused one going.
 * @param {Timer} timer
 * @param {number} now
 * @returns {Timer}
 */
export function toggled(timer, now) {
  if (timer.state === "paused") return { ...timer, state: "running", ends: now + timer.left };
  return { ...timer, state: "paused", left: Math.max(0, timer.ends - now) };
}

/**
 * The vote waits to be called, because nobody may have been looking when the time ran out.
 * @param {Timer} timer
 * @param {Rule} rule
 * @param {number} now
 */
export function voteCalled(timer, rule, now) {
  return counting(timer, "voting", rule.vote_seconds * SECOND, now);
}

/**
 * Count one vote. Play goes on as soon as half want it to, and stops as soon as they cannot.
 * @param {Timer} timer
 * @param {Rule} rule
 * @param {number} now
 * @param {boolean} goOn
 * @returns {Timer}
 */
export function voted(timer, rule, now, goOn) {
  const votes = [...timer.votes, goOn];
  const ayes = votes.filter(Boolean).length;
  if (ayes >= votesNeeded(timer)) {
    return { ...counting(timer, "running", rule.extension * MINUTE, now), extensions: timer.extensions + 1 };
  }
  const hopeless = ayes + timer.players - votes.length < votesNeeded(timer);
  return { ...timer, votes, state: hopeless ? "stopped" : "voting" };
}

/** @param {Timer} timer */
export function votesNeeded({ players }) {
  return Math.ceil(players / 2);
}

/**
 * `14:05`.
 * @param {number} time
 */
export function formatTime(time) {
  const seconds = Math.ceil(time / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {Timer} timer
 * @param {"running" | "voting"} state
 * @param {number} length
 * @param {number} now
 * @returns {Timer}
 */
function counting(timer, state, length, now) {
  return { ...timer, state, length, ends: now + length, votes: [] };
}
