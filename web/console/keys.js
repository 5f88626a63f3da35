/** A game's keys. */
import { gamePath, request } from "./api.js";
import { h } from "./dom.js";
import { NOTHING, time } from "./format.js";
import { choice, field, openDialog } from "./forms.js";
import { load, pagedTable } from "./loading.js";
import { badge, button, card, empty, heading, notice, toast } from "./widgets.js";

/** @param {string} secret */
function showOnce(secret) {
  const shown = field("Key", "key", { value: secret, readonly: true, class: "secret" });
  const copy = button("Copy", async () => {
    shown.querySelector("input").select();
    try {
      await navigator.clipboard.writeText(secret);
      copy.textContent = "Copied";
    } catch (refused) {
      copy.textContent = "Press Ctrl+C to copy";
    }
  });
  const warning = notice("Copy it now. Only its hash is stored, so it is shown this once.", "warn");
  openDialog({ title: "Your new key", body: [warning, shown, copy], action: "Done" });
}

/**
 * @param {string} game
 * @param {Function} changed
 */
function askToCreate(game, changed) {
  const roles = [
    ["server", "Server: reports matches, grants, and issues player tokens"],
    ["admin", "Admin: also content, keys, bans and this console"],
  ];
  openDialog({
    title: "New key",
    body: [field("Name", "name", { hint: "Who holds it." }), choice("Role", "role", roles)],
    action: "Create key",
    async submit(body) {
      showOnce((await request("POST", gamePath(game, "keys"), { body })).key);
      changed();
    },
  });
}

/**
 * @param {string} game
 * @param {{id: string, name: ?string}} key
 * @param {Function} changed
 */
function askToRevoke(game, key, changed) {
  openDialog({
    title: `Revoke ${key.name || key.id}?`,
    kind: "danger",
    body: h("p", "It stops working, and so does every player token that it issued."),
    action: "Revoke key",
    async submit() {
      await request("DELETE", gamePath(game, "keys", key.id));
      toast("The key is revoked.");
      changed();
    },
  });
}

/**
 * @param {import("./routing.js").Place} place
 * @returns {import("./dom.js").Content}
 */
export function keysView({ game }) {
  const owner = game.parent || game.id;
  const list = h("div.stack");
  const revoke = (key) => button("Revoke", () => askToRevoke(owner, key, show), "small.danger");
  const show = () =>
    load(list, () =>
      pagedTable({
        path: gamePath(owner, "keys"),
        member: "keys",
        columns: [
          ["Name", (key) => key.name || NOTHING],
          ["Role", ({ role }) => badge(role, role === "admin" ? "accent" : "")],
          ["Id", (key) => h("code", key.id)],
          ["Created (UTC)", (key) => time(key.created_at), "unbroken"],
          ["Actions", revoke, "controls"],
        ],
        none: empty("No keys yet", "A game server needs a server key to call the API."),
      }),
    );
  show();
  const create = button("New key", () => askToCreate(owner, show), "primary");
  return [
    heading("Keys", "The ledger names a key by its id, as the actor.", create),
    game.parent && notice(`These are the keys of ${owner}, which all its child games share.`),
    card(null, list),
  ];
}
