/** A form's specs, from what Python says of each key (`generate/forms.py`) and the inputs that it names. */

import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { Part } from "./fields.js";
import { INPUTS, choicesOf } from "./inputs.js";
import { List } from "./lists.js";
import { Money } from "./money.js";
/** @import { Form, Input, Spec, Specs, Table } from "./fields.js" */
/** @typedef {Record<string, Input>} Inputs */

/** @type {Inputs} */
const COMMON = {
  ...INPUTS,
  part: { Control: Part, nests: true },
  list: { Control: List, nests: true },
  money: { Control: Money },
};

const SLOT = /\{(\w+)(?::(\w+))?\}/g;

const given = (/** @type {any} */ value) => (Array.isArray(value) ? value.length > 0 : (value ?? false) !== false);

/** @type {<T>(table: Table, convert: (value: any) => T) => Record<string, T>} */
const each = (table, convert) => Object.fromEntries(Object.entries(table).map(([key, one]) => [key, convert(one)]));

/**
 * @param {Table} asked By key.
 * @param {Inputs} inputs Those that only this form has.
 * @returns {Specs}
 */
export function specsOf(asked, inputs) {
  return each(asked, (one) => specOf(one, inputs));
}

/** @type {(asked: Table, inputs: Inputs) => Spec} */
function specOf({ when, unless = [], choices, fields, entry, kinds, ...plain }, inputs) {
  const input = inputs[plain.input] ?? COMMON[plain.input];
  if (!input) throw new Error(`There is no input "${plain.input}".`);
  /** @type {Spec["when"]} */
  const applies = (part, { file }) =>
    (!when || given(when.startsWith("game.") ? file[when.slice("game.".length)] : part[when])) &&
    !unless.some((/** @type {string} */ key) => given(part[key]));
  return {
    when: applies,
    ...input,
    ...plain,
    choices: choices?.map((/** @type {unknown[]} */ [value, words]) => [value ?? undefined, words]) ?? input.choices,
    fields: fields && specsOf(fields, inputs),
    entry: entry && { ...specOf(entry, inputs), ...input.entry },
    kinds: kinds ? kindsOf(kinds, inputs) : input.kinds,
    label: plain.label,
  };
}

/**
 * Verbs, ways to win and the like. Their fields' inputs give them their notes and pictures.
 * @param {Table} described By the key that tells each.
 * @param {Inputs} inputs
 * @returns {Record<string, import("./lists.js").Kind>}
 */
export function kindsOf(described, inputs) {
  return each(described, ({ summary, start, ...kind }) => {
    const fields = specsOf(kind.fields, inputs);
    const held = (/** @type {Table} */ item) => Object.entries(fields).filter(([key]) => key in item);
    /** @type {import("./lists.js").Kind} */
    const built = {
      ...kind,
      fields,
      start: (form) => held(start).reduce((item, [key, { first }]) => ({ ...item, [key]: first?.(form) ?? item[key] }), start),
      says: (item, form) => summaryOf(summary, fields, item, form),
      note: (item, form) => held(item).flatMap(([key, spec]) => spec.note?.(item[key], form, spec) || []).join(" · "),
      picture: (item, form) =>
        held(item).map(([key, spec]) => (spec.aside ? html`<small class="muted">${item[key]}</small>` : spec.picture?.(item[key], form))),
    };
    return built;
  });
}

/** The first line whose keys are all given, filled in. @type {(lines: string[], fields: Specs, item: Table, form: Form) => string} */
function summaryOf(lines, fields, item, form) {
  const line = lines.find((one) => [...one.matchAll(SLOT)].every(([, key = ""]) => given(item[key]))) ?? lines.at(-1);
  return String(line).replace(SLOT, (_, key, style) => {
    const [spec, value] = [fields[key], item[key]];
    if (spec && style === "words") return wordsFor(spec, value, form).replace(/^./, (first) => first.toLowerCase());
    if (style) return counted(value, style);
    return new Map(Object.entries(spec?.said ?? {})).get(value) ?? spec?.says?.(value, form) ?? value ?? "";
  });
}

/** The words for one of a spec's choices. @type {(spec: Spec, value: unknown, form: Form) => string} */
export function wordsFor(spec, value, form) {
  return choicesOf(spec, form).find(([choice]) => choice === value)?.[1] ?? String(value ?? "");
}

/**
 * The fields of one section.
 * @param {Specs} specs
 * @param {string[]} keys
 */
export function only(specs, ...keys) {
  return /** @type {Specs} */ (Object.fromEntries(keys.map((key) => [key, specs[key]])));
}
