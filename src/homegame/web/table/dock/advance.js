/** Checking or folding in advance. It holds for one betting round, until the player's cards change or a move is undone. */

import { html, useEffect, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";

/** Each lists the choices that it takes, the first that is offered. */
const PLANS = { "Check or fold": ["check", "fold"], Check: ["check"] };
const BETTING = ["bet", "open"];

/** @typedef {keyof typeof PLANS} Plan */
/** @typedef {{plan: Plan | null, available: boolean, answering: boolean, set: (plan: Plan | null) => void}} Advance */

/** @returns {Advance} */
export function useAdvance() {
  const { table, view, tell } = useTable();
  const mine = view?.seats[view.seat ?? -1];
  const moment = `${table.hand} ${table.rewinds} ${view?.series?.deal} ${view?.round} ${mine?.down} ${mine?.up}`;
  const [made, setMade] = useState(/** @type {{moment: string, plan: Plan | null} | null} */ (null));
  const plan = made?.moment === moment ? made.plan : null;
  const decision = table.ballot || table.paused ? null : view?.decision;
  const choice =
    plan && decision && BETTING.includes(decision.topic)
      ? PLANS[plan].find((id) => decision.choices.some((each) => each.id === id))
      : undefined;
  useEffect(() => {
    if (!plan || !decision) return;
    if (choice)
      void tell({ type: "act", hand: table.hand, decision: decision.number, choice }).then(() => setMade(null));
    else setMade(null);
  }, [decision?.number]);
  const betting = view?.seats.some(({ awaited }) => awaited !== null && BETTING.includes(awaited));
  return {
    plan,
    available: Boolean(betting && mine && !mine.folded && mine.stack > 0),
    answering: choice !== undefined,
    set: (next) => setMade({ moment, plan: next }),
  };
}

/** @param {{advance: Advance}} props */
export function InAdvance({ advance }) {
  const { view } = useTable();
  const owed = view?.seats.some(({ bet }) => bet > (view.seats[view.seat ?? -1]?.bet ?? 0));
  const plans = /** @type {Plan[]} */ (owed ? ["Check or fold"] : Object.keys(PLANS));
  return plans.map(
    (plan) => html`
      <label class="button in-advance" key=${plan}>
        <input type="checkbox" checked=${advance.plan === plan}
          onChange=${() => advance.set(advance.plan === plan ? null : plan)} />
        <span>${owed ? "Fold" : plan} <small>on my turn</small></span>
      </label>
    `,
  );
}
