/** Asks for the admin key. */
import { signIn } from "./api.js";
import { h } from "./dom.js";
import { field, form } from "./forms.js";
import { refresh } from "./routing.js";
import { card, notice } from "./widgets.js";

/**
 * @param {string} [reason] why the admin was signed out
 * @returns {HTMLElement}
 */
export function signInView(reason) {
  const fields = [
    h("h1.brand", h("img", { src: "/console/icon.svg", alt: "" }), "lootd console"),
    reason && notice(reason, "warn"),
    field("Admin key", "key", {
      type: "password",
      required: true,
      hint: "The daemon's own key, or a game's admin key. It stays in this tab until you close it.",
    }),
  ];
  const submit = ({ key }) => signIn(key.trim()).then(refresh);
  return h("main.sign-in", card(null, form(fields, h("button.primary", "Sign in"), submit)));
}
