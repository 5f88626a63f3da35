/** The list of games, and the dialogs that make one, set its clock and delete it. */
import { gamePath, request } from "./api.js";
import { h } from "./dom.js";
import { time } from "./format.js";
import { checkbox, field, openDialog } from "./forms.js";
import { pagedTable } from "./loading.js";
import { go, href, refresh } from "./routing.js";
import { badge, button, card, empty, heading, toast } from "./widgets.js";

function askToCreate() {
  openDialog({
    title: "New game",
    body: [
      field("Id", "id", { required: true, hint: "Its name in paths: a-z, 0-9, _ and -." }),
      field("Parent", "parent", { hint: "Optional. A child uses its parent's content and keys." }),
      checkbox("Sandbox: its clock can be set", "sandbox"),
    ],
    action: "Create game",
    async submit({ id, parent, sandbox }) {
      await request("POST", gamePath(), { body: { id, parent, sandbox: !!sandbox } });
      toast(`Created ${id}.`);
      go(href([id]));
    },
  });
}

/** @param {{id: string}} game */
function askToDelete({ id }) {
  openDialog({
    title: `Delete ${id}?`,
    kind: "danger",
    body: [
      h(
        "p",
        "Its players, ledger, content, keys and child games go with it. This cannot be undone.",
      ),
      field("Type the game's id to confirm", "id", { required: true }),
    ],
    action: "Delete game",
    async submit(typed) {
      if (typed.id !== id) throw new Error(`Type ${id} to delete it.`);
      await request("DELETE", gamePath(id));
      toast(`Deleted ${id}.`);
      refresh();
    },
  });
}

/** @param {{id: string, now: string}} game a sandbox */
export function askToSetClock(game) {
  openDialog({
    title: "Set the clock",
    body: field("Time (UTC)", "now", {
      type: "datetime-local",
      step: 1,
      value: game.now.slice(0, 19),
      hint: "The game's time stands still there. Clear the field to let real time run again.",
    }),
    action: "Set clock",
    async submit({ now }) {
      const body = { now: now && new Date(`${now}Z`).toISOString() };
      await request("PUT", gamePath(game.id, "clock"), { body });
      toast(now ? `The clock stands at ${time(body.now)} UTC.` : "Real time runs again.");
      refresh();
    },
  });
}

/** @returns {Promise<import("./dom.js").Content>} */
export async function gamesView() {
  const list = await pagedTable({
    path: gamePath(),
    member: "games",
    columns: [
      ["Game", ({ id }) => h("a", { href: href([id]) }, id)],
      ["Kind", ({ sandbox }) => (sandbox ? badge("sandbox", "warn") : badge("live", "good"))],
      ["Parent", ({ parent }) => parent && h("a", { href: href([parent]) }, parent)],
      ["Created (UTC)", (game) => time(game.created_at), "unbroken"],
      ["Actions", (game) => button("Delete", () => askToDelete(game), "small.danger"), "controls"],
    ],
    none: empty("No games yet", "Create one, publish its content, and give its server a key."),
  });
  const create = button("New game", askToCreate, "primary");
  return [heading("Games", "Those that your key administers.", create), card(null, list)];
}
