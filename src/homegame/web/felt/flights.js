/** Chips that fly between a player and the pot. They come from comparing each view with the one before. */

import { useEffect, useRef } from "../shared/ui.js";

const FLIGHT_MS = 420;
const CHIPS = ["red", "white", "blue"];

/**
 * @param {{current: HTMLElement | null}} felt
 * @param {readonly import("./seat.js").Sitter[]} sitters
 * @param {boolean} inHand
 */
export function useChipFlights(felt, sitters, inHand) {
  const before = useRef(new Map());
  useEffect(() => {
    const stacks = before.current;
    before.current = new Map(sitters.map(({ id, stack }) => [id, stack]));
    const pot = felt.current?.querySelector(".pot .chip");
    if (!inHand || !pot || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const { id, stack } of sitters) {
      const change = stack - (stacks.get(id) ?? stack);
      const plaque = change !== 0 && felt.current?.parentElement?.querySelector(`[data-sitter="${id}"] .behind`);
      if (plaque) fly(change < 0 ? plaque : pot, change < 0 ? pot : plaque, pot);
    }
  });
}

/**
 * @param {Element} from
 * @param {Element} to
 * @param {Element} model A chip on the felt, whose size the flying ones take.
 */
function fly(from, to, model) {
  const [start, end] = [from, to].map((element) => {
    const { left, top } = element.getBoundingClientRect();
    return `translate(${left}px, ${top}px)`;
  });
  CHIPS.forEach((colour, index) => {
    const chip = Object.assign(document.createElement("i"), { className: `chip flying ${colour}` });
    chip.style.fontSize = getComputedStyle(model).fontSize;
    (model.closest("dialog") ?? document.body).append(chip);
    const timing = { duration: FLIGHT_MS, delay: index * 55, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };
    const flight = chip.animate({ transform: [start ?? "", end ?? ""], opacity: [1, 1, 1, 0.4] }, timing);
    flight.onfinish = flight.oncancel = () => chip.remove();
  });
}
