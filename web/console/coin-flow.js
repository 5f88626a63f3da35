/** Where a game's coins come from, and where they go. */
import { gamePath, get } from "./api.js";
import { colour, makeChart, swatch } from "./charts.js";
import { h } from "./dom.js";
import { NOTHING, number, roughly, signed, time, words } from "./format.js";
import { load } from "./loading.js";
import { poll } from "./polling.js";
import { href } from "./routing.js";
import { card, empty, navigation, notice, table, tiles } from "./widgets.js";

const PAUSE_MS = 15000;
const SERIES_COLOURS = 10;

/** `label` is the part of an RFC 3339 time that names a bucket. */
const PERIODS = new Map([
  ["hour", { title: "Hour", bucket_seconds: 60, buckets: 60, label: [11, 16] }],
  ["day", { title: "Day", bucket_seconds: 3600, buckets: 24, label: [11, 16] }],
  ["week", { title: "Week", bucket_seconds: 21600, buckets: 28, label: [5, 16] }],
  ["month", { title: "Month", bucket_seconds: 86400, buckets: 30, label: [5, 10] }],
]);

/** @typedef {{name: string, tone: string, made: number[], spent: number[]}} Kind by bucket */

/** @type {(values: number[]) => number} */
const sum = (values) => values.reduce((all, value) => all + value, 0);

/**
 * @param {Object} reply of GET ledger/flow
 * @param {number} buckets
 * @returns {Kind[]} the largest first
 */
function byKind({ flows, since, bucket_seconds }, buckets) {
  const kinds = new Map();
  const zeroes = () => Array(buckets).fill(0);
  for (const { at, kind, made, spent } of flows) {
    if (!kinds.has(kind)) kinds.set(kind, { name: kind, made: zeroes(), spent: zeroes() });
    const bucket = (Date.parse(at) - Date.parse(since)) / 1000 / bucket_seconds;
    kinds.get(kind).made[bucket] = made;
    kinds.get(kind).spent[bucket] = spent;
  }
  const size = (kind) => sum(kind.made) + sum(kind.spent);
  return [...kinds.values()]
    .sort((a, b) => size(b) - size(a))
    .map((kind, place) => ({ ...kind, tone: `series-${place % SERIES_COLOURS}` }));
}

/**
 * @param {Kind} kind
 * @returns {Object[]} bars above the axis for coins made, and below it for coins spent
 */
function datasets({ name, tone, made, spent }) {
  return [made, spent.map((coins) => 0 - coins)]
    .filter((data) => data.some(Boolean))
    .map((data) => ({ label: words(name), data, backgroundColor: colour(tone) }));
}

/**
 * @param {Kind[]} kinds
 * @returns {HTMLElement}
 */
function totals(kinds) {
  const [made, spent] = ["made", "spent"].map((way) => sum(kinds.map((kind) => sum(kind[way]))));
  return tiles([
    ["Made", number(made)],
    ["Spent", number(spent)],
    ["Net change", signed(made - spent)],
    ["Spent ÷ made", made ? `${roughly((100 * spent) / made)}%` : NOTHING],
  ]);
}

/**
 * @param {string} game
 * @param {Kind[]} kinds
 * @returns {HTMLElement}
 */
function legend(game, kinds) {
  const entries = (kind) => href([game, "ledger"], { asset: "coins", kind: kind.name });
  const figure = (values) => (sum(values) ? number(sum(values)) : NOTHING);
  const columns = [
    ["Kind", (kind) => swatch(kind.tone, h("a", { href: entries(kind) }, words(kind.name)))],
    ["Made", (kind) => figure(kind.made), "end"],
    ["Spent", (kind) => figure(kind.spent), "end"],
  ];
  return table(columns, kinds);
}

/**
 * @param {import("./routing.js").Place} place
 * @returns {HTMLElement}
 */
export function coinFlowCard({ game, query, left }) {
  const chosen = PERIODS.has(query.period) ? query.period : "day";
  const { bucket_seconds, buckets, label } = PERIODS.get(chosen);
  const chart = makeChart("bar", "Coins made and spent over time, by kind", left);
  chart.element.classList.add("tall");
  const body = h("div.stack");

  const draw = async () => {
    const reply = await get(gamePath(game.id, "ledger", "flow"), { bucket_seconds, buckets });
    const kinds = byKind(reply, buckets);
    if (!kinds.length) return empty(`No coins were made or spent in the last ${chosen}`);
    const start = (i) => new Date(Date.parse(reply.since) + i * bucket_seconds * 1000);
    const labels = kinds[0].made.map((_, i) => time(start(i).toISOString()).slice(...label));
    chart.show(labels, kinds.flatMap(datasets));
    const cut = `Only the newest entries are summed: those up to ${time(reply.cut_at)} are missing.`;
    return [
      reply.cut_at && notice(cut, "warn"),
      totals(kinds),
      h("div.split", chart.element, legend(game.id, kinds)),
    ];
  };
  // Drawing afresh would take the focus from an admin who is in the legend.
  poll(async () => body.contains(document.activeElement) || load(body, draw), PAUSE_MS, left);

  const link = ([period, { title }]) => [title, href([game.id], { period }), period === chosen];
  return card("Coin flow", body, navigation("Period", [...PERIODS].map(link), "segments"));
}
