/** A game at a glance. */
import { coinFlowCard } from "./coin-flow.js";
import { h } from "./dom.js";
import { time } from "./format.js";
import { askToSetClock } from "./games.js";
import { href } from "./routing.js";
import { trafficCard } from "./traffic.js";
import { badge, button, heading, notice } from "./widgets.js";

/**
 * @param {import("./routing.js").Place} place
 * @returns {import("./dom.js").Content}
 */
export function overviewView(place) {
  const { id, name, sandbox, parent, content_version: version, now } = place.game;
  const notes = [parent && `Child of ${parent}`, `Content version ${version}`, `${time(now)} UTC`];
  const editor = h("a", { href: href([id, "content"]) }, "Write and publish some");
  return [
    heading(
      [name || id, sandbox && badge("sandbox", "warn")],
      notes.filter(Boolean).join(" · "),
      sandbox && button("Set clock", () => askToSetClock(place.game)),
    ),
    !version && notice(["This game has no content yet. ", editor, "."]),
    coinFlowCard(place),
    trafficCard(place.left),
  ];
}
