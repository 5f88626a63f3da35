/** A player's profile, inventory, missions and crops. */
import { h } from "./dom.js";
import { NOTHING, nameIn, number, time, words } from "./format.js";
import { pagedTable } from "./loading.js";
import { href } from "./routing.js";
import { badge, card, empty, facts, meter } from "./widgets.js";

/** @typedef {import("./player.js").Subject} Subject */

/**
 * @param {string} title
 * @param {Object} members
 * @param {(key: string, value: *) => Array} describe gives a label and a value
 * @returns {HTMLElement}
 */
function factsCard(title, members, describe) {
  const entries = Object.entries(members).map(([key, value]) => describe(key, value));
  return card(title, entries.length ? facts(entries) : h("p.muted", "None"));
}

/**
 * @param {Subject} subject
 * @returns {HTMLElement}
 */
export function profileTab({ player, catalog }) {
  const until = (instant) => (instant ? `until ${time(instant)}` : "for good");
  return h(
    "div.columns",
    factsCard("Record", Object.fromEntries(Object.entries(player.stats).sort()), (key, value) => [
      words(key),
      number(value),
    ]),
    factsCard("Equipment", player.equipment, (slot, worn) => [
      words(slot),
      worn ? nameIn(catalog.items, worn.item) : NOTHING,
    ]),
    factsCard("Skills", player.skills, (key, { level, xp }) => [
      nameIn(catalog.skills, key),
      `level ${number(level)} · ${number(xp)} XP`,
    ]),
    factsCard("Scores", player.scores, (objective, score) => [objective, number(score)]),
    factsCard("Effects", player.effects, (_, { type, magnitude, expires_at }) => [
      words(type.toLowerCase()),
      `${number(magnitude)}, ${until(expires_at)}`,
    ]),
    factsCard("Cooldowns", player.cooldowns, (key, ends) => [key, until(ends)]),
  );
}

/**
 * @param {Subject} subject
 * @param {string} item
 * @param {{id: string, durability: ?number, enchantments: string[]}} instance
 * @returns {HTMLElement}
 */
function instanceLine({ game, player, catalog }, item, { id, durability, enchantments }) {
  const { breakable } = catalog.items[item] || {};
  const most = breakable ? breakable.max_durability : durability;
  const isWorn = Object.values(player.equipment).some((slot) => slot && slot.instance === id);
  return h(
    "div.inline",
    h("a", { href: href([game.id, "ledger"], { instance: id }) }, h("code", id)),
    durability !== null && meter(durability, most, `${number(durability)} / ${number(most)}`),
    isWorn && badge("equipped", "good"),
    enchantments.map((key) => badge(nameIn(catalog.enchantments, key), "accent")),
  );
}

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function inventoryTab(subject) {
  const copies = ({ item, instances = [] }) =>
    instances.map((instance) => instanceLine(subject, item, instance));
  const list = await pagedTable({
    path: subject.path("inventory"),
    member: "items",
    columns: [
      ["Item", ({ item }) => nameIn(subject.catalog.items, item)],
      ["Key", ({ item }) => h("code", item)],
      ["Quantity", ({ quantity }) => number(quantity), "end"],
      ["Instances", copies],
    ],
    none: empty("The inventory is empty"),
  });
  return card(null, list);
}

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function missionsTab({ path }) {
  const standing = ({ progress, target, completed }) =>
    meter(progress, target, `${number(progress)} / ${number(target)}`, completed ? "good" : "");
  const list = await pagedTable({
    path: path("missions"),
    member: "missions",
    columns: [
      ["Mission", ({ title, completed }) => [title, " ", completed && badge("done", "good")]],
      ["Cadence", ({ cadence }) => cadence],
      ["Progress", standing],
      ["XP", (mission) => number(mission.xp_reward), "end"],
      ["Resets (UTC)", (mission) => time(mission.resets_at), "unbroken"],
    ],
    none: empty("This game has no missions"),
  });
  return card(null, list);
}

/**
 * @param {{mutations: Object<string, string>}} crop
 * @returns {import("./dom.js").Content}
 */
export function mutationBadges({ mutations }) {
  const values = Object.values(mutations).filter((value) => value !== "NONE");
  return h(
    "span.inline",
    values.map((value) => badge(value, "accent")),
  );
}

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function cropsTab({ game, player, catalog, path }) {
  const explainer = ({ id }) => href([game.id, "mutations"], { player: player.id, crop: id });
  const list = await pagedTable({
    path: path("crops"),
    member: "crops",
    columns: [
      ["Crop", ({ crop }) => nameIn(catalog.crops, crop)],
      ["Id", ({ id }) => h("code", id)],
      ["Growth", (crop) => (crop.mature ? badge("mature", "good") : `stage ${crop.stage_index}`)],
      ["Size", ({ size }) => number(size), "end"],
      ["Mutations", mutationBadges],
      ["Position", ({ position: at }) => (at ? `${at.x}, ${at.y}, ${at.z}` : NOTHING), "unbroken"],
      ["Planted (UTC)", (crop) => time(crop.planted_at), "unbroken"],
      ["Actions", (crop) => h("a", { href: explainer(crop) }, "Explain"), "controls"],
    ],
    none: empty("Nothing is planted"),
  });
  return card(null, list);
}
