/** The search for players. */
import { gamePath } from "./api.js";
import { number, time } from "./format.js";
import { checkbox, field, filtered } from "./forms.js";
import { pagedTable } from "./loading.js";
import { playerView } from "./player.js";
import { badge, card, empty, heading, playerLink } from "./widgets.js";

/**
 * @param {import("./routing.js").Place} place
 * @returns {import("./dom.js").Content | Promise<import("./dom.js").Content>}
 */
export function playersView(place) {
  if (place.path.length) return playerView(place);

  const { game, query } = place;
  const filters = [
    field("Name or id", "search", { type: "search", value: query.search }),
    checkbox("Banned only", "banned", query.banned),
  ];
  const search = (values) =>
    pagedTable({
      path: gamePath(game.id, "players"),
      query: values,
      member: "players",
      columns: [
        ["Player", (player) => playerLink(game.id, player.id, player.name)],
        ["Level", (player) => number(player.level), "end"],
        ["XP", (player) => number(player.xp), "end"],
        ["Coins", (player) => number(player.coins), "end"],
        ["Joined (UTC)", (player) => time(player.created_at), "unbroken"],
        ["Standing", (player) => player.banned && [badge("banned", "bad"), " ", player.ban_reason]],
      ],
      none: Object.keys(values).length
        ? empty("No player matches", "Any part of a name or an id will do, in any letter case.")
        : empty("No players yet", "A player exists from the first write that names them."),
    });
  return [heading("Players"), card(null, filtered(filters, search))];
}
