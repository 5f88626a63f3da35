/** Reads the daemon's Prometheus text, and tells what happened between two readings. */

/** The console's own readings are no traffic. */
const OWN_ROUTE = "metrics";

/**
 * @typedef {Object} Reading
 * @property {number} at in milliseconds
 * @property {Map<string, number>} requests by route
 * @property {Map<string, number>} refusals by route
 * @property {Map<number, number>} within how many requests took at most so many seconds
 * @property {Map<string, number>} plain the metrics that have no labels
 */

/** @type {<K>(map: Map<K, number>, key: K, amount: number) => void} */
const add = (map, key, amount) => map.set(key, (map.get(key) || 0) + amount);

/** @type {(map: Map<*, number>) => number} */
export const total = (map) => [...map.values()].reduce((sum, value) => sum + value, 0);

/**
 * @param {string} text
 * @param {number} at
 * @returns {Reading}
 */
export function parseMetrics(text, at) {
  const [requests, refusals, within, plain] = [new Map(), new Map(), new Map(), new Map()];
  for (const [, name, inBraces, figure] of text.matchAll(/^(\w+)(?:\{(.*)\})? (\S+)$/gm)) {
    const pairs = [...(inBraces || "").matchAll(/(\w+)="([^"]*)"/g)];
    const { route, code, le } = Object.fromEntries(pairs.map((pair) => pair.slice(1)));
    const value = Number(figure);
    if (!inBraces) plain.set(name, value);
    if (route === OWN_ROUTE) continue;
    if (name === "lootd_requests_total") add(requests, route, value);
    if (name === "lootd_requests_total" && code !== "ok") add(refusals, route, value);
    if (name === "lootd_request_seconds_bucket") add(within, le === "+Inf" ? Infinity : +le, value);
  }
  return { at, requests, refusals, within, plain };
}

/**
 * @param {Reading} older
 * @param {Reading} newer
 * @returns {{seconds: number, requests: Map, refusals: Map, within: Map}} what was added between
 */
export function between(older, newer) {
  const hasRestarted = total(newer.requests) < total(older.requests);
  const growth = (name) => {
    const before = hasRestarted ? new Map() : older[name];
    return new Map([...newer[name]].map(([key, value]) => [key, value - (before.get(key) || 0)]));
  };
  const [requests, refusals, within] = ["requests", "refusals", "within"].map(growth);
  return { seconds: (newer.at - older.at) / 1000, requests, refusals, within };
}

/**
 * @param {Map<number, number>} within a histogram
 * @param {number} share
 * @returns {number | undefined} the least bound that so many requests kept, if there were any
 */
export function quantileBound(within, share) {
  const all = within.get(Infinity);
  const kept = [...within].filter(([, requests]) => requests >= share * all);
  return all ? Math.min(...kept.map(([bound]) => bound)) : undefined;
}
