// The moves of a study: the main line, with each variation set in under the move that it replaces.

import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { movesMade } from '../../model/round.js';
import { childrenOf } from '../../model/tree.js';
import { byId, create, setAttributes } from '../../ui/dom.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 *
 * @typedef {object} Listing
 * @property {Round} game
 * @property {TreeNode[]} nodes  The game's moves come first, so each of them has its number for an index.
 * @property {string[]} names  Of the cells.
 * @property {number[]} mistakes  The numbers of the moves that the review blames.
 */

/** @param {Listing} listing */
export function drawList({ game, nodes, names, mistakes }) {
  const { first, opening = 0 } = game;
  const lastPlayed = movesMade(game) > 0 ? game.moves.length : -1;

  /** @param {number} index */
  function moveAt(index) {
    const [depth, cell, comment] = nodes[index];
    const note = [create('bdi', { id: `comment${index}` }, comment ?? '')];
    if (depth <= opening) return note;
    const mark = MARK_LETTERS[depth % 2 ? first : otherMark(first)];
    const attributes = { id: `move${index}`, type: 'button', value: index, tabindex: -1 };
    const button = create(
      'button',
      { ...attributes, class: `by-${mark}`, 'aria-description': mark },
      `${depth}. ${names[cell]}${mistakes.includes(index) ? '?' : ''}`,
    );
    return [button, ...note];
  }
  /** All that follows a node. @param {number} parent @returns {HTMLElement[]} */
  function movesAfter(parent) {
    /** @param {number} index */
    const variation = (index) => create('div', {}, ...moveAt(index), ...movesAfter(index));
    const children = childrenOf(nodes, parent);
    if (parent === lastPlayed || children.length === 0) return children.map(variation);
    const [main, ...others] = children;
    return [...moveAt(main), ...others.map(variation), ...movesAfter(main)];
  }
  byId('moves').replaceChildren(...moveAt(0), ...movesAfter(0));
}

/** A long list is slow to make, so a new comment changes only its own place. @param {TreeNode[]} nodes */
export function drawComments(nodes) {
  for (const [index, [, , comment = '']] of nodes.entries()) {
    const place = byId(`comment${index}`);
    if (place.textContent !== comment) place.textContent = comment;
  }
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
