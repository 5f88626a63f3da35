/** Keeps a view up to date. */

/**
 * Runs `step` now, and again after each pause for which the page is in sight.
 * @param {() => Promise<boolean | void>} step gives false to stop
 * @param {number} pause in milliseconds
 * @param {AbortSignal} left
 */
export async function poll(step, pause, left) {
  while (!left.aborted && (await step()) !== false) {
    do await new Promise((resolve) => setTimeout(resolve, pause));
    while (document.hidden && !left.aborted);
  }
}
