/**
 * The socket to one table, which mends itself.
 *
 * A command keeps its id until the table acknowledges it, and is sent again after every reconnect: the table applies
 * an id once. A locked phone's socket can look open while it is dead, so silence after a ping counts as a close.
 */

import { MESSAGE_BYTES } from "../generated/constants.js";
import { newRequestId, Refusal } from "../shared/api.js";
import { credentials, keepSeat } from "../shared/credentials.js";
import { useEffect, useMemo, useState } from "../shared/ui.js";
/** @import { Command, HandOdds, Links, Outgoing, Snapshot } from "../generated/wire.js" */

const PING_EVERY_MS = 5000;
const SILENCE_MS = 6000;
const SILENCE_ON_WAKING_MS = 2000;
const RETRY_MS = { first: 250, most: 3000 };
const DOUBLE_TAP_MS = 600;
const FINAL_CODES = ["not-found", "forbidden", "malformed"];

/**
 * @typedef {object} Link What is known of the table.
 * @property {Snapshot | null} snapshot
 * @property {number} receivedAt When the snapshot came, by `Date.now`.
 * @property {Links | null} links
 * @property {HandOdds | null} odds
 * @property {boolean} online
 * @property {boolean} stale The snapshot came on a socket that has since closed.
 * @property {Command[]} waiting The commands that have no answer yet.
 * @property {string} refusal Why there is no use in trying again.
 */

/** @type {Link} */
const UNKNOWN = {
  snapshot: null,
  receivedAt: 0,
  links: null,
  odds: null,
  online: false,
  stale: false,
  waiting: [],
  refusal: "",
};

class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {command: Command, frame: string, resolve: () => void, reject: (refusal: Refusal) => void}>} */
  #unanswered = new Map();
  /** @type {Map<string, {text: string, id: string, at: number, answer: Promise<void>}>} The last of each type. */
  #latest = new Map();
  #link = UNKNOWN;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #table;
  #onChange;

  /**
   * @param {string} table The table's key, or its TV key.
   * @param {(link: Link) => void} onChange
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
  }

  /** Connect, and stay connected for the life of the page. */
  start() {
    const wake = () => document.hidden || this.#wake();
    document.addEventListener("visibilitychange", wake);
    for (const event of ["pageshow", "online", "focus"]) window.addEventListener(event, wake);
    setInterval(() => this.#ping(SILENCE_MS), PING_EVERY_MS);
    this.#open();
  }

  /**
   * The same command again, in a double tap or while the first has no answer, is not a second one.
   * @param {Command} command
   * @param {string} [id] Give the same id to make two sendings count once.
   * @param {number | null} [player] On a shared phone, the seat that gives it.
   * @returns {Promise<void>} Done once the table has stored it; rejected with a `Refusal`.
   */
  send(command, id = newRequestId(), player = null) {
    const text = JSON.stringify([command, player]);
    const at = performance.now();
    const last = this.#latest.get(command.type);
    if (last?.text === text && (this.#unanswered.has(last.id) || at - last.at < DOUBLE_TAP_MS)) return last.answer;
    const answer = this.#post(command, id, player);
    this.#latest.set(command.type, { text, id, at, answer });
    return answer;
  }

  /**
   * @param {Command} command
   * @param {string} id
   * @param {number | null} player
   * @returns {Promise<void>}
   */
  #post(command, id, player) {
    return new Promise((resolve, reject) => {
      const frame = JSON.stringify({ type: "do", id, command, player });
      // The server hangs up on a larger frame, which would then be sent again for ever.
      if (new Blob([frame]).size > MESSAGE_BYTES) throw new Refusal("too-large", "That is too long to send to the table.");
      this.#unanswered.set(id, { command, frame, resolve, reject });
      if (this.#link.online) this.#write(frame);
      this.#showWaiting();
    });
  }

  /** @param {string} frame */
  #write(frame) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(frame);
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...credentials(), table: this.#table }));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
    this.#expectWithin(SILENCE_MS * (1 + Math.min(this.#failures, 2)));
  }

  #drop() {
    clearTimeout(this.#silence);
    clearTimeout(this.#retry);
    this.#silence = 0;
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    if (this.#link.online) this.#change({ online: false, stale: true });
    this.#forgetUncovering();
    if (this.#link.refusal) return;
    const wait = Math.min(RETRY_MS.first * 2 ** this.#failures++, RETRY_MS.most);
    this.#retry = setTimeout(() => this.#open(), wait * (0.5 + Math.random() / 2));
  }

  /** By the time that it could be sent again, the phone may be in somebody else's hand. */
  #forgetUncovering() {
    for (const [id, { command, resolve }] of this.#unanswered) {
      if (command.type !== "uncover") continue;
      resolve();
      this.#unanswered.delete(id);
      this.#showWaiting();
    }
  }

  #wake() {
    if (this.#socket) {
      this.#ping(SILENCE_ON_WAKING_MS);
    } else {
      this.#failures = 0;
      this.#drop();
    }
  }

  /** @param {number} patience */
  #ping(patience) {
    if (!this.#link.online || (this.#silence && patience === SILENCE_MS)) return;
    this.#write(JSON.stringify({ type: "ping" }));
    this.#expectWithin(patience);
  }

  /** @param {number} patience */
  #expectWithin(patience) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#drop(), patience);
  }

  /** @param {Outgoing} message */
  #receive(message) {
    clearTimeout(this.#silence);
    this.#silence = 0;
    switch (message.type) {
      case "welcome":
        if (message.seat) keepSeat(this.#table, message.seat);
        for (const { frame } of this.#unanswered.values()) this.#write(frame);
        this.#change({ links: message.links, odds: null, online: true });
        break;
      case "snapshot":
        this.#failures = 0;
        this.#change({
          snapshot: message.snapshot,
          receivedAt: Date.now(),
          stale: false,
          odds: message.snapshot.you.player === this.#link.snapshot?.you.player ? this.#link.odds : null,
        });
        break;
      case "odds":
        this.#change({ odds: message.odds });
        break;
      case "done":
        this.#unanswered.get(message.id)?.resolve();
        this.#unanswered.delete(message.id);
        this.#showWaiting();
        break;
      case "refused":
        this.#unanswered.get(message.id ?? "")?.reject(new Refusal(message.code, message.message));
        this.#unanswered.delete(message.id ?? "");
        this.#showWaiting();
        break;
      case "bye":
        if (FINAL_CODES.includes(message.code)) this.#change({ refusal: message.message });
        this.#drop();
        break;
    }
  }

  /** The page is drawn again, which also puts back a control whose change was refused. */
  #showWaiting() {
    this.#change({ waiting: [...this.#unanswered.values()].map(({ command }) => command) });
  }

  /** @param {Partial<Link>} change */
  #change(change) {
    this.#link = { ...this.#link, ...change };
    this.#onChange(this.#link);
  }
}

/**
 * Follow a table.
 * @param {string} table
 * @returns {[Link, Connection["send"]]}
 */
export function useConnection(table) {
  const [link, setLink] = useState(UNKNOWN);
  const connection = useMemo(() => new Connection(table, setLink), [table]);
  useEffect(() => connection.start(), [connection]);
  return [link, (command, id, player) => connection.send(command, id, player)];
}
