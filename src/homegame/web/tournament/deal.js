/** A deal among those who are left: by ICM or by chips, which the server works out, or in amounts of their own. */

import { CHIPS } from "../generated/constants.js";
import { usePosted } from "../kitchen/posted.js";
import { messageOf } from "../shared/api.js";
import { Segmented } from "../shared/controls.js";
import { MoneyField } from "../shared/money-field.js";
import { formatMoney, parseMoney, plainMoney } from "../shared/money.js";
import { html, useState } from "../shared/ui.js";
import { sentence } from "../shared/words.js";
import { chipCount } from "./words.js";
/** @import { Chop, Scoreboard } from "../generated/wire.js" */
/** @import { Stacks } from "./scoreboard.js" */

/** @typedef {"icm" | "chips" | "own"} Way */
/** @typedef {{way: Way, stacks: Stacks, amounts: Record<number, number>}} Deal The amounts are cents, by player. */

/** @type {[Way, string][]} */
const WAYS = [
  ["icm", "ICM"],
  ["chips", "By chips"],
  ["own", "Own amounts"],
];
const MEANINGS = {
  icm: "Each gets what his stack can expect to win from the prizes that are left.",
  chips: "The prizes that are left are shared in proportion to the stacks.",
  own: "Any amounts that add up to the prizes that are left.",
};

/**
 * @param {object} props
 * @param {Scoreboard} props.board
 * @param {string} props.currency
 * @param {Stacks} [props.stacks] Left out, the form asks for them.
 * @param {string} props.action The words on its button.
 * @param {(deal: Deal) => Promise<unknown>} props.onDeal What it throws is shown.
 */
export function DealForm({ board, currency, stacks, action, onDeal }) {
  const [way, setWay] = useState(/** @type {Way} */ ("icm"));
  const [counts, setCounts] = useState(/** @type {Record<number, string>} */ ({}));
  const [own, setOwn] = useState(/** @type {Record<number, string>} */ ({}));
  const [sending, setSending] = useState({ busy: false, problem: "" });
  const left = board.entrants.filter(({ place }) => place === null);
  const chips = left.map(({ player }) => stacks?.[player] ?? parseMoney(counts[player] ?? "", CHIPS));
  const counted = !chips.includes(null);
  const { data, error, fresh } = usePosted("/api/tournaments/chop", counted ? { stacks: chips, prizes: board.prizes_left } : null);
  /** @type {Chop | null} */
  const fair = counted && fresh ? data : null;

  const offered = (/** @type {number} */ index) => fair?.[way === "chips" ? way : "icm"][index] ?? null;
  const texts = left.map(({ player }, index) => own[player] ?? (fair ? plainMoney(offered(index) ?? 0) : ""));
  const amounts = texts.map((text, index) => (way === "own" ? parseMoney(text, currency) : offered(index)));
  const spare = sum(board.prizes_left) - sum(amounts);
  const byPlayer = (/** @type {(number | null)[]} */ values) => Object.fromEntries(left.map(({ player }, index) => [player, values[index] ?? 0]));
  const send = () => {
    setSending({ busy: true, problem: "" });
    onDeal({ way, stacks: byPlayer(chips), amounts: byPlayer(amounts) }).then(
      () => setSending({ busy: false, problem: "" }),
      (refusal) => setSending({ busy: false, problem: messageOf(refusal) }),
    );
  };

  const money = (/** @type {number} */ cents) => formatMoney(cents, currency);
  const rows = left.map(({ player, name }, index) => html`
    <tr key=${player}>
      <th scope="row">${name}</th>
      <td class="number">${stacks
        ? chipCount(chips[index] ?? 0)
        : html`<${MoneyField} label="${name}'s chips" currency=${CHIPS} value=${counts[player] ?? ""}
          onChange=${(/** @type {string} */ text) => setCounts({ ...counts, [player]: text })} />`}</td>
      <td class="number">${way === "own"
        ? html`<${MoneyField} label="${name} gets" currency=${currency} value=${texts[index]}
          onChange=${(/** @type {string} */ text) => setOwn({ ...own, [player]: text })} />`
        : fair && html`<b>${money(amounts[index] ?? 0)}</b>`}</td>
    </tr>
  `);
  let balance = `${money(sum(board.prizes_left))} to share.`;
  if (!counted) balance = "Count each player's chips.";
  else if (way === "own" && spare !== 0) balance = spare > 0 ? `${money(spare)} is still to be given.` : `That is ${money(-spare)} too much.`;
  const problem = sending.problem || (counted && fresh && error);
  return html`
    <div class="deal stack">
      <${Segmented} label="How to share" options=${WAYS} value=${way} onChange=${setWay} />
      <small class="muted">${MEANINGS[way]}</small>
      <${DealTable}>${rows}<//>
      <p role="status">${balance}</p>
      ${problem && html`<p class="notice error" role="alert">${sentence(problem)}</p>`}
      <button type="button" class="button primary" disabled=${sending.busy || !fair || amounts.includes(null) || spare !== 0}
        onClick=${send}>${action}</button>
    </div>
  `;
}

/** @param {{children: import("../shared/ui.js").Children}} props Its rows: a name, a stack and an amount. */
export function DealTable({ children }) {
  return html`
    <table class="deal-table">
      <thead><tr><th scope="col">Player</th><th scope="col" class="number">Chips</th><th scope="col" class="number">Gets</th></tr></thead>
      <tbody>${children}</tbody>
    </table>
  `;
}

/** @param {readonly (number | null)[]} amounts */
function sum(amounts) {
  return amounts.reduce((/** @type {number} */ total, amount) => total + (amount ?? 0), 0);
}
