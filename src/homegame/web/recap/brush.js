/** Words and cards on a canvas, in the colours and type of the pages. */

import { rankText, shapesOf } from "../shared/card.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * @typedef {object} Type
 * @property {number} size
 * @property {string} colour A custom property of `tokens.css`, such as "brass".
 * @property {boolean} [serif]
 * @property {boolean} [bold]
 * @property {CanvasTextAlign} [align]
 */

/** Text that is too long is set smaller, down to this share of its size, and only then squeezed. */
const SMALLEST = 0.7;
const LEADING = 1.25;
/** The box that a card's shapes are drawn in. */
const CARD = { width: 50, height: 70 };
/** How much of a card must show for it to be read. */
const SHOWING = 0.64;
/** @type {Record<string, string>} */
const SUIT_COLOURS = { c: "clubs", d: "diamonds", h: "hearts", s: "spades", k: "joker", r: "hearts" };

export class Brush {
  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.context = context;
    this.tokens = getComputedStyle(document.documentElement);
  }

  /** @param {string} name */
  token(name) {
    return this.tokens.getPropertyValue(`--${name}`).trim();
  }

  /**
   * @param {Box} box
   * @param {number} radius
   * @param {string | CanvasGradient} fill
   * @param {string} [edge]
   */
  panel({ x, y, width, height }, radius, fill, edge) {
    const { context } = this;
    context.beginPath();
    context.moveTo(x + radius, y);
    context.arcTo(x + width, y, x + width, y + height, radius);
    context.arcTo(x + width, y + height, x, y + height, radius);
    context.arcTo(x, y + height, x, y, radius);
    context.arcTo(x, y, x + width, y, radius);
    context.fillStyle = fill;
    context.fill();
    if (!edge) return;
    Object.assign(context, { strokeStyle: edge, lineWidth: 0.75 }).stroke();
  }

  /**
   * One line, on the baseline `y`.
   * @param {string} text
   * @param {number} x
   * @param {number} y
   * @param {number} room
   * @param {Type} type
   * @returns {number} How wide it came out.
   */
  line(text, x, y, room, type) {
    const fit = Math.min(1, Math.max(SMALLEST, room / this.widthOf(text, type)));
    const width = this.widthOf(text, { ...type, size: type.size * fit });
    this.context.fillText(text, x, y, room);
    return Math.min(width, room);
  }

  /**
   * Broken between words, and set smaller until it fits the box.
   * @param {string} text
   * @param {Box} box
   * @param {Type} type
   */
  paragraph(text, box, type) {
    const lines = this.linesOf(text, box.width, type);
    if (lines.length * type.size * LEADING > box.height) {
      this.paragraph(text, box, { ...type, size: type.size - 0.5 });
      return;
    }
    lines.forEach((line, row) => this.line(line, box.x, box.y + type.size * (1 + row * LEADING), box.width, type));
  }

  /**
   * @param {string} text
   * @param {number} room
   * @param {Type} type
   */
  linesOf(text, room, type) {
    /** @type {string[]} */
    const lines = [];
    for (const word of text.split(" ")) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(longer, type) <= room) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    return lines;
  }

  /**
   * It also takes up this type for whatever is written next.
   * @param {string} text
   * @param {Type} type
   */
  widthOf(text, { size, colour, serif = false, bold = false, align = "left" }) {
    const font = `${bold ? 700 : 400} ${size}px ${this.token(serif ? "serif" : "sans")}`;
    return Object.assign(this.context, { font, fillStyle: this.token(colour), textAlign: align }).measureText(text).width;
  }

  /**
   * A row of cards against the right of the box. They overlap to fit it, and shrink when they can overlap no more.
   * @param {import("../generated/wire.js").Exhibit} exhibit
   * @param {Box} box
   */
  cards({ cards, wilds }, box) {
    const scale = Math.min(box.height / CARD.height, box.width / CARD.width / (1 + SHOWING * (cards.length - 1)));
    const width = CARD.width * scale;
    const step = Math.min(width + 1.5, (box.width - width) / Math.max(1, cards.length - 1));
    const standsFor = new Map(wilds);
    cards.forEach((card, index) => {
      this.context.save();
      this.context.translate(box.x + box.width - width - step * (cards.length - 1 - index), box.y);
      this.context.scale(scale, scale);
      this.card(card, standsFor.get(card));
      this.context.restore();
    });
  }

  /**
   * All index, as the pages draw a small card. A wild one is gold, and says at its foot what it stands for.
   * @param {string} card
   * @param {string} [standsFor]
   */
  card(card, standsFor) {
    const { context } = this;
    const { rank, corner, suit } = shapesOf(card);
    const colour = this.token(SUIT_COLOURS[card.charAt(1)] ?? "ink");
    this.panel({ x: 0, y: 0, ...CARD }, 5.5, this.token(standsFor ? "brass-lit" : "ivory"), this.token("ink"));
    if (standsFor) {
      const type = { size: 17, colour: "ink", bold: true };
      this.line(`=${rankText(standsFor.charAt(0))}`, 4, 66, 30, type);
    }
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 3.6, lineCap: "round", lineJoin: "round" });
    const scale = standsFor ? 0.95 : 1.25;
    context.transform(scale, 0, 0, scale, 9, 7);
    context.stroke(new Path2D(rank));
    if (corner) {
      const star = new Path2D();
      star.addPath(new Path2D(corner), new DOMMatrix([1.5, 0, 0, 1.5, 6, 10]));
      context.fill(star);
    }
    context.translate(-4, standsFor ? 24.5 : 26);
    context.fill(new Path2D(suit));
  }
}
