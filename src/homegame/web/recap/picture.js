/** A night's recap as a picture. The screens show the very picture that is saved. */

import { formatMoney, formatNet } from "../shared/money.js";
import { capital, counted, formatDay, listed } from "../shared/words.js";
import { ordinal } from "../tournament/words.js";
import { Brush } from "./brush.js";
/** @import { Award, Recap, TournamentResult } from "../generated/wire.js" */
/** @import { Box } from "./brush.js" */

/** @typedef {{height: number, draw: (brush: Brush, box: Box) => void}} Part */

/** Lengths are those of a small phone's screen, and each is this many pixels. */
const SHARPNESS = 3;
const COLUMN = 332;
const MARGIN = 14;
const GAP = 7;
const PADDING = 11;
const CARDS_WIDTH = 118;
/** Those who share the night are only counted if their names would take more letters. */
const NAMES_LENGTH = 24;
const PITCH = 21;
const PODIUM = 3;
const ENDINGS = { won: "", deal: "Ended by a deal", stopped: "Stopped early" };

/**
 * @param {Recap} recap
 * @param {boolean} wide For a TV: two columns where a phone has one.
 */
export function drawRecap(recap, wide) {
  const hands = recap.awards.filter(({ game }) => game !== null).map(handTile);
  const counts = recap.awards.filter(({ game }) => game === null).map(countTile);
  const columns = wide && hands.length > 2 ? 2 : 1;
  const tournaments = recap.tournaments.map((result) => tournamentTile(result, recap.currency));
  const tiles = [...inRows(tournaments, columns), ...inRows(hands, columns), ...inRows(counts, 2)];
  const rows = [[heading(recap)], ...tiles, [results(recap, 2 * columns)], [signature()]];
  const heights = rows.map((row) => Math.max(...row.map(({ height }) => height)));
  const inner = columns * (COLUMN + GAP) - GAP;
  const size = { width: inner + 2 * MARGIN, height: heights.reduce((sum, height) => sum + height + GAP, 2 * MARGIN - GAP) };

  const canvas = Object.assign(document.createElement("canvas"), { width: size.width * SHARPNESS, height: size.height * SHARPNESS });
  const brush = new Brush(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  brush.context.scale(SHARPNESS, SHARPNESS);
  cloth(brush, size, wide ? 16 : 0);
  let y = MARGIN;
  rows.forEach((row, index) => {
    const [width, height] = [(inner + GAP) / row.length - GAP, heights[index] ?? 0];
    row.forEach(({ draw }, place) => draw(brush, { x: MARGIN + place * (width + GAP), y, width, height }));
    y += height + GAP;
  });
  return canvas;
}

/**
 * All that the picture says, for someone who cannot see it.
 * @param {Recap} recap
 */
export function describeRecap(recap) {
  const awards = recap.awards.map(({ kind, who, figure, says, game }) =>
    [`${capital(kind)}: ${who},`, figure, says, game && `in ${game}`].filter(Boolean).join(" "),
  );
  const tournaments = recap.tournaments.map((result) =>
    `Tournament: ${podium(result, recap.currency).map((words) => words.join(" ").trim()).join(", ")}`,
  );
  const nets = recap.results.map(([name, net]) => `${name} ${formatNet(net, recap.currency)}`);
  return [`Recap of ${recap.title}`, occasion(recap), verdict(recap), ...tournaments, ...awards, nets.join(", ")].join(". ");
}

/** @param {Recap} recap */
function occasion({ day, hands, games }) {
  const facts = [day && formatDay(day, true), hands > 0 && counted(hands, "hand"), games > 1 && counted(games, "game")];
  return facts.filter(Boolean).join(" · ");
}

/** @param {Recap} recap */
function verdict({ results }) {
  const most = results[0]?.[1] ?? 0;
  const leaders = results.filter(([, net]) => net === most).map(([name]) => name);
  if (most <= 0) return "Everyone broke even";
  if (leaders.length === 1) return `${leaders[0]} takes the night`;
  return `${listed(leaders).length <= NAMES_LENGTH ? listed(leaders) : counted(leaders.length, "player")} share the night`;
}

/**
 * The place, name and winnings of the first three, and of anyone else who took a prize.
 * @param {TournamentResult} result
 * @param {string} currency
 * @returns {[string, string, string][]}
 */
function podium({ places }, currency) {
  return places
    .filter(({ place, prize }) => place <= PODIUM || prize > 0)
    .map(({ place, name, prize, bounties }) => [ordinal(place), name, prize + bounties ? formatMoney(prize + bounties, currency) : ""]);
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} length
 */
function inRows(items, length) {
  return Array.from({ length: Math.ceil(items.length / length) }, (_, row) => items.slice(row * length, (row + 1) * length));
}

/**
 * @param {Brush} brush
 * @param {{width: number, height: number}} size
 * @param {number} radius A chat would fill in the corners of a saved picture, so it has none cut.
 */
function cloth(brush, { width, height }, radius) {
  const light = brush.context.createRadialGradient(width / 2, 30, 0, width / 2, 30, Math.max(width, height));
  ["felt-lit", "felt", "room"].forEach((colour, stop) => light.addColorStop(stop / 2, brush.token(colour)));
  brush.panel({ x: 0, y: 0, width, height }, radius, light);
  brush.panel({ x: 5, y: 5, width: width - 10, height: height - 10 }, 12, "transparent", brush.token("brass-deep"));
}

/**
 * @param {Recap} recap
 * @returns {Part}
 */
function heading(recap) {
  return {
    height: 84,
    draw(brush, { x, y, width }) {
      const [middle, room, align] = [x + width / 2, width - 2 * PADDING, /** @type {const} */ ("center")];
      brush.line(recap.title, middle, y + 19, room, { size: 16, colour: "ivory", serif: true, bold: true, align });
      brush.line(occasion(recap), middle, y + 36, room, { size: 11.5, colour: "muted", align });
      brush.line(verdict(recap), middle, y + 69, room, { size: 27, colour: "brass-lit", serif: true, bold: true, align });
    },
  };
}

/**
 * All of an award but its cards.
 * @param {Brush} brush
 * @param {Box} box
 * @param {Award} award
 * @param {number} room For the name and the words.
 */
function plaque(brush, box, { kind, who, game, figure, says }, room) {
  const [x, width] = [box.x + PADDING, box.width - 2 * PADDING];
  brush.panel(box, 9, brush.token("field"), brush.token("line"));
  const title = brush.line(kind.toUpperCase(), x, box.y + 18, width, { size: 10.5, colour: "brass", bold: true });
  if (game) brush.line(game, x + width, box.y + 18, width - title - GAP, { size: 11, colour: "muted", align: "right" });
  brush.line(who, x, box.y + 40, room, { size: 19, colour: "ivory", serif: true, bold: true });
  const indent = figure ? brush.line(figure, x, box.y + 62, room / 2, { size: 20, colour: "brass-lit", serif: true, bold: true }) + 5 : 0;
  const top = figure ? 49 : 45;
  const words = { x: x + indent, y: box.y + top, width: room - indent, height: box.height - top - 2 };
  brush.paragraph(figure ? says : capital(says), words, { size: 13, colour: "ivory" });
}

/**
 * @param {Award} award
 * @returns {Part}
 */
function handTile(award) {
  const { exhibits } = award;
  return {
    height: exhibits.length > 1 ? 104 : exhibits.length > 0 ? 86 : 72,
    draw(brush, box) {
      const room = box.width - 2 * PADDING - (exhibits.length > 0 ? CARDS_WIDTH + GAP : 0);
      plaque(brush, box, award, room);
      const height = exhibits.length > 1 ? 34 : 46;
      const x = box.x + box.width - PADDING - CARDS_WIDTH;
      exhibits.forEach((exhibit, row) => brush.cards(exhibit, { x, y: box.y + 26 + row * (height + 3), width: CARDS_WIDTH, height }));
    },
  };
}

/**
 * @param {Award} award
 * @returns {Part}
 */
function countTile(award) {
  return { height: 72, draw: (brush, box) => plaque(brush, box, award, box.width - 2 * PADDING) };
}

/**
 * @param {TournamentResult} result
 * @param {string} currency
 * @returns {Part}
 */
function tournamentTile(result, currency) {
  const lines = podium(result, currency);
  return {
    height: (lines.length + 1) * PITCH + PADDING,
    draw(brush, box) {
      const [x, width] = [box.x + PADDING, box.width - 2 * PADDING];
      brush.panel(box, 9, brush.token("field"), brush.token("line"));
      brush.line("TOURNAMENT", x, box.y + 18, width / 2, { size: 10.5, colour: "brass", bold: true });
      brush.line(ENDINGS[result.ending], x + width, box.y + 18, width / 2, { size: 11, colour: "muted", align: "right" });
      lines.forEach(([place, name, won], row) => {
        const [y, indent] = [box.y + (row + 2) * PITCH - 1, 32];
        const figure = brush.line(won, x + width, y, width / 3, { size: 15, colour: "brass-lit", serif: true, bold: true, align: "right" });
        brush.line(place, x, y, indent, { size: 12, colour: "muted" });
        brush.line(name, x + indent, y, width - indent - figure - GAP, { size: 15, colour: "ivory", serif: true, bold: true });
      });
    },
  };
}

/**
 * @param {Recap} recap
 * @param {number} most Columns. A few players need fewer.
 * @returns {Part}
 */
function results({ results: nets, currency }, most) {
  const length = Math.max(Math.min(nets.length, 8 / most), Math.ceil(nets.length / most));
  const columns = inRows(nets, length);
  return {
    height: length * PITCH + PADDING,
    draw(brush, box) {
      brush.panel(box, 9, brush.token("field"), brush.token("line"));
      const width = box.width / columns.length;
      columns.forEach((column, place) =>
        column.forEach(([name, net], row) => {
          const [x, y, room] = [box.x + place * width + PADDING, box.y + (row + 1) * PITCH, width - 2 * PADDING];
          const colour = net > 0 ? "good" : net < 0 ? "bad" : "muted";
          const figure = brush.line(formatNet(net, currency), x + room, y, room / 2, { size: 13.5, colour, bold: true, align: "right" });
          brush.line(name, x, y, room - figure - GAP, { size: 13.5, colour: "ivory" });
        }),
      );
    },
  };
}

/** @returns {Part} */
function signature() {
  return {
    height: 11,
    draw: (brush, { x, y, width }) =>
      brush.line("homegame", x + width / 2, y + 9, width, { size: 11, colour: "brass", serif: true, bold: true, align: "center" }),
  };
}
