/** Who wins: a high and a low, or any two halves. */

import { Part, same } from "../form/fields.js";
import { Switch } from "../shared/controls.js";
import { html, useRef } from "../shared/ui.js";
/** @import { Props, Spec, Table } from "../form/fields.js" */

/** Switched on and off again with nothing changed between, the pot is as it was. @param {Props} props */
export function Halves(props) {
  const { spec, value, onChange } = props;
  const last = useRef({ from: value, to: value });
  const named = "first" in value || "second" in value;
  const toggle = () => {
    const untouched = last.current.from !== last.current.to && same(value, last.current.to);
    const to = untouched ? last.current.from : named ? asHighAndLow(value, spec) : asHalves(value, spec);
    last.current = { from: value, to };
    onChange(to);
  };
  return html`
    <${Part} ...${props} />
    <${Switch} label="Split the pot another way" hint="Between two boards, say, in place of high and low." checked=${named} onChange=${toggle} />
  `;
}

/** A half that the game lacks begins like the one that it has. @type {(pot: Table, spec: Spec) => Table} */
function asHalves({ high, low }, { fields }) {
  const first = high ?? low ?? { by: Object.keys(fields.high.kinds)[0] };
  return { first, second: low ?? first };
}

/** Each way goes to a side that can have it, if one is free. @type {(pot: Table, spec: Spec) => Table} */
function asHighAndLow({ first, second }, { fields }) {
  const fitting = (/** @type {string} */ side, /** @type {Table[]} */ ways) => ways.find((way) => way && way.by in fields[side].kinds);
  const high = fitting("high", [first, second]);
  const low = fitting("low", high === first ? [second] : [first, second].filter((way) => way !== high));
  return { ...(high && { high }), ...(low && { low }) };
}
