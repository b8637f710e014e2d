/** The money in the middle: one amount, or each player's stake when somebody was all in. */

import { MoneyField, centsIn, isBlank } from "../kitchen/money-field.js";
import { Switch } from "../shared/controls.js";
import { parseMoney, plainMoney } from "../shared/money.js";
import { html } from "../shared/ui.js";
import { nameOf, withPlayer } from "./hand.js";
/** @import { Hand } from "./hand.js" */

/** @param {{hand: Hand, currency: string, onChange: (hand: Hand) => void}} props */
export function Pot({ hand, currency, onChange }) {
  const most = largestStake(hand, currency);
  const stakes = hand.players.map(
    ({ paid, folded }, seat) => html`
      <label class="setting">
        <span>${nameOf(hand, seat)} put in${folded && html`<small>before folding</small>`}</span>
        <${MoneyField} value=${paid} currency=${currency} placeholder=${plainMoney(folded ? 0 : most)}
          onChange=${(/** @type {string} */ text) => onChange(withPlayer(hand, seat, { paid: text }))} />
      </label>
    `,
  );
  const whole = html`
    <label class="setting">
      <span>The pot</span>
      <${MoneyField} value=${hand.pot} currency=${currency} onChange=${(/** @type {string} */ pot) => onChange({ ...hand, pot })} />
    </label>
  `;
  const byPlayer = html`
    <p class="muted hint">Count each player's bets and ante for the whole hand. Add anyone who bet and then folded.</p>
    ${stakes}
    <label class="setting">
      <span>Other money<small>Cards bought, the pot matched</small></span>
      <${MoneyField} value=${hand.dead} currency=${currency} placeholder="0" onChange=${(/** @type {string} */ dead) => onChange({ ...hand, dead })} />
    </label>
  `;
  return html`
    <section class="panel stack pot" aria-label="The money">
      ${!hand.allIn && whole}
      <${Switch} label="Someone was all in" hint="Works out the side pots" checked=${hand.allIn}
        onChange=${(/** @type {boolean} */ allIn) => onChange({ ...hand, allIn })} />
      ${hand.allIn && byPlayer}
    </section>
  `;
}

/**
 * Each player's stake and the dead money, in cents. Throws if an amount cannot be read.
 * @param {Hand} hand
 * @param {string} currency
 */
export function moneyOf(hand, currency) {
  const cents = (/** @type {string} */ text, /** @type {string} */ what, otherwise = 0) =>
    isBlank(text) ? otherwise : centsIn(text, currency, what);
  if (!hand.allIn) return { paid: hand.players.map(() => 0), dead: cents(hand.pot, "The pot") };
  const most = largestStake(hand, currency);
  return {
    paid: hand.players.map(({ paid, folded }, seat) => cents(paid, `What ${nameOf(hand, seat)} put in`, folded ? 0 : most)),
    dead: cents(hand.dead, "The other money"),
  };
}

/**
 * A live player whose stake is left blank is taken to have matched this.
 * @param {Hand} hand
 * @param {string} currency
 */
function largestStake(hand, currency) {
  return Math.max(...hand.players.map(({ paid }) => parseMoney(paid, currency) ?? 0));
}
