// The moves of a study: the main line, with each variation set in under the move that it replaces.
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { childrenOf } from '../../model/tree.js';
import { byId, create, setAttributes } from '../../ui/dom.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 */

/** @param {TreeNode[]} nodes @param {Round} round @param {string[]} names  Of the cells. */
export function drawMoves(nodes, { first, opening = 0 }, names) {
  /** @param {number} index */
  function moveAt(index) {
    const [depth, cell, comment] = nodes[index];
    const note = comment ? [create('bdi', {}, comment)] : [];
    if (depth <= opening) return note;
    const mark = MARK_LETTERS[depth % 2 ? first : otherMark(first)];
    const attributes = { id: `move${index}`, type: 'button', value: index, tabindex: -1 };
    const button = create(
      'button',
      { ...attributes, class: `by-${mark}`, 'aria-description': mark },
      `${depth}. ${names[cell]}`,
    );
    return [button, ...note];
  }
  /** All that follows a node. @param {number} parent @returns {HTMLElement[]} */
  function movesAfter(parent) {
    const [main, ...others] = childrenOf(nodes, parent);
    if (main === undefined) return [];
    const variations = others.map((other) =>
      create('div', {}, ...moveAt(other), ...movesAfter(other)),
    );
    return [...moveAt(main), ...variations, ...movesAfter(main)];
  }
  byId('moves').replaceChildren(...moveAt(0), ...movesAfter(0));
}

/** Only the move on the board is a stop for Tab. @param {number} index */
export function markMove(index) {
  const list = byId('moves');
  const before = list.querySelector('[aria-current]');
  const move = document.getElementById(`move${index}`);
  if (move === before) return;
  const hasFocus = list.contains(document.activeElement);
  if (before) setAttributes(before, { 'aria-current': '', tabindex: -1 });
  if (move) setAttributes(move, { 'aria-current': true, tabindex: 0 });
  list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
  if (hasFocus) (move ?? list).focus({ preventScroll: true });
}
