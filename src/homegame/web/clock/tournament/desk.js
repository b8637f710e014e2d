/** The server's tournament with real chips: following it, and telling it what has happened. */

import { api, messageOf, Refusal } from "../../shared/api.js";
import { toast } from "../../shared/toast.js";
import { useEffect, useMemo, useState } from "../../shared/ui.js";
import { useNow } from "../now.js";
/** @import { Kitchen, KitchenCommand, KitchenTournament } from "../../generated/wire.js" */

const ADDRESS = "/api/clock";
const LOOK_MS = 1000;
const PATIENCE_MS = 6000;

/**
 * @typedef {object} Sight
 * @property {Kitchen | null} kitchen The last that was heard. It stays while the server does not answer.
 * @property {number} heardAt
 * @property {Refusal | null} trouble
 */
/** @typedef {Kitchen & Sight & ReturnType<typeof follower>} Desk */
/** @typedef {{desk: Desk, tournament: KitchenTournament}} Props */

/** @returns {{desk: Desk | null, trouble: Refusal | null}} */
export function useDesk() {
  const [sight, setSight] = useState(/** @type {Sight} */ ({ kitchen: null, heardAt: 0, trouble: null }));
  const following = useMemo(() => follower(setSight), []);
  useEffect(following.watch, []);
  return { desk: sight.kitchen && { ...sight.kitchen, ...sight, ...following }, trouble: sight.trouble };
}

/**
 * The tournament's time, carried on between looks. It stands still with the server, as the server's own does.
 * @param {Desk} desk
 */
export function useDeskTime({ view, heardAt, trouble }) {
  const since = (useNow() - heardAt) / 1000;
  return view.ticking && !trouble ? view.now + since : view.now;
}

/** @param {(change: (sight: Sight) => Sight) => void} show */
function follower(show) {
  let version = 0;
  let changes = 0;
  /** @type {Map<string, Promise<void>>} Commands that are on their way, by their JSON. */
  const sending = new Map();

  const hear = (/** @type {Kitchen} */ kitchen) => {
    version = kitchen.view.version;
    show(() => ({ kitchen, heardAt: Date.now(), trouble: null }));
  };

  async function look() {
    const before = changes;
    try {
      const kitchen = await ask();
      if (changes === before) hear(kitchen); // or else it may be older than the answer to a command
    } catch (error) {
      const trouble = /** @type {Refusal} */ (error);
      show((sight) => ({ ...sight, trouble, kitchen: trouble.code === "forbidden" ? null : sight.kitchen }));
    }
  }

  function watch() {
    let watching = true;
    const again = () => watching && look().then(() => setTimeout(again, LOOK_MS));
    void again();
    return () => (watching = false);
  }

  /**
   * Quick taps go one after another, but the same command does not go twice at once. A refusal is thrown.
   * @param {KitchenCommand} command
   */
  function send(command) {
    const key = JSON.stringify(command);
    const post = async () => {
      const kitchen = await ask({ version, command });
      changes += 1;
      hear(kitchen);
    };
    const sent = sending.get(key) ?? Promise.allSettled([...sending.values()]).then(post).finally(() => sending.delete(key));
    sending.set(key, sent);
    return sent;
  }

  /**
   * As `send`, but it shows a refusal, and says whether the command was carried out.
   * @param {KitchenCommand} command
   */
  function tell(command) {
    return send(command).then(
      () => true,
      (refusal) => {
        toast(messageOf(refusal), "error");
        return false;
      },
    );
  }

  return { watch, send, tell };
}

/**
 * A phone that has left the Wi-Fi would otherwise wait for minutes.
 * @param {import("../../generated/wire.js").KitchenRequest} [body]
 * @returns {Promise<Kitchen>}
 */
async function ask(body) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    return await api(ADDRESS, { body, signal: patience.signal });
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unreachable", "The host's computer is not answering.");
  } finally {
    clearTimeout(timer);
  }
}
