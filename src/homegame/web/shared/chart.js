/** Small charts. Each can also be read as text, so none depends on sight or on colour. */

import { useSize } from "./measure.js";
import { classes, html } from "./ui.js";

const HEIGHT = 190;
const UNMEASURED_WIDTH = 280;
const MARGIN = { top: 10, right: 10, bottom: 22, left: 46 };
const COLOURS = 10;
const LABEL_ROOM = 64;
/** A share that shows as under 1%. */
const SLIVER = 0.004;

/**
 * Labelled bars, one under another. Negative values grow to the left.
 * @param {object} props
 * @param {string} props.title
 * @param {readonly {label: string, value: number, margin?: number | null}[]} props.bars
 * @param {(value: number) => string} props.format
 */
export function BarChart({ title, bars, format }) {
  const least = Math.min(0, ...bars.map(({ value, margin }) => value - (margin ?? 0)));
  const most = Math.max(0, ...bars.map(({ value, margin }) => value + (margin ?? 0)));
  const at = (/** @type {number} */ value) => (100 * (value - least)) / (most - least || 1);
  return html`
    <table class="bar-chart">
      <caption>${title}</caption>
      <tbody>
        ${bars.map(
          ({ label, value, margin }) => html`
            <tr>
              <th scope="row">${label}</th>
              <td aria-hidden="true">
                <svg>
                  <rect class=${classes(value < 0 && "below")} x="${at(Math.min(0, value))}%"
                    width="${Math.abs(at(value) - at(0))}%" height="100%" rx="3" />
                  ${margin ? html`<line x1="${at(value - margin)}%" x2="${at(value + margin)}%" y1="50%" y2="50%" />` : null}
                </svg>
              </td>
              <td class="number">${format(value)}${margin ? html` <small
                class="muted">±${format(margin)}</small>` : null}</td>
            </tr>
          `,
        )}
      </tbody>
    </table>
  `;
}

/**
 * A line for each series, across the same labelled points.
 * @param {object} props
 * @param {string} props.title
 * @param {readonly string[]} props.labels
 * @param {readonly {name: string, values: readonly (number | null)[]}[]} props.series Null leaves a gap.
 * @param {(value: number) => string} props.format
 * @param {[least: number, most: number]} [props.range] Left out, it fits the values and zero.
 * @param {number} [props.marked] The point to mark, and to give the values at; otherwise the last.
 */
export function LineChart({ title, labels, series, format, range, marked }) {
  const [frame, size] = useSize();
  const width = size.width || UNMEASURED_WIDTH;
  const values = series.flatMap((line) => line.values).filter((value) => value !== null);
  const ticks = ticksFor(...(range ?? [Math.min(0, ...values), Math.max(1, ...values)]));
  const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
  const across = width - MARGIN.left - MARGIN.right;
  const x = (/** @type {number} */ point) =>
    MARGIN.left + across * (labels.length > 1 ? point / (labels.length - 1) : 0.5);
  const y = (/** @type {number} */ value) =>
    MARGIN.top + ((HEIGHT - MARGIN.top - MARGIN.bottom) * (most - value)) / (most - least);
  const path = (/** @type {readonly (number | null)[]} */ line) =>
    line
      .map((value, point) =>
        value === null ? "" : `${(line[point - 1] ?? null) === null ? "M" : "L"}${x(point)} ${y(value)}h0`,
      )
      .join("");
  const every = Math.ceil(labels.length / Math.max(1, Math.floor(across / LABEL_ROOM)));
  const anchor = (/** @type {number} */ point) => (point > 0 && point === labels.length - 1 ? "end" : "middle");
  const shown = marked ?? labels.length - 1;
  const text = (/** @type {number | null | undefined} */ value) =>
    value === null || value === undefined ? "–" : format(value);
  return html`
    <figure class="line-chart" ref=${frame}>
      <figcaption>${title}</figcaption>
      <svg height=${HEIGHT} aria-hidden="true">
        ${ticks.map(
          (tick) => html`
            <line class=${tick === 0 ? "zero" : "grid"} x1=${MARGIN.left} x2=${width - MARGIN.right} y1=${y(tick)} y2=${y(tick)} />
            <text x=${MARGIN.left - 6} y=${y(tick) + 4} text-anchor="end">${format(tick)}</text>
          `,
        )}
        ${labels.map((label, point) => point % every === 0 &&
          html`<text x=${x(point)} y=${HEIGHT - 4} text-anchor=${anchor(point)}>${label}</text>`)}
        ${marked !== undefined &&
          html`<line class="marker" x1=${x(marked)} x2=${x(marked)} y1=${y(most)} y2=${y(least)} />`}
        ${series.map(({ values: line }, index) => {
          const value = line[shown] ?? null;
          return html`
            <g class="series series-${index % COLOURS}">
              <path d=${path(line)} />
              ${value !== null && html`<circle cx=${x(shown)} cy=${y(value)} r="4" />`}
            </g>
          `;
        })}
      </svg>
      <ul class="legend plain" aria-hidden="true">
        ${series.map(
          ({ name, values: line }, index) => html`
            <li><svg class="series series-${index % COLOURS}"><path
              d="M2 5h18" /></svg>${name} <b>${text(line[shown])}</b></li>
          `,
        )}
      </ul>
      <div class="visually-hidden">
        <table>
          <tr><td></td>${series.map(({ name }) => html`<th scope="col">${name}</th>`)}</tr>
          ${labels.map((label, point) =>
            html`<tr><th scope="row">${label}</th>${series.map((line) =>
              html`<td>${text(line.values[point])}</td>`)}</tr>`)}
        </table>
      </div>
    </figure>
  `;
}

/**
 * A share from 0 to 1 as a percentage. Only the impossible is 0%, and only the certain 100%.
 * @param {number} share
 */
export function formatShare(share) {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/**
 * Shares of one pot, for `formatShare`, in whole percentages that still add up: the largest remainders round up.
 * None is rounded to nothing or to everything.
 * @param {readonly number[]} shares
 */
export function roundedShares(shares) {
  const parts = shares.map((share) => ({ share, whole: Math.floor(share * 100), rest: (share * 100) % 1 }));
  const spare = Math.round(parts.reduce((sum, { rest }) => sum + rest, 0));
  for (const part of [...parts].sort((one, other) => other.rest - one.rest).slice(0, spare)) part.whole += 1;
  return parts.map(({ share, whole }) => {
    if (whole === 0) return Math.min(share, SLIVER);
    return whole === 100 ? Math.max(share, 1 - SLIVER) : whole / 100;
  });
}

/**
 * About five round values that cover the range.
 * @param {number} least
 * @param {number} most
 */
function ticksFor(least, most) {
  const rough = (most - least) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) => (first + index) * step);
}
