/** Why a crop did or did not mutate: a trial tick, with each rule's verdict. */
import { gamePath, get, request } from "./api.js";
import { h } from "./dom.js";
import { checkbox, choice, field, form, labelled, numeric } from "./forms.js";
import { load } from "./loading.js";
import { rememberQuery } from "./routing.js";
import { explanationCards } from "./verdicts.js";
import { card, empty, heading } from "./widgets.js";

/** @typedef {import("./forms.js").Values} Values */

const EVENTS = [
  ["weather", "Weather"],
  ["pet", "Pet"],
  ["manual", "Manual"],
];
const MOST_CROPS = 20;

/**
 * @param {string} [text]
 * @returns {Object}
 */
function parseExtras(text = "{}") {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`“More of the tick” is not JSON: ${error.message}`);
  }
}

/**
 * @param {Values} values
 * @param {{id: string}[]} crops
 * @returns {Object} the body of a tick
 */
function tickOf(values, crops) {
  const { event, weather, soil } = values;
  return {
    event,
    weather,
    hour: numeric(values.hour),
    sunlight: numeric(values.sunlight),
    game_time_seconds: numeric(values.game_time_seconds),
    owner_online: !!values.online,
    crops: crops.map(({ id }) => ({ id, soil, sky_blocked: !!values.roofed })),
    ...parseExtras(values.extras),
  };
}

/**
 * @param {string} game
 * @param {Values} values
 * @returns {Promise<import("./dom.js").Content>}
 */
async function explain(game, values) {
  const path = (...segments) => gamePath(game, "players", values.player, ...segments);
  const { crops, next_cursor: more } = values.crop
    ? { crops: [(await get(path("crops", values.crop))).crop] }
    : await get(path("crops"), { limit: MOST_CROPS });
  if (!crops.length) return card(null, empty("This player has nothing planted"));

  const query = { dry_run: true, explain: true };
  const reply = await request("POST", path("crop-ticks"), { query, body: tickOf(values, crops) });
  return [
    explanationCards(crops, reply),
    more &&
      h("p.muted", `These are the first ${MOST_CROPS} crops. Give a crop's id to see another.`),
  ];
}

/**
 * @param {Values} query
 * @param {Object} rules the content's `mutations`
 * @returns {import("./dom.js").Content}
 */
function tickFields(query, rules) {
  const input = (label, name, more) => field(label, name, { value: query[name], ...more });
  const weathers = (rules.Rules || []).flatMap((rule) => rule.WeatherIds || []);
  const placeholder = '{"blocks": [{"id": "Torch", "x": 1, "y": 64, "z": 0}]}';
  const extras = h(
    "textarea",
    { name: "extras", rows: 3, spellcheck: "false", placeholder },
    query.extras,
  );
  return [
    h(
      "div.pair",
      input("Player id", "player", { required: true }),
      input("Crop id", "crop", { placeholder: "all" }),
    ),
    h(
      "div.pair",
      choice("Event", "event", EVENTS, query.event),
      input("Weather", "weather", { suggestions: [...new Set(weathers)] }),
    ),
    h(
      "div.pair",
      input("Hour", "hour", { type: "number", min: 0, max: 23, placeholder: "0 to 23" }),
      input("Sunlight", "sunlight", {
        type: "number",
        min: 0,
        max: 1,
        step: "any",
        placeholder: "0 to 1",
      }),
    ),
    h(
      "div.pair",
      input("Soil", "soil"),
      input("Game time (s)", "game_time_seconds", { type: "number", step: "any" }),
    ),
    h(
      "div.pair",
      checkbox("Owner online", "online", query.online),
      checkbox("Under a roof", "roofed", query.roofed),
    ),
    labelled("More of the tick", extras, "JSON: blocks, particles, or crops with their light."),
  ];
}

/**
 * @param {import("./routing.js").Place} place
 * @returns {Promise<import("./dom.js").Content>}
 */
export async function explainerView({ game, query }) {
  const rules = game.content_version ? await get(gamePath(game.id, "content", "mutations")) : {};
  const advice = "Name a player and describe the world. Every rule then says what it made of it.";
  const results = h("div.stack", !query.player && card(null, empty("Try a tick", advice)));
  const submit = (values) => {
    rememberQuery(values);
    return load(results, () => explain(game.id, values));
  };
  if (query.player) submit(query);
  const tick = form(tickFields(query, rules), h("button.primary", "Explain"), submit);
  return [
    heading("Mutations", "A trial tick with fresh dice. Nothing is stored."),
    h("div.beside", card("Tick", tick), results),
  ];
}
