/**
 * An all-in that is run out card by card, cards that are flipped, or the result of one deal among several: until the last
 * beat has had its time, the page is given an earlier moment.
 */

import { useEffect, useRef, useState } from "../shared/ui.js";
/** @import { Beat, Snapshot } from "../generated/wire.js" */

/**
 * The snapshot to draw now, and a way to cut its beat short.
 * @param {Snapshot | null} snapshot
 * @returns {[Snapshot | null, () => void]}
 */
export function useRunout(snapshot) {
  const [shownUntil, setShownUntil] = useState(0);
  const before = useRef(/** @type {Snapshot | null} */ (null));
  const beat = snapshot?.runout.find(({ until }) => until > shownUntil);
  useEffect(() => {
    if (!snapshot || !beat) return undefined;
    const seconds = beat.until - Math.max(shownUntil, snapshot.now);
    const timer = setTimeout(() => setShownUntil(beat.until), seconds * 1000);
    return () => clearTimeout(timer);
  }, [beat?.until]);
  // One tap skips a whole run of flipped cards, so that nobody is still tapping when his buttons come.
  const last = beat?.view.chase ? snapshot?.runout.filter(({ view }) => view.chase).at(-1) : beat;
  const skip = () => setShownUntil(last?.until ?? shownUntil);
  if (snapshot && beat) return [atBeat(snapshot, beat, before.current), skip];
  before.current = snapshot;
  return [snapshot, skip];
}

/**
 * The table as it was at a beat, with nothing in it that tells how the hand ends.
 * @param {Snapshot} snapshot
 * @param {Beat} beat
 * @param {Snapshot | null} before The last that was drawn as it came, if the page was open then.
 * @returns {Snapshot}
 */
export function atBeat(snapshot, { view, lines, status, story }, before) {
  const { seats, announcements } = before?.table.hand === snapshot.table.hand ? before.table : snapshot.table;
  return {
    ...snapshot,
    table: {
      ...snapshot.table,
      phase: "playing",
      deadline: null,
      ballot: null,
      seats: seats.map((seat) => ({ ...seat, turn: null })),
      announcements,
    },
    view,
    lines,
    status: snapshot.table.paused ?? status,
    showdown: story ? [story] : null,
    previews: [],
  };
}
