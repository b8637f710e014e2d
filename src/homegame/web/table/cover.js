/** The cover of a shared phone: the table as anyone may see it, and a name to tap for each seat. */

import { Icon } from "../shared/icons.js";
import { classes, html, useEffect, useRef } from "../shared/ui.js";
import { useTable } from "./context.js";
import { isClosing, isCovered, isIdle, sharers, wantedOf } from "./shared-phone.js";
/** @import { Command, Snapshot } from "../generated/wire.js" */
/** @import { Table } from "./context.js" */

const IDLE_MS = 30_000;

/**
 * The snapshot to draw. While a shared phone waits to hear that it is covered, that is the last one with no cards.
 * @param {Snapshot | null} snapshot
 * @param {{waiting: Command[], stale: boolean}} link
 */
export function useCover(snapshot, link) {
  const covered = useRef(/** @type {Snapshot | null} */ (null));
  if (!snapshot?.you.shared.length) return snapshot;
  if (isCovered(snapshot.you)) covered.current = snapshot;
  return isClosing(link) ? covered.current : snapshot;
}

/** Under the felt, where one player's phone has his hand. */
export function Cover() {
  const { table, you, online, tell } = useTable().speakingFor(null);
  const { lent } = you;
  const away = table.seats.find(({ player }) => player === lent);
  if (!isCovered(you) && lent === null) return null;
  const name = (/** @type {{player: number, name: string}} */ { player, name }) => {
    const seat = table.seats.find((each) => each.player === player);
    return html`
      <button type="button" key=${player} disabled=${!online} aria-label="Show ${name}'s cards"
        class=${classes("button small", seat && wantedOf(seat, table) === "turn" && "wanted")}
        onClick=${() => tell({ type: "uncover", player })}><${Icon} name="eye" />${name}</button>
    `;
  };
  return html`
    <div class="cover" role="group" aria-label="The seats on this phone">
      ${isCovered(you) && [...table.seats, ...table.departed].filter(({ player }) => you.shared.includes(player)).map(name)}
      ${lent !== null &&
        html`<button type="button" class="button small primary" onClick=${() => tell({ type: "end_loan", player: lent })}>
          Take my seat back${away?.plays_on && ` from ${away.plays_on}`}</button>`}
    </div>
  `;
}

/** While one seat's cards show. They are also covered when the phone is put down or locked. */
export function CoverButton() {
  const { you, tell } = useTable().speakingFor(null);
  const showing = you.shared.length > 0 && !isCovered(you);
  const cover = () => void tell({ type: "uncover" });
  useEffect(() => {
    if (!showing) return undefined;
    const stop = new AbortController();
    let idle = setTimeout(cover, IDLE_MS);
    const touched = () => {
      clearTimeout(idle);
      idle = setTimeout(cover, IDLE_MS);
    };
    for (const event of ["pointerdown", "keydown"]) document.addEventListener(event, touched, { signal: stop.signal });
    document.addEventListener("visibilitychange", cover, { signal: stop.signal });
    return () => {
      stop.abort();
      clearTimeout(idle);
    };
  }, [showing, you.player]);
  return showing ? html`<button type="button" class="button cover-up" onClick=${cover}>Cover</button>` : null;
}

/**
 * The dock's one button when the phone must change hands; otherwise null.
 * @param {Table} context
 */
export function handover(context) {
  const { table, you, online, tell } = context.speakingFor(null);
  const button = (/** @type {string} */ label, /** @type {number | null} */ player) =>
    html`<button type="button" key=${label} class="button primary" disabled=${!online}
      onClick=${() => tell({ type: "uncover", player })}>${label}</button>`;
  const wanted = sharers({ table, you }).filter((seat) => wantedOf(seat, table));
  const [next] = wanted;
  if (!next || wanted.some(({ player }) => player === you.player)) return null;
  if (!isCovered(you)) return button(`Cover, and pass to ${next.name}`, null);
  return wantedOf(next, table) === "turn" ? button(`I'm ${next.name}: show my cards`, next.player) : null;
}

/** Before the status line: whose buttons these are, where the line does not say. */
export function Speaker() {
  const { table, me, speakingFor } = useTable();
  if (!me || !isCovered(speakingFor(null).you)) return null;
  const wanted = wantedOf(me, table);
  const named = wanted === "vote" || wanted === "deal" || (isIdle(me) && wanted !== "turn");
  return named ? html`<b>${wanted === "vote" ? `${me.name}'s vote.` : `For ${me.name}:`} </b>` : null;
}
