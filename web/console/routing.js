/** The place in the console is the address's fragment: #/games/demo/players/ann/ledger?kind=sale */
import { queryString } from "./api.js";

/**
 * What a view is given.
 * @typedef {Object} Place
 * @property {string[]} path the segments after the view's own
 * @property {Object<string, string>} query
 * @property {AbortSignal} left fires when the admin goes elsewhere
 * @property {Object} [game] as GET /v1/games/{game} shows it
 */

/**
 * @param {string[]} segments those below #/games
 * @param {Object<string, *>} [query]
 * @returns {string}
 */
export function href(segments, query = {}) {
  return ["#/games", ...segments.map(encodeURIComponent)].join("/") + queryString(query);
}

/** @returns {{segments: string[], query: Object<string, string>}} the inverse of `href` */
export function currentAddress() {
  const [, path, query] = /^#?([^?]*)\??(.*)$/.exec(location.hash);
  try {
    const segments = path.split("/").filter(Boolean).slice(1).map(decodeURIComponent);
    return { segments, query: Object.fromEntries(new URLSearchParams(query)) };
  } catch (malformed) {
    return { segments: [], query: {} };
  }
}

/** Draws the view again, from fresh data. */
export function refresh() {
  window.dispatchEvent(new Event("hashchange"));
}

/** @param {string} address from `href` */
export function go(address) {
  const before = location.hash;
  location.hash = address;
  if (location.hash === before) refresh();
}

/**
 * Notes a view's filters in the address, for a reload to find, and draws nothing.
 * @param {Object<string, *>} query
 */
export function rememberQuery(query) {
  history.replaceState(null, "", href(currentAddress().segments, query));
}
