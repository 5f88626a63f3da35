/** A player's runs, each with its fights round by round, and its replay. */
import { request } from "./api.js";
import { h } from "./dom.js";
import { NOTHING, count, nameIn, number, time } from "./format.js";
import { openDialog } from "./forms.js";
import { load, pagedTable } from "./loading.js";
import { badge, button, card, empty, facts, meter, notice, table } from "./widgets.js";

/** @typedef {import("./player.js").Subject} Subject */
/** @typedef {import("./dom.js").Content} Content */

const TONES = { peaceful: "", victory: "good", retreat: "warn", defeat: "bad" };

/** @type {(run: Object) => HTMLElement} */
const outcomeBadge = ({ outcome }) => badge(outcome, TONES[outcome]);

/** @type {(catalog: Object, run: Object) => string} */
const areaName = (catalog, run) => `${nameIn(catalog.areas, run.area)}, level ${run.level}`;

/** @type {(catalog: Object, stacks: Object[]) => string[]} */
const stackNames = (catalog, stacks) =>
  stacks.map(({ item, quantity }) => `${number(quantity)} × ${nameIn(catalog.items, item)}`);

/** @type {(catalog: Object, run: Object) => string} */
function loot(catalog, { rewards: { coins, xp, items } }) {
  const parts = [coins && count(coins, "coin"), xp && `${number(xp)} XP`];
  return [...parts, ...stackNames(catalog, items)].filter(Boolean).join(", ") || NOTHING;
}

/**
 * @param {Object} catalog
 * @param {Object} fight one of a run's `combat.mobs`
 * @returns {Content}
 */
function fightLog(catalog, { mob, max_hp: most, attack, defense, defeated, rounds }) {
  let left = most;
  const rows = rounds.map((round, i) => {
    left = Math.max(0, left - round.dealt);
    return { ...round, place: i + 1, left };
  });
  const columns = [
    ["Round", (round) => round.place],
    ["Dealt", (round) => h("span.gain", number(round.dealt)), "end"],
    ["Taken", (round) => (round.taken ? h("span.loss", number(round.taken)) : NOTHING), "end"],
    ["Mob's health", (round) => meter(round.left, most, `${round.left} / ${most}`, "bad")],
  ];
  const title = h(
    "div.inline",
    h("h3", nameIn(catalog.mobs, mob)),
    defeated ? badge("defeated", "good") : badge("left standing", "warn"),
    h("span.muted", `${number(attack)} attack, ${number(defense)} defense`),
  );
  return h("section", title, table(columns, rows));
}

/**
 * @param {Object} catalog
 * @param {Object} run
 * @returns {HTMLElement}
 */
function runFacts(catalog, run) {
  const { combat, death, tool, weapon, rewards } = run;
  const worn = ({ item, wear, remaining, broken }) =>
    nameIn(catalog.items, item) +
    (broken ? ", which broke" : remaining === null ? "" : `, worn by ${wear} to ${remaining}`);
  const entries = [
    ["Played", `${time(run.at)} UTC, on content version ${run.content_version}`],
    ["Rewards", loot(catalog, run)],
    rewards.overflow.length && ["Did not fit", stackNames(catalog, rewards.overflow).join(", ")],
    combat && ["Fought with", `${number(combat.damage)} damage, ${number(combat.defense)} defense`],
    weapon && ["Weapon", worn(weapon)],
    tool && ["Tool", worn(tool)],
    death && ["Lost in defeat", count(death.coins_lost, "coin")],
    ["Health afterwards", `${number(run.hp)} / ${number(run.max_hp)}`],
  ];
  return facts(entries.filter(Boolean));
}

/**
 * @param {Subject} subject
 * @param {string} id
 * @returns {Promise<Content>}
 */
async function replay({ path }, id) {
  const { matches, inputs, stored, ...replayed } = await request(
    "POST",
    path("runs", id, "replay"),
  );
  const disclosed = (title, value) =>
    h("details", h("summary", title), h("pre", JSON.stringify(value, null, 2)));
  return [
    matches
      ? notice("The replay matches: the same seed, inputs and content give this very run.", "good")
      : notice("The replay differs from the run that was stored.", "bad"),
    !matches && [disclosed("As stored", stored), disclosed("As replayed", replayed)],
    disclosed("What the run read of the player", inputs),
  ];
}

/**
 * @param {Subject} subject
 * @param {Object} run
 */
function showRun(subject, run) {
  const { catalog } = subject;
  const verdict = h("div.stack", { role: "status" });
  const again = button("Replay from its seed", () => load(verdict, () => replay(subject, run.id)));
  openDialog({
    title: [areaName(catalog, run), outcomeBadge(run)],
    kind: "wide",
    body: [
      runFacts(catalog, run),
      h("div.inline", again, h("code.muted", run.id)),
      verdict,
      run.combat && run.combat.mobs.map((fight) => fightLog(catalog, fight)),
    ],
    action: "Close",
  });
}

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function runsTab(subject) {
  const { catalog, path } = subject;
  const mobs = ({ combat }) =>
    combat ? combat.mobs.map(({ mob }) => nameIn(catalog.mobs, mob)).join(", ") : NOTHING;
  const list = await pagedTable({
    path: path("runs"),
    member: "runs",
    columns: [
      ["Outcome", outcomeBadge],
      ["Area", (run) => areaName(catalog, run), "unbroken"],
      ["Time (UTC)", (run) => time(run.at), "unbroken"],
      ["Met", mobs],
      ["Rewards", (run) => loot(catalog, run)],
      ["Actions", (run) => button("Log", () => showRun(subject, run), "small"), "controls"],
    ],
    none: empty("No runs yet", "Each trip to an area shows here, with its fights round by round."),
  });
  return card(null, list);
}
