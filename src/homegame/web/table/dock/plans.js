/** Choices made ahead of time. The table offers them, keeps them and lets them lapse. */

import { Switch } from "../../shared/controls.js";
import { html } from "../../shared/ui.js";
import { useTable } from "../context.js";
/** @import { Decision, OfferedPlan } from "../../generated/wire.js" */

/** As many as a narrow phone has room for. My settings has every standing choice. */
const MOST_TICKS = 3;

const HINTS = {
  turn: "on my turn",
  hand: "Until this hand is over",
  game: "Whenever this game is played",
  night: "In every game",
};

/** The viewer's plans, with what he has just tapped shown as done, and the way to turn one on or off. */
function usePlans() {
  const { table, you, waiting, tell } = useTable();
  const tapped = waiting.flatMap((command) => (command.type === "plan" ? [command] : []));
  const plans = you.plans.map((plan) => ({ ...plan, on: tapped.filter((each) => each.plan === plan.id).at(-1)?.on ?? plan.on }));
  const toggle = (/** @type {OfferedPlan} */ { id, on }) => tell({ type: "plan", hand: table.hand, plan: id, on: !on });
  return { plans, toggle };
}

/** What a player can tick while he waits for his turn. */
export function InAdvance() {
  const { view, chips } = useTable();
  const { plans, toggle } = usePlans();
  if (view?.seats[view.seat ?? -1]?.folded !== false) return null;
  return plans.filter(({ lasts }) => lasts !== "night").slice(0, MOST_TICKS).map(
    (plan) => html`
      <label class="button in-advance" key=${plan.label}>
        <input type="checkbox" checked=${plan.on} onChange=${() => toggle(plan)} />
        <span>${plan.label}${plan.price > 0 && ` ${chips(plan.price)}`} ${plan.lasts === "turn" &&
          html`<small>${HINTS.turn}</small>`}</span>
      </label>
    `,
  );
}

/**
 * The button that answers this decision and all like it, or else the children.
 * @param {{decision: Decision, children: import("../../shared/ui.js").Children}} props
 */
export function ForGood({ decision, children }) {
  const { plans, toggle } = usePlans();
  const plan = plans.find(({ topics }) => topics.includes(decision.topic));
  if (!plan) return children;
  return html`
    <div class="for-good">
      ${children}
      <button type="button" class="button small" disabled=${plan.on} onClick=${() => toggle(plan)}>${plan.label}</button>
    </div>
  `;
}

/** @param {{lasting: OfferedPlan["lasts"][]}} props */
export function StandingChoices({ lasting }) {
  const { plans, toggle } = usePlans();
  return plans.filter(({ lasts }) => lasting.includes(lasts)).map(
    (plan) => html`<${Switch} key=${plan.id} label=${plan.label} hint=${HINTS[plan.lasts]} checked=${plan.on}
      onChange=${() => toggle(plan)} />`,
  );
}
