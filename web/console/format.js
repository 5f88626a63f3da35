/** Numbers, times and names as the console spells them. Times are in UTC, as in the API. */

export const NOTHING = "–";

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const precise = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

/** @type {(value: number) => string} */
export const number = (value) => (Math.abs(value) < 1000 ? precise : whole).format(value);

/** @type {(value: number) => string} */
export const signed = (value) => (value > 0 ? "+" : value < 0 ? "−" : "") + number(Math.abs(value));

/** @type {(value: number) => string} to one decimal */
export const roughly = (value) => number(Math.round(value * 10) / 10);

/** @type {(share: number) => string} only a certainty is 100% */
export const percent = (share) =>
  share < 1 && share > 0.9999 ? "over 99.99%" : `${precise.format(share * 100)}%`;

/** @type {(amount: number, noun: string) => string} */
export const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

/** @type {(instant: ?string) => string} */
export const time = (instant) => (instant ? instant.slice(0, 19).replace("T", " ") : NOTHING);

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(key: string) => string} "win_streak" gives "Win streak" */
export const words = (key) => capitalised(key.replace(/_/g, " ").replace(/:/g, ": "));

/**
 * @param {Object<string, {name?: string}>} section of the catalog
 * @param {string} key
 * @returns {string} what the game calls it
 */
export function nameIn(section, key) {
  return (Object.hasOwn(section, key) && section[key].name) || key;
}
