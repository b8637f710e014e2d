/**
 * The buttons for a decision, drawn from its choices alone.
 *
 * Most choices are one button each. Like choices ("ask:1", "ask:2") share a button that lists them, and claims
 * are picked by their coins and then confirmed, because the last one in cannot be taken back. A fold, an all-in and a huge amount
 * take a second tap.
 */

import { AMOUNT_MEANINGS } from "../../generated/constants.js";
import { formatShare } from "../../shared/chart.js";
import { Coins } from "../../shared/chips.js";
import { Icon } from "../../shared/icons.js";
import { parseMoney } from "../../shared/money.js";
import { Prose } from "../../shared/prose.js";
import { useSteady } from "../../shared/taps.js";
import { classes, html, useRef, useState } from "../../shared/ui.js";
import { useTable } from "../context.js";
import { isHugeBet, objection } from "../slips.js";
import { Amount } from "./amount.js";
import { BuyToGoIn } from "./between-deals.js";
import { Latest } from "./latest.js";
import { ForGood } from "./plans.js";
/** @import { Choice, Claim, Decision, View } from "../../generated/wire.js" */
/** @import { Draft } from "./draft.js" */

const LONG_LABEL = 14;

/** @type {Record<string, string>} */
const KEYS = { fold: "F", check: "C", call: "C", bet: "B R", raise: "B R", complete: "B R" };

/** @param {Choice} choice */
const kindOf = ({ id }) => id.split(":")[0] ?? id;

/** A card at a fixed price. @param {Choice} choice */
const isWare = ({ card, cost }) => Boolean(card && cost);

