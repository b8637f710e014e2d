/** The referee: choose a game, tap in a hand played with real cards, and have it settled. */

import { KitchenPage } from "../kitchen/page.js";
import { messageOf, useApi } from "../shared/api.js";
import { Pending } from "../shared/controls.js";
import { setAddress } from "../shared/history.js";
import { Icon } from "../shared/icons.js";
import { html, mount, useEffect, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { Chooser } from "./chooser.js";
import { Editor } from "./editor.js";
import { isBlank, newHand } from "./hand.js";
import { fromFragment, toFragment } from "./link.js";
/** @import { Hand } from "./hand.js" */

function Referee() {
  const [{ hand, show, problem, opened }, setState] = useState(linked);
  const { data: games, error } = useApi("/api/catalogue");
  const update = (/** @type {{hand?: Hand, show?: boolean}} */ change) => setState((state) => ({ ...state, ...change, problem: "" }));
  useEffect(() => {
    const follow = () => setState(linked());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useLayoutEffect(() => {
    if (!problem) keepInAddress(hand, show);
  }, [hand, show, problem]);

  const [cleared, setCleared] = useState(/** @type {Hand | null} */ (null));
  const clear = () => {
    if (!isBlank(hand)) setCleared(hand);
    update({ hand: newHand(hand.players), show: false });
  };
  const optionsByGame = useRef(/** @type {Map<string, Hand["options"]>} */ (new Map())).current;
  optionsByGame.set(hand.game, hand.options);
  const choose = (/** @type {string} */ game) => {
    const options = isBlank(hand) ? undefined : optionsByGame.get(game);
    update({ hand: { ...hand, game, options: options ?? {}, wild: "" }, show: false });
  };
  const content = () => {
    if (!games) return html`<${Pending} error=${error} />`;
    if (hand.game) return html`<${Editor} key="${opened} ${hand.game}" given=${hand} show=${show} update=${update} clear=${clear} />`;
    return html`
      ${cleared && isBlank(hand) &&
      html`<button type="button" class="button" onClick=${() => update({ hand: cleared })}><${Icon} name="undo" />Bring back the last hand</button>`}
      <${Chooser} games=${games} onChoose=${choose} />
    `;
  };
  return html`
    <${KitchenPage} title="Referee" wide>${problem && html`<p class="notice error" role="alert">${problem}</p>`}${content()}<//>
  `;
}

/** The hand that the address holds. `opened` tells one opening of a link from the next. */
function linked() {
  const fresh = { hand: newHand(), show: false, problem: "", opened: performance.now() };
  try {
    return { ...fresh, ...fromFragment(location.hash) };
  } catch (error) {
    return { ...fresh, problem: messageOf(error) };
  }
}

/**
 * @param {Hand} hand
 * @param {boolean} show
 */
function keepInAddress(hand, show) {
  const fragment = toFragment(hand, show);
  try {
    setAddress(fragment === toFragment(newHand(), false) ? location.pathname : `#${fragment}`);
  } catch {
    // Safari rations changes of address. The next tap writes the whole hand again.
  }
}

mount(html`<${Referee} />`);
