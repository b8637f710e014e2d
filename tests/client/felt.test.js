import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../../src/homegame/web/felt/arrange.js";
import { SEATS } from "../../src/homegame/web/generated/constants.js";
import { headedRows, matsOf } from "../../src/homegame/web/shared/board.js";
import { sittersOf } from "../../src/homegame/web/table/sitters.js";

const SLACK = 0.01;
const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > SLACK;

test("on any screen every seat has a place on the felt, clear of the others and of the middle", () => {
  for (const [width, height] of [[360, 330], [640, 200], [1920, 1000]]) {
    for (const [columns, rows, headings] of [[0, 0], [5, 1], [3, 3], [5, 2, 2]]) {
      for (let seats = 1; seats <= SEATS; seats++) {
        const needs = { width, height, seats, columns, rows, headings, openBelow: seats % 2 === 1 };
        const { seats: places, middle } = arrange(needs);
        const boxes = [...places, middle];
        const within = (box) => box.x > -SLACK && box.y > -SLACK &&
          box.x + box.width < width + SLACK && box.y + box.height < height + SLACK;
        const clear = (box, index) => !boxes.slice(index + 1).some((other) => overlap(box, other));
        assert.ok(places.length === seats && boxes.every(within) && boxes.every(clear), JSON.stringify(needs));
      }
    }
  }
});

test("each half's board has a mat and a name, unless the two run into each other", () => {
  const named = (...halves) => halves.map((places, index) => ({ name: `board ${index}`, places }));
  const stacked = [[[1, 2], [3, 4]], named([1, 2], [3, 4])];
  const beside = [[[1, 2, 0, 3, 4]], named([1, 2], [3, 4])];
  assert.deepEqual([headedRows(...stacked), headedRows(...beside)], [[0, 1], [0]]);
  assert.deepEqual(matsOf(...beside).map(({ left, right }) => [left, right]), [[0, 1], [3, 4]]);
  assert.deepEqual(matsOf([[0, 1, 0], [4, 5, 2], [0, 3, 0]], named([1, 5, 3], [4, 5, 2])), []);
  assert.deepEqual(matsOf([[1, 2, 3]], named([1, 3])), []);
});

function sitters(changes, view, ...seats) {
  const usual = { name: "Ann", chips: 100, standing: "in", bot: null, connected: true, turn: null };
  const table = { phase: "playing", left_out: [], lineup: [], seats: seats.map((seat, player) => ({ ...usual, player, ...seat })) };
  return sittersOf({ table: { ...table, ...changes }, view, now: 14 }, []);
}

test("a player in the hand shows what he can still bet, and one outside it his chips", () => {
  const shown = sitters({ lineup: [1] }, { seats: [{ stack: 40 }] }, {}, {});
  assert.deepEqual(shown.map(({ index, stack, note }) => [index, stack, note]), [[null, 100, "Next hand"], [0, 40, ""]]);
});

test("a seat says why its player is not playing, and a bot is never away", () => {
  const seats = [{ standing: "out" }, { connected: false }, { chips: 0 }, { connected: false, bot: "easy" }];
  assert.deepEqual(sitters({}, null, ...seats).map(({ note }) => note), ["Sitting out", "Away", "No chips", "Next hand"]);
});

test("a turn's clock is shown only while it runs", () => {
  const seat = { turn: { since: 10, deadline: 40 } };
  assert.deepEqual(sitters({}, null, seat)[0].clock, { key: 40, length: 30, spent: 4 });
  assert.equal(sitters({ paused: "The host paused." }, null, seat)[0].clock, undefined);
});
