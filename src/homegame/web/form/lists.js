/** A list whose order matters, such as a game's steps. */

import { Icon } from "../shared/icons.js";
import { Sheet } from "../shared/sheet.js";
import { classes, html, useContext, useLayoutEffect, useRef, useState } from "../shared/ui.js";
import { Caption, Fields, Problems, problemsAt, useForm } from "./fields.js";
import { Fold } from "./folds.js";
import { NestContext, innerList, movedIn, movedOut } from "./nesting.js";
/** @import { Form, Props, Specs, Table } from "./fields.js" */

/**
 * One sort of item. An item is of the first kind whose key it has.
 * @typedef {object} Kind
 * @property {string} name
 * @property {string} [about]
 * @property {string} [group] Its heading, where a kind is chosen.
 * @property {boolean} [personal] One player can do it alone.
 * @property {(form: Form) => Table} start
 * @property {(item: Table, form: Form) => string} says
 * @property {(item: Table, form: Form) => string} [note]
 * @property {(item: Table, form: Form) => import("../shared/ui.js").Children} [picture]
 * @property {Specs} fields
 */

/** @typedef {{words: string, go: () => void}} Move */

/** @type {(kinds: Record<string, Kind>, item: Table) => Kind | undefined} */
export const kindOf = (kinds, item) => Object.entries(kinds).find(([key]) => key in item)?.[1];

/** Its spec has a `noun` and `kinds`; `offers(kind)` says which can be added here. @param {Props} props */
export function List({ spec, value = [], path, onChange }) {
  const form = useForm();
  const nest = useContext(NestContext);
  const [open, setOpen] = useState(nest?.arrived ?? -1);
  const [arrived, setArrived] = useState(-1);
  const [adding, setAdding] = useState(/** @type {number | null} */ (null));
  const [root, follow] = useFollowing(open);
  const [news, setNews] = useState("");
  /** @type {Table[]} */
  const items = value;
  /** @type {Record<string, Kind>} */
  const kinds = spec.kinds;
  const offered = Object.values(kinds).filter(spec.offers ?? Boolean);
  const spliced = (/** @type {number} */ at, /** @type {number} */ out, /** @type {Table[]} */ ...added) => [
    ...items.slice(0, at),
    ...added,
    ...items.slice(at + out),
  ];

  const insert = (/** @type {number} */ at, /** @type {Table} */ item) => {
    onChange(spliced(at, 0, item));
    setAdding(null);
    setOpen(at);
    follow(at);
  };
  const add = (/** @type {number} */ at) =>
    offered.length === 1 && offered[0] ? insert(at, offered[0].start(form)) : setAdding(at);
  const move = (/** @type {number} */ from, /** @type {number} */ to) => {
    onChange(items.map((item, index) => items[index === from ? to : index === to ? from : -1] ?? item));
    setOpen(to);
    follow(to, { from, label: to < from ? "Move up" : "Move down" });
    setNews(`Now ${spec.noun} ${to + 1} of ${items.length}.`);
  };
  const remove = (/** @type {number} */ at) => {
    onChange(spliced(at, 1));
    setOpen(-1);
    follow(Math.min(at, items.length - 2));
    setNews(`Removed ${spec.noun} ${at + 1}.`);
  };
  const moveIn = (/** @type {number} */ from, /** @type {number} */ to, /** @type {string} */ key) => {
    const moved = movedIn(items, from, to, key);
    onChange(moved.items);
    setOpen(moved.holder);
    setArrived(moved.row);
    setNews(`Now inside ${spec.noun} ${moved.holder + 1}.`);
  };
  // It is news for the list that it opens, and for no later one.
  useLayoutEffect(() => setArrived(-1), [arrived]);

  /** The nearest item on each side that can hold this one. @type {(kind: Kind | undefined, index: number) => Move[]} */
  const waysIn = (kind, index) => {
    const holders = items.flatMap((item, at) => {
      const holder = kindOf(kinds, item);
      const [key, list] = innerList(holder, kinds) ?? [];
      if (!key || !(list?.offers ?? Boolean)(kind)) return [];
      return [{ at, words: `Move into ${spec.noun} ${at + 1}: ${holder?.says(item, form)}`, go: () => moveIn(index, at, key) }];
    });
    return [...holders.filter(({ at }) => at < index).slice(-1), ...holders.filter(({ at }) => at > index).slice(0, 1)];
  };
  /** @type {(index: number) => Move[]} */
  const waysOut = (index) =>
    nest ? [false, true].map((after) => ({ words: `Move out, ${after ? "after" : "before"} ${nest.name}`, go: () => nest.release(index, after) })) : [];
  /** @type {(item: Table, index: number) => import("./nesting.js").Nest | null} */
  const nestOf = (item, index) => {
    const list = innerList(kindOf(kinds, item), kinds);
    if (!list) return null;
    const release = (/** @type {number} */ row, /** @type {boolean} */ after) => {
      const at = index + Number(after);
      onChange(spliced(index, 1, ...movedOut(item, list, row, after)));
      setOpen(at);
      follow(at);
      setNews(`Now ${spec.noun} ${at + 1} of ${items.length + 1}.`);
    };
    return { arrived, name: `${spec.noun} ${index + 1}`, release };
  };

  const row = (/** @type {Table} */ item, /** @type {number} */ index) => {
    const kind = kindOf(kinds, item) ?? offered[0];
    const lead = html`<span class="ordinal">${index + 1}</span>`;
    return html`
      <li class=${classes(index === open && "open")}>
        <${Fold}
          open=${index === open}
          onToggle=${() => setOpen(index === open ? -1 : index)}
          problems=${problemsAt(form.problems, [...path, index])}
          lead=${lead}
          title=${kind?.says(item, form)}
          note=${kind?.note?.(item, form)}
          trail=${kind?.picture?.(item, form)}
        >
          <div class="tools" role="group" aria-label="Arrange ${spec.noun} ${index + 1}">
            <${Tool}
              icon="sooner"
              word="Up"
              label="Move up"
              disabled=${index === 0}
              onClick=${() => move(index, index - 1)}
            />
            <${Tool}
              icon="later"
              word="Down"
              label="Move down"
              disabled=${index === items.length - 1}
              onClick=${() => move(index, index + 1)}
            />
            <${Tool} icon="plus" word="Add" label="Add a ${spec.noun} after this" onClick=${() => add(index + 1)} />
            <${Tool} icon="copy" word="Copy" onClick=${() => insert(index + 1, item)} />
            <${Tool} icon="trash" word="Remove" onClick=${() => remove(index)} />
          </div>
          ${index === open && html`<${Moves} moves=${[...waysOut(index), ...waysIn(kind, index)]} />`}
          <${NestContext.Provider} value=${nestOf(item, index)}>
            <${Fields}
              fields=${kind?.fields}
              value=${item}
              path=${[...path, index]}
              onChange=${(/** @type {Table} */ next) => onChange(spliced(index, 1, next))}
            />
          <//>
        <//>
      </li>
    `;
  };
  return html`
    <div class="list" ref=${root}>
      ${spec.label && html`<${Caption} spec=${spec} />`}
      <${Problems} problems=${problemsAt(form.problems, path, [...items.keys()])} />
      ${
        items.length > 0 &&
        html`<ol class="plain rows">
          ${items.map(row)}
        </ol>`
      }
      <button type="button" class="button small add" onClick=${() => add(items.length)}>
        <${Icon} name="plus" />${spec.adding ?? `Add a ${spec.noun}`}
      </button>
      <span class="visually-hidden" role="status">${news}</span>
      ${
        adding !== null &&
        html`<${KindChooser}
          title="Add a ${spec.noun}"
          kinds=${offered}
          onChoose=${(/** @type {Kind} */ kind) => insert(adding, kind.start(form))}
          onClose=${() => setAdding(null)}
        />`
      }
    </div>
  `;
}

