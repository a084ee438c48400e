// Gives Expert up to a second on any device. The module has no clock and counts nodes, so it thinks
// in slices, each sized by the speed of those before. It does not stop early for a move that looks
// clear: that halves its time, but costs it games.

/**
 * What Expert has found after one slice of thinking.
 * @typedef {object} Slice
 * @property {number} cell  The best move so far.
 * @property {boolean} isProven  Whether that move is proven to keep the best result.
 * @property {boolean} isSettled  Whether more thought would change nothing.
 */

export const THINKING_MS = 1000;
/** Expert gets this many on the slowest device, and so stays above every other step of strength. */
export const FLOOR_NODES = 60000;
const SMALLEST_SLICE = 5000;
/** A slice aims at this share of the time that is left, since some nodes are slower than others. */
const SHARE = 0.6;

/**
 * @param {(nodes: number) => Slice} think  Goes on where it stopped.
 * @param {() => number} now  In milliseconds.
 */
export function thinkInSlices(think, now) {
  const start = now();
  let nodes = FLOOR_NODES;
  let spent = 0;
  for (;;) {
    const { cell, isProven, isSettled } = think(nodes);
    spent += nodes;
    const used = Math.max(now() - start, 1);
    const next = Math.floor((SHARE * (THINKING_MS - used) * spent) / used);
    // After a proof, only a larger slice can do better, by finding a quicker win.
    if (isSettled || next < (isProven ? 2 * nodes : SMALLEST_SLICE)) return cell;
    nodes = next;
  }
}