/** @param {{decision: Decision, draft: Draft}} props */
export function Choices({ decision, draft }) {
  const { table, view, tell, preferences } = useTable();
  const [sending, setSending] = useState(false);
  const sent = useRef(false);
  const [amount, setAmount] = useState(0);
  const [selected, setSelected] = useState(/** @type {Choice | null} */ (null));
  const [listing, setListing] = useState(false);
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const [doubted, setDoubted] = useState("");
  const steady = useSteady(doubted);
  const resize = (/** @type {number} */ cents) => {
    setDoubted("");
    setText(null);
    setAmount(cents);
  };
  const type = (/** @type {string} */ typed) => {
    setDoubted("");
    setText(typed);
    setAmount(parseMoney(typed, table.unit) ?? 0);
  };

  const { singles, alike } = sortChoices(decision.choices, draft.cards);
  const sized = [selected ?? (singles.length === 0 ? alike[0] : null), ...singles].find(
    (choice) => choice?.amount && choice.amount.least < choice.amount.most,
  );
  const freeToStay = singles.some(({ id }) => id === "check");
  const entry = text !== null && sized?.amount ? { text, objection: objection(text, sized.amount, table.unit) } : null;
  const amountFor = (/** @type {Choice} */ choice) =>
    choice.amount &&
    (choice === sized ? Math.min(Math.max(amount, choice.amount.least), choice.amount.most) : choice.amount.least);

  /** What a first tap would ask, if anything. */
  const doubtOf = (/** @type {Choice} */ choice) => {
    if (choice.id === "fold") return freeToStay ? "Checking is free" : preferences.confirmFold ? "Tap again" : "";
    const cents = amountFor(choice);
    const { price, allIn } = costOf(choice, cents, draft.cards.length, view);
    if (allIn) return "All in. Tap again";
    return choice.amount && isHugeBet(price, choice.amount, view?.pot ?? 0) ? "So much? Tap again" : "";
  };
  /** A question holds only for the very answer that it was asked of. */
  const wording = (/** @type {Choice} */ choice) => `${choice.id} ${amountFor(choice)} ${draft.cards}`;

  const answer = async (/** @type {Choice} */ choice) => {
    if (doubtOf(choice) && doubted !== wording(choice)) return setDoubted(wording(choice));
    if (sent.current) return undefined;
    sent.current = true;
    setSending(true);
    const cards = choice.cards ? draft.cards : [];
    const taken = await tell({
      type: "act",
      hand: table.hand,
      decision: decision.number,
      choice: choice.id,
      amount: amountFor(choice),
      cards,
    });
    sent.current = taken;
    return setSending(taken);
  };
  const button = (/** @type {Choice} */ choice, /** @type {boolean} */ main) => html`
    <${ChoiceButton} key=${choice.id} choice=${choice} amount=${amountFor(choice)} cards=${draft.cards}
      main=${main} refused=${choice === sized && Boolean(entry?.objection)}
      doubt=${doubted === wording(choice) ? doubtOf(choice) : ""} onClick=${() => answer(choice)} />
  `;

  const declaring = alike.some(({ coins }) => coins !== undefined);
  const options = html`<${Alike} choices=${alike} selected=${selected} onSelect=${setSelected} />`;
  let aid = draft.pick ? html`<${PickHint} draft=${draft} />` : html`<${Latest} />`;
  if (draft.cards.length === 0) aid = html`<${ForGood} decision=${decision}>${aid}<//>`;
  if (declaring) aid = options;
  else if (sized?.amount && (!sized.cards || draft.cards.length > 0)) {
    aid = html`<${Amount} range=${sized.amount} value=${amountFor(sized)} betting=${AMOUNT_MEANINGS[decision.topic] === "total"}
      entry=${entry} onChange=${resize} onType=${type} />`;
  }

  let buttons = singles.map((choice, index) => button(choice, index === singles.length - 1 && !isWare(choice)));
  if (declaring) {
    buttons = [
      html`
        <button type="button" class="button primary" data-choice=${selected?.id} disabled=${!selected}
          onClick=${() => selected && answer(selected)}>
          <${Icon} name="fist" />${selected ? `Close your fist: ${selected.label}` : "Pick your coins"}
        </button>
      `,
    ];
  } else if (decision.topic === "chips") {
    buttons = [...singles.map((choice) => button(choice, false)), html`<${BuyToGoIn} />`];
  } else if (singles.length === 0) {
    buttons = [
      selected ? button(selected, true) : html`<button type="button" class="button primary" disabled>Pick one</button>`,
    ];
  } else if (alike[0]) {
    buttons.push(
      html`<button type="button" class="button choice stay" aria-expanded=${listing}
        onClick=${() => setListing(!listing)}><span>${kindOf(alike[0])}…</span></button>`,
    );
  }
  return html`
    <fieldset class="choices" disabled=${sending} aria-label=${decision.prompt} data-topic=${decision.topic}
      data-decision=${decision.number} onClickCapture=${steady}>
      ${!declaring && singles.length === 0 && options}
      <div class="aid">${aid}</div>
      <div class="buttons">${buttons}</div>
      ${listing && html`<div class="tray low">${alike.map((choice) => button(choice, false))}</div>`}
    </fieldset>
  `;
}

/**
 * The choices that get a button each, a fold always first, and those that are picked from a list. Where two choices
 * of a kind take different cards, the button is whichever fits those that are picked.
 * @param {readonly Choice[]} choices
 * @param {readonly string[]} picked
 */
function sortChoices(choices, picked) {
  const kin = (/** @type {Choice} */ choice) =>
    isWare(choice) ? [choice] : choices.filter((other) => kindOf(other) === kindOf(choice));
  const alike = choices.filter((choice) => choice.coins !== undefined || (!choice.cards && kin(choice).length > 1));
  const stands = (/** @type {Choice} */ choice) =>
    choice === (kin(choice).find((other) => fits(other, picked)) ?? kin(choice)[0]);
  const singles = choices.filter((choice) => !alike.includes(choice) && stands(choice));
  return { alike, singles: singles.sort((a, b) => Number(b.id === "fold") - Number(a.id === "fold")) };
}

/**
 * @param {Choice} choice
 * @param {readonly string[]} picked
 */
function fits({ cards }, picked) {
  if (!cards) return true;
  return picked.length >= cards.least && picked.length <= cards.most && picked.every((card) => cards.among.includes(card));
}

