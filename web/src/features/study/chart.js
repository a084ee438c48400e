// Who was ahead: a column for each position, filled from below with X's chances.

import { chanceOf } from '../../engine/engine.js';
import { DRAW, O, X } from '../../engine/rules.js';
import { byId, create, fieldById, fill, setAttributes } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/** @import { Review } from './review.js' */

/** @param {Review} review @param {number} shown  The step on the board. */
export function drawChart({ results, leads }, shown) {
  /** @type {Record<string, string>} */
  const paths = { 'x proven': '', 'o proven': '', x: '', o: '' };
  results.forEach((result, step) => {
    const estimate = chanceOf(leads[step]);
    const chance = result ? { [X]: 1, [O]: 0, [DRAW]: 0.5 }[result] : 0.1 + 0.8 * estimate;
    if (chance === undefined || Number.isNaN(chance)) return;
    const [line, style] = [(1 - chance).toFixed(2), result ? ' proven' : ''];
    paths[`o${style}`] += `M${step} 0h1V${line}h-1z`;
    paths[`x${style}`] += `M${step} 1h1V${line}h-1z`;
  });
  paths.now = `M${shown + 0.5} 0V1`;
  setAttributes(byId('chances'), { viewBox: `0 0 ${results.length} 1` });
  fill(
    byId('chances'),
    ...Object.entries(paths).map(([style, d]) => create('path', { class: style, d })),
  );
  setAttributes(byId('scrubber'), { max: results.length - 1, title: say('chartKey') });
  fieldById('scrubber').value = `${shown}`;
}
