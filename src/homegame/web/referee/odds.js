/** Each live player's chances, while cards or declarations are still to come. */

import { CardRow } from "../shared/card.js";
import { BarChart, formatShare, roundedShares } from "../shared/chart.js";
import { classes, html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { nameOf } from "./hand.js";
import { claimName } from "./hands.js";
/** @import { Claim, Estimate, HandOdds, RefereeForm } from "../generated/wire.js" */

/** @type {Claim[]} */
const CLAIMS = ["high", "low", "both"];

/**
 * @param {object} props
 * @param {import("./hand.js").Hand} props.hand
 * @param {RefereeForm} props.form
 * @param {number[]} props.seats Whose each of `odds.hands` is.
 * @param {{hands: HandOdds[], trials: number, exact: boolean, notes: string[]}} props.odds
 */
export function Odds({ hand, form, seats, odds }) {
  const rows = odds.hands.map((chances, index) => ({ chances, seat: seats[index] ?? 0 }));
  const shares = roundedShares(odds.hands.map(({ share }) => share.value));
  const bars = rows.map(({ seat }, index) => ({ label: nameOf(hand, seat), value: shares[index] }));
  return html`
    <${BarChart} title=${form.declares ? "Share of the pot, if cards spoke" : "Share of the pot"} bars=${bars} format=${formatShare} />
    ${rows.map(({ chances, seat }) => html`<${Chances} hand=${hand} form=${form} seat=${seat} chances=${chances} />`)}
    <p class="muted hint">${[precision(odds), ...odds.notes].join(" ")}</p>
  `;
}

/** @param {{hand: import("./hand.js").Hand, form: RefereeForm, seat: number, chances: HandOdds}} props */
function Chances({ hand, form, seat, chances: { high, low, scoop, declaring } }) {
  const cards = [hand.players[seat]?.down, hand.players[seat]?.up].flat().filter(Boolean);
  const figure = (/** @type {string} */ label, /** @type {Estimate | null} */ estimate, best = false) =>
    estimate && html`<div class=${classes(best && "best")}><dt>${label}${best && " (best)"}</dt><dd>${formatShare(estimate.value)}</dd></div>`;
  const chances =
    high && low
      ? [figure(`Wins ${form.sides.high}`, high), figure(`Wins ${form.sides.low}`, low), figure("Takes all", scoop)]
      : [figure("Wins or ties", high ?? low), figure("Wins alone", scoop)];
  const most = Math.max(...CLAIMS.map((claim) => declaring?.[claim].value ?? 0));
  const best = CLAIMS.filter((claim) => most > 0 && declaring?.[claim].value === most);
  return html`
    <section class="chance stack">
      <h3><span>${nameOf(hand, seat)}</span>${cards.length ? html`<${CardRow} cards=${cards} wild=${form.wild} />` : html`<small class="muted">${hand.players[seat]?.range || "any cards"}</small>`}</h3>
      <dl class="figures">${chances}</dl>
      ${declaring &&
      html`
        <p class="muted hint">Share of the pot to expect by declaring</p>
        <dl class="figures">${CLAIMS.map((claim) => figure(claimName(form, claim), declaring[claim], best.includes(claim)))}</dl>
      `}
    </section>
  `;
}

/** @param {{hands: HandOdds[], trials: number, exact: boolean}} odds */
function precision({ hands, trials, exact }) {
  if (exact) return trials === 1 ? "No card is still to come." : `Exact, over all ${counted(trials, "deal")} that can come.`;
  const margin = Math.max(...hands.map(({ share }) => share.margin));
  return `From ${counted(trials, "random deal")}; the shares are good to about ±${Math.max(0.1, 100 * margin).toFixed(1)}%.`;
}