/**
 * The amount on a choice's button, and whether it takes the player's last chip. An asking price takes none.
 * @param {Choice} choice
 * @param {number | undefined} amount
 * @param {number} picked
 * @param {View | null} view
 */
function costOf({ cards, cost }, amount, picked, view) {
  const price = amount ?? (cards?.prices?.[Math.max(picked, cards.least)] || cost || 0);
  const mine = view?.seats[view.seat ?? -1];
  const meaning = amount !== undefined && view?.decision ? AMOUNT_MEANINGS[view.decision.topic] : "cost";
  const spent = meaning === "total" ? price - (mine?.bet ?? 0) : meaning === "reserve" ? 0 : price;
  return { price, allIn: spent > 0 && spent === mine?.stack };
}

/**
 * @param {object} props
 * @param {Choice} props.choice
 * @param {number | undefined} props.amount
 * @param {readonly string[]} props.cards Those that are picked.
 * @param {boolean} props.main
 * @param {boolean} props.refused The amount that is typed will not do.
 * @param {string} props.doubt Why a second tap is needed, once the first has been made.
 * @param {() => void} props.onClick
 */
function ChoiceButton({ choice, amount, cards, main, refused, doubt, onClick }) {
  const { view, chips } = useTable();
  const [pick, picked] = [choice.cards, cards.length];
  const { price, allIn } = costOf(choice, amount, picked, view);
  const question = `${choice.label}${price ? ` ${chips(price)}` : ""}?`;
  const detail = doubt || (price && !refused ? chips(price) + (allIn ? " · all in" : "") : "");
  const look = classes(choice.id === "fold" ? "fold" : !doubt && (main ? "primary" : "stay"), doubt && "danger");
  return html`
    <button type="button" class=${classes("button choice", look, (doubt ? question : choice.label).length > LONG_LABEL && "long")}
      data-choice=${choice.id} disabled=${refused || !fits(choice, cards)} aria-keyshortcuts=${KEYS[choice.id]} onClick=${onClick}>
      <span><${Prose} text=${doubt ? question : choice.label} />${!doubt && pick && pick.least < pick.most && picked > 0 ? ` ${picked}` : ""}</span>
      ${detail && html` <b aria-live=${doubt ? "assertive" : undefined}>${detail}</b>`}
    </button>
  `;
}

/** @param {{choices: readonly Choice[], selected: Choice | null, onSelect: (choice: Choice) => void}} props */
function Alike({ choices, selected, onSelect }) {
  const { odds } = useTable();
  return html`
    <div class=${choices[0]?.coins === undefined ? "tray" : "fists"}>
      ${choices.map((choice) => {
        const share = odds?.declaring?.[/** @type {Claim} */ (choice.id)];
        return html`
          <button type="button" class="button" data-option=${choice.id} aria-pressed=${choice.id === selected?.id}
            onClick=${() => onSelect(choice)}>
            ${choice.coins !== undefined && html`<${Coins} count=${choice.coins} />`}
            <span><${Prose} text=${choice.label} />${share &&
              html` <small title="The share of the pot to expect">${formatShare(share.value)}</small>`}</span>
          </button>
        `;
      })}
    </div>
  `;
}

/** @param {{draft: Draft}} props */
function PickHint({ draft: { pick, cards } }) {
  const { chips } = useTable();
  if (!pick) return null;
  const { least, most, ordered, prices } = pick;
  const count = least === most ? `${most}` : `up to ${most}`;
  const wanted = most === 1 ? "Tap a card" : `Tap ${count} cards${ordered ? ", the first to be shown first" : ""}`;
  const tariff =
    prices && most > 1
      ? prices
          .slice(1, most + 1)
          .map((cents, index) => `${index + 1} for ${chips(cents)}`)
          .join(" · ")
      : "";
  return html`<p class="hint" role="status">${cards.length > 0 && most > 1 ? `${cards.length} of ${count} picked` : wanted}${tariff && html`<small>${tariff}</small>`}</p>`;
}
