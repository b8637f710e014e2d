/**
 * The game being written, which this browser keeps. Whichever of the text and the form was edited last leads,
 * and the server works out the other. The one that follows cannot be edited until it has caught up.
 */

import { useLatest } from "../form/desk.js";
import { useKept } from "../kitchen/kept.js";
import { usePosted } from "../kitchen/posted.js";
import { useRef, useState } from "../shared/ui.js";
/** @import { Table } from "../form/fields.js" */
/** @import { GameReview as Review } from "../generated/wire.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {Table} [table] The form, if it leads; `text` is then the file as it was before the form was touched.
 * @property {boolean} [edited] It holds work that exists nowhere else.
 */

const UNDONE_TOGETHER_MS = 700;
const MOST_UNDONE = 100;
const MOST_SHELVED = 20;

/** The draft in hand, and those that were put aside to start another. */
export function useDrafts() {
  const [draft, setDraft] = useKept("workshop.draft.1", /** @type {Draft | null} */ (null));
  const [shelf, setShelf] = useKept("workshop.shelf.1", /** @type {Draft[]} */ ([]));
  const open = (/** @type {Draft | null} */ next) => {
    setShelf([...(draft?.edited ? [draft] : []), ...shelf.filter((each) => each !== next)].slice(0, MOST_SHELVED));
    setDraft(next);
  };
  return {
    draft,
    setDraft,
    shelf,
    open,
    discard: (/** @type {Draft} */ old) => setShelf(shelf.filter((each) => each !== old)),
  };
}

/** @param {Draft} draft */
export function nameOf({ text, table }) {
  return (table ? table.name : /^\s*name\s*=\s*(["'])(.*?)\1/m.exec(text)?.[2])?.trim() || "A new game";
}

/**
 * @param {Draft} draft
 * @param {(draft: Draft) => void} setDraft
 */
export function useEditing(draft, setDraft) {
  const [asking, setAsking] = useState(0);
  const { data, error, fresh } = usePosted(`/api/workshop/draft?${asking}`, { text: draft.text, table: draft.table });
  const review = useLatest(/** @type {Review | null} */ (data));
  const current = fresh && !error;
  const past = useRef({ drafts: /** @type {Draft[]} */ ([]), typedAt: 0 });

  const edit = (/** @type {Draft} */ next) => {
    const typing = document.activeElement?.matches("textarea, input:not([type])");
    const { drafts, typedAt } = past.current;
    const together = typing && Date.now() - typedAt < UNDONE_TOGETHER_MS;
    past.current = {
      drafts: together ? drafts : [...drafts, draft].slice(-MOST_UNDONE),
      typedAt: typing ? Date.now() : 0,
    };
    setDraft({ ...next, edited: true });
  };
  const undo = () => {
    past.current.typedAt = 0;
    setDraft(past.current.drafts.pop() ?? draft);
  };
  return {
    review,
    error,
    current,
    text: draft.table ? (review?.text ?? "") : draft.text,
    table: useLatest(draft.table ?? review?.table),
    textLocked: Boolean(draft.table) && !current,
    formLocked: !draft.table && !(current && review?.table),
    editText: (/** @type {string} */ text) => edit({ text }),
    editTable: (/** @type {Table} */ table) => edit({ text: draft.text, table }),
    undo: past.current.drafts.length > 0 ? undo : null,
    askAgain: () => setAsking(asking + 1),
  };
}
