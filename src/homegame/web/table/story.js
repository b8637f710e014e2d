import { useStory } from "../shared/story.js";

/**
 * The story on the table. That of one deal among several is short and soon gone, so it is told all at once.
 * @param {import("../generated/wire.js").Snapshot} snapshot
 */
export function useTableStory({ table, view, showdown }) {
  const between = table.phase === "playing";
  return useStory(between ? `${table.hand} ${view?.series?.deal} ${view?.step}` : table.hand, showdown, view?.seat, between);
}
