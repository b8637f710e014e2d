import assert from "node:assert/strict";
import { test } from "node:test";
import { formatTime, phaseOf, READY, started, timeLeft, toggled, voteCalled, voted } from "../../src/homegame/web/clock/timer.js";

const RULE = { minutes: 15, extension: 5, vote_seconds: 30 };
const MINUTE = 60_000;
const running = started(READY, RULE, 0);

function afterVotes(players, ...votes) {
  const called = voteCalled({ ...running, players }, RULE, 0);
  return votes.reduce((timer, goOn) => voted(timer, RULE, 0, goOn), called);
}

test("a vote is due when the time runs out, however long nobody looks", () => {
  assert.deepEqual([14, 15, 600].map((minutes) => phaseOf(running, minutes * MINUTE)), ["running", "due", "due"]);
});

test("a pause costs no time", () => {
  const resumed = toggled(toggled(running, 5 * MINUTE), 60 * MINUTE);
  assert.equal(timeLeft(resumed, RULE, 61 * MINUTE), 9 * MINUTE);
});

test("a phone whose clock is set back gains no more than the whole time", () => {
  assert.equal(timeLeft(running, RULE, -60 * MINUTE), 15 * MINUTE);
});

test("half of the players are enough to play on, for the extension", () => {
  const timer = afterVotes(4, false, false, true, true);
  assert.deepEqual([timer.state, timer.extensions, timeLeft(timer, RULE, 0)], ["running", 1, 5 * MINUTE]);
});

test("play stops as soon as half can no longer vote to go on, or when the vote runs out", () => {
  assert.deepEqual([afterVotes(3, false).state, afterVotes(3, false, false).state], ["voting", "stopped"]);
  assert.equal(phaseOf(afterVotes(3, true), 30_000), "stopped");
});

test("a part of a second is shown as a whole one", () => {
  assert.deepEqual([0, 1, 59_001, 845_000].map(formatTime), ["0:00", "0:01", "1:00", "14:05"]);
});
