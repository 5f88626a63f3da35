/** One player's page: who they are, what an admin can do, and a tab for each part of them. */
import { gamePath, get } from "./api.js";
import { h } from "./dom.js";
import { number, time } from "./format.js";
import { ledgerCard } from "./ledger.js";
import { later } from "./loading.js";
import { askToBan, askToGrant, askToUnban } from "./player-actions.js";
import { cropsTab, inventoryTab, missionsTab, profileTab } from "./player-tabs.js";
import { href } from "./routing.js";
import { runsTab } from "./runs.js";
import { badge, button, empty, heading, navigation, notice, tiles } from "./widgets.js";

/**
 * What a tab or an action is given.
 * @typedef {Object} Subject
 * @property {Object} game
 * @property {Object} player their profile
 * @property {Object} catalog
 * @property {Object<string, string>} query
 * @property {(...segments: string[]) => string} path of the API, below the player
 */

const TABS = new Map([
  ["profile", ["Profile", profileTab]],
  ["inventory", ["Inventory", inventoryTab]],
  ["missions", ["Missions", missionsTab]],
  ["crops", ["Crops", cropsTab]],
  ["ledger", ["Ledger", ledgerCard]],
  ["combat", ["Combat", runsTab]],
]);

/**
 * @param {Subject} subject
 * @returns {HTMLElement}
 */
function identity(subject) {
  const { id, name, banned, created_at: joined } = subject.player;
  return heading(
    [h("bdi", name || id), banned && badge("banned", "bad")],
    [h("bdi", h("code", id)), joined && ` · joined ${time(joined)} UTC`],
    button("Grant", () => askToGrant(subject), "primary"),
    banned
      ? button("Lift ban", () => askToUnban(subject))
      : button("Ban", () => askToBan(subject), "danger"),
  );
}

/**
 * @param {import("./routing.js").Place} place
 * @returns {Promise<import("./dom.js").Content>}
 */
export async function playerView({ game, query, path: [id, current = "profile"] }) {
  if (!TABS.has(current)) return empty("There is no such page");
  const path = (...segments) => gamePath(game.id, "players", id, ...segments);
  const [player, catalog] = await Promise.all([get(path()), get(gamePath(game.id, "catalog"))]);
  const subject = { game, player, catalog, query, path };
  const link = ([tab, [title]]) => [title, href([game.id, "players", id, tab]), tab === current];
  const [, draw] = TABS.get(current);
  return [
    identity(subject),
    !player.created_at &&
      notice("Nobody has this id yet. This is how a new player starts.", "warn"),
    tiles([
      ["Level", number(player.level), `${number(player.xp)} XP`],
      ["Coins", number(player.coins)],
      [
        "Health",
        `${number(player.hp)} / ${number(player.max_hp)}`,
        `${number(player.damage)} damage, ${number(player.defense)} defense`,
      ],
      ["Win streak", number(player.win_streak), `longest ${number(player.longest_win_streak)}`],
    ]),
    navigation("Player", [...TABS].map(link)),
    later(async () => draw(subject)),
  ];
}