/** @param {{moves: Move[]}} props */
function Moves({ moves }) {
  if (moves.length === 0) return null;
  return html`<div class="nesting">
    ${moves.map(({ words, go }) => html`<button type="button" class="button small" onClick=${go}>${words}</button>`)}
  </div>`;
}

/** @param {{icon: import("../shared/icons.js").IconName, word: string, label?: string, disabled?: boolean, onClick: () => void}} props */
function Tool({ icon, word, label, disabled, onClick }) {
  return html`<button type="button" aria-label=${label} disabled=${disabled} onClick=${onClick}>
    <${Icon} name=${icon} />${word}
  </button>`;
}

/**
 * Keeps the keyboard's focus on the row that was changed, and a moving row's button under the thumb that taps it.
 * @param {number} first The row to begin at, or -1.
 * @returns {[{current: HTMLElement | null}, (row: number, moved?: {from: number, label: string}) => void]}
 */
function useFollowing(first) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const wanted = useRef(/** @type {(() => void) | null} */ (null));
  useLayoutEffect(() => {
    wanted.current?.();
    wanted.current = null;
  });
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null | undefined} */ (root.current?.querySelector(`:scope > ${selector}`));
  const head = (/** @type {number} */ row) => find(`ol > :nth-child(${row + 1}) > .fold-head`);
  /** @type {(row: number, moved?: {from: number, label: string}) => void} */
  const follow = (row, moved) => {
    const top = moved && head(moved.from)?.getBoundingClientRect().top;
    wanted.current = () => {
      const again = moved && find(`ol > .open > .fold-body > .tools > [aria-label="${moved.label}"]:enabled`);
      (again ?? head(row) ?? find(".add"))?.focus({ preventScroll: Boolean(moved) });
      if (top !== undefined) scrollBy(0, (head(row)?.getBoundingClientRect().top ?? top) - top);
    };
  };
  useLayoutEffect(() => {
    if (first >= 0) head(first)?.focus();
  }, []);
  return [root, follow];
}

/** @param {{title: string, kinds: Kind[], onChoose: (kind: Kind) => void, onClose: () => void}} props */
function KindChooser({ title, kinds, onChoose, onClose }) {
  const item = (/** @type {Kind} */ kind) => html`
    <button type="button" class="item" onClick=${() => onChoose(kind)}>
      <span class="grow"><b>${kind.name}</b> <small>${kind.about}</small></span
      ><${Icon} name="plus" />
    </button>
  `;
  return html`
    <${Sheet} title=${title} onClose=${onClose}>
      ${[...new Set(kinds.map(({ group }) => group))].map(
        (group) =>
          html`<div class="kinds">
            ${group && html`<h3 class="eyebrow">${group}</h3>`}${kinds.filter((kind) => kind.group === group).map(item)}
          </div>`,
      )}
    <//>
  `;
}
