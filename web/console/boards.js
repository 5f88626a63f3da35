/** The weekly board, and the content's own. */
import { gamePath, get } from "./api.js";
import { h } from "./dom.js";
import { count, nameIn, number, time } from "./format.js";
import { field, filtered } from "./forms.js";
import { pagedTable } from "./loading.js";
import { href } from "./routing.js";
import { card, empty, heading, navigation, playerLink, table } from "./widgets.js";

const NEIGHBOURS = 5;

/**
 * @param {{week_start: ?string, resets_at: ?string, closed: boolean, total: number}} board
 * @returns {HTMLElement}
 */
function caption({ week_start: week, resets_at: end, closed, total }) {
  const period = week && `Week of ${week} · ${closed ? "closed" : `ends ${time(end)} UTC`} · `;
  return h("p.muted", period, `${count(total, "player")} ranked`);
}

/**
 * @param {string} game
 * @param {string} board
 * @param {{week?: string, player?: string}} filters
 * @returns {Promise<import("./dom.js").Content>}
 */
async function standings(game, board, { week, player }) {
  const marked = (entry, content) => (entry.player === player ? h("mark", content) : content);
  const columns = [
    ["Rank", ({ rank }) => h(`span.rank.place-${rank}`, number(rank)), "narrow"],
    ["Player", (entry) => marked(entry, playerLink(game, entry.player, entry.name))],
    ["Points", (entry) => number(entry.points), "end"],
  ];
  if (player) {
    const path = gamePath(game, "leaderboards", board, "players", player);
    const found = await get(path, { week, around: NEIGHBOURS });
    const unranked = empty("No player with that id is ranked here");
    return [caption(found), found.rank === null ? unranked : table(columns, found.entries)];
  }
  return pagedTable({
    path: gamePath(game, "leaderboards", board),
    query: { week },
    member: "entries",
    columns,
    above: caption,
    none: empty("Nobody is ranked yet"),
  });
}

/**
 * @param {import("./routing.js").Place} place
 * @returns {Promise<import("./dom.js").Content>}
 */
export async function boardsView({ game, query, path: [board = "weekly"] }) {
  const { boards } = await get(gamePath(game.id, "catalog"));
  const link = (key) => [nameIn(boards, key), href([game.id, "leaderboards", key]), key === board];
  const filters = [
    field("Around player id", "player", { type: "search", value: query.player }),
    board === "weekly" && field("Week of", "week", { type: "date", value: query.week }),
  ];
  return [
    heading("Leaderboards"),
    navigation("Board", ["weekly", ...Object.keys(boards)].map(link)),
    card(
      null,
      filtered(filters, (values) => standings(game.id, board, values)),
    ),
  ];
}
