import { useApi } from "../shared/api.js";

/**
 * The server's address as other people reach it. On the host's own computer, the page's is no use to them.
 * @returns {string}
 */
export function useSharedAddress() {
  return useApi("/api/server").data?.address ?? location.origin;
}
