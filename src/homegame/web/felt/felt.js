/** The table from above. It fills its parent's space and draws whatever the view holds, for any game. */

import { useSize } from "../shared/measure.js";
import { classes, html, useMemo } from "../shared/ui.js";
import { arrange } from "./arrange.js";
import { useChipFlights } from "./flights.js";
import { Middle, middleNeeds } from "./middle.js";
import { Seat } from "./seat.js";
/** @import { View } from "../generated/wire.js" */
/** @import { Sitter, Spotlight } from "./seat.js" */

/**
 * @param {object} props
 * @param {View | null} props.view Null between hands.
 * @param {string} props.currency
 * @param {readonly Sitter[]} [props.sitters] Clockwise. Left out, the players of the view.
 * @param {number | null} [props.viewer] The id of the sitter who is nearest. Left out, the view's own seat.
 * @param {boolean} [props.openBelow] The viewer's hand is drawn under the felt, so he gets no seat on it.
 * @param {Spotlight | null} [props.spotlight]
 * @param {import("../shared/ui.js").Children} [props.children] For the middle, between hands.
 */
export function Felt({
  view,
  currency,
  sitters = sittersOf(view),
  viewer = view?.seat,
  openBelow = false,
  spotlight,
  children,
}) {
  const [felt, { width, height }] = useSize();
  useChipFlights(felt, sitters, view !== null);
  const nearest = Math.max(
    0,
    sitters.findIndex(({ id }) => id === viewer),
  );
  const ring = [...sitters.slice(nearest), ...sitters.slice(0, nearest)].slice(openBelow ? 1 : 0);
  const needs = { width, height, seats: ring.length, openBelow, ...middleNeeds(view) };
  const plan = useMemo(() => (width > 0 && height > 0 ? arrange(needs) : null), Object.values(needs));
  if (!plan) return html`<div class="table-top" ref=${felt}></div>`;

  const { middle } = plan;
  const centre = { x: middle.x + middle.width / 2, y: middle.y + middle.height / 2 };
  const middleStyle = {
    left: `${middle.x}px`,
    top: `${middle.y}px`,
    width: `${middle.width}px`,
    height: `${middle.height}px`,
    "--card": `${plan.boardCard}px`,
    "--headroom": `${middle.height}px`,
  };
  return html`
    <div class=${classes("table-top", openBelow && "open-below")} ref=${felt} style=${{ fontSize: `${plan.unit}px` }}>
      <div class="cloth"></div>
      <div class="middle" style=${middleStyle}>
        ${view ? html`<${Middle} view=${view} currency=${currency} lit=${spotlight?.cards ?? []} />` : children}
      </div>
      <ul class="plain" aria-label="Players">
        ${ring.map(
          (sitter, index) => html`
            <${Seat} key=${sitter.id} sitter=${sitter} view=${view} currency=${currency} spotlight=${spotlight}
              box=${plan.seats[index]} card=${plan.card} from=${centre} />
          `,
        )}
      </ul>
    </div>
  `;
}

/**
 * @param {View | null} view
 * @returns {Sitter[]}
 */
function sittersOf(view) {
  return (view?.seats ?? []).map(({ name, stack }, index, seats) => ({
    id: index,
    index,
    name,
    stack,
    dealer: index === seats.length - 1,
  }));
}
