/** The daemon's live traffic. */
import { requestText } from "./api.js";
import { colour, makeChart, swatch } from "./charts.js";
import { fill, h } from "./dom.js";
import { NOTHING, capitalised, number, roughly } from "./format.js";
import { between, parseMetrics, quantileBound, total } from "./metrics.js";
import { poll } from "./polling.js";
import { badge, card, empty, notice, table, tiles } from "./widgets.js";

/** @typedef {import("./metrics.js").Reading} Reading */

const PAUSE_MS = 1000;
const POINTS = 60;
const BUSIEST_ROUTES = 5;

/** @type {(seconds?: number) => string} */
function latency(seconds) {
  if (seconds === undefined) return NOTHING;
  return seconds === Infinity ? "very slow" : `≤ ${number(seconds * 1000)} ms`;
}

/**
 * @param {ReturnType<between>} span
 * @param {Reading} now
 * @returns {HTMLElement}
 */
function summary({ seconds, requests, refusals, within }, { plain }) {
  const all = total(requests);
  const database = plain.get("lootd_database_up") ? "database up" : badge("database away", "bad");
  const [median, slowest] = [0.5, 0.99].map((share) => latency(quantileBound(within, share)));
  return tiles([
    [
      "Requests a second",
      seconds ? roughly(all / seconds) : NOTHING,
      `over ${Math.round(seconds)} s`,
    ],
    [
      "Refused",
      all ? `${roughly((100 * total(refusals)) / all)}%` : NOTHING,
      "by a rule or an error",
    ],
    ["Median latency", median, all > 0 && `99% ${slowest}`],
    ["Connections", number(plain.get("lootd_connections")), database],
  ]);
}

/**
 * @param {ReturnType<between>} span
 * @returns {HTMLElement}
 */
function busiestRoutes({ requests, refusals }) {
  const routes = [...requests].filter(([, made]) => made > 0).sort((a, b) => b[1] - a[1]);
  if (!routes.length) return empty("All quiet", "Requests show here as they come.");
  const columns = [
    ["Busiest routes", ([route]) => h("code", route)],
    ["Requests", ([, made]) => number(made), "end"],
    ["Refused", ([route]) => number(refusals.get(route) || 0), "end"],
  ];
  return table(columns, routes.slice(0, BUSIEST_ROUTES));
}

/**
 * @param {ReturnType<makeChart>} chart
 * @param {Reading[]} readings
 */
function plot(chart, readings) {
  const spans = readings.slice(1).map((reading, i) => between(readings[i], reading));
  const padded = (values, filler) => [...Array(POINTS - values.length).fill(filler), ...values];
  const series = (label, name, tone) => ({
    label,
    data: padded(
      spans.map((span) => total(span[name]) / span.seconds),
      null,
    ),
    borderColor: colour(tone),
    backgroundColor: colour(`${tone}-wash`),
    fill: true,
  });
  const clock = (at) => new Date(at).toISOString().slice(11, 19);
  const unseen = POINTS - spans.length;
  const times = Array.from(
    { length: unseen },
    (_, i) => readings[0].at - (unseen - 1 - i) * PAUSE_MS,
  );
  chart.show([...times, ...readings.slice(1).map(({ at }) => at)].map(clock), [
    series("Refused", "refusals", "bad"),
    series("Requests", "requests", "accent"),
  ]);
}

/**
 * @param {AbortSignal} left
 * @returns {HTMLElement}
 */
export function trafficCard(left) {
  const chart = makeChart("line", "Requests and refusals a second", left);
  const [trouble, figures, routes] = [h("div"), h("div"), h("div")];
  const legend = h("p.legend", swatch("accent", "Requests a second"), swatch("bad", "Refused"));
  const split = h("div.split", h("div", chart.element, legend), routes);
  const body = h("div.stack", trouble, figures, split);
  let readings = [];

  const read = async () => {
    try {
      const now = parseMetrics(await requestText("GET", "/metrics"), Date.now());
      readings = [...readings.slice(-POINTS), now];
      const span = between(readings[0], now);
      fill(trouble);
      fill(figures, summary(span, now));
      fill(routes, busiestRoutes(span));
      plot(chart, readings);
    } catch (error) {
      if (error.code === "forbidden") {
        fill(body, notice("Traffic covers every game, so it needs the daemon's own key."));
        return false;
      }
      fill(trouble, notice(`${capitalised(error.message)} Trying again…`, "bad"));
    }
    return true;
  };
  poll(read, PAUSE_MS, left);
  return card("Live traffic", body, h("span.muted", "This daemon, all games"));
}
