/** Edits that are not published yet. They outlast a reload, for as long as the browser's tab. */

/** @type {(game: string, section?: string) => string} */
const itemName = (game, section = "") => `lootd.draft/${game}/${section}`;

/** @type {(game: string, section?: string) => ?string} */
export const readDraft = (game, section) => sessionStorage.getItem(itemName(game, section));

/**
 * @param {string} game
 * @param {string | undefined} section
 * @param {?string} text null drops the draft
 * @returns {boolean} false if the browser has no room for it
 */
export function keepDraft(game, section, text) {
  sessionStorage.removeItem(itemName(game, section));
  try {
    if (text !== null) sessionStorage.setItem(itemName(game, section), text);
    return true;
  } catch (full) {
    return false;
  }
}
