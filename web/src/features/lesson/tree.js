// The lesson's last chapter: minimax as a tree of small boards, a row for each level.

import { miniature } from '../../board/miniature.js';
import { DRAW, O, X } from '../../engine/engine.js';
import { MARK_LETTERS } from '../../game/labels.js';
import { byId, create, fieldById, fill, onChange } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { along, hasTree, isLate } from './walks.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Branches } from '../../engine/engine.js'
 * @import { LessonMode } from '../../game/mode.js'
 * @import { Scene } from '../../shell/scene.js'
 */

/** @param {number | undefined} value  For X; nothing, while a walk has yet to find it. */
function valueText(value) {
  if (value === undefined) return '?';
  const result = [O, DRAW, X][value + 1];
  return result === DRAW ? say('draw') : say('markWins', { mark: MARK_LETTERS[result] });
}

/**
 * Whether a walk has been through a move, at a depth along its path.
 * @param {LessonMode} mode
 * @param {number} depth
 * @param {number} cell
 */
function isValued({ path, walk }, depth, cell) {
  if (!walk || cell < path[depth]) return true;
  return (
    walk === 'up' && (depth === path.length || (depth === path.length - 1 && cell === path[depth]))
  );
}

/** @param {Actions} actions @param {LessonMode} mode @param {Branches | undefined} level @param {number} depth */
function row(actions, mode, level, depth) {
  if (!level) return create('p', {}, say('looking'));
  const path = mode.path.slice(0, depth);
  const { turn, marks, names } = actions.positionOf(along(mode.round, path));
  if (!turn) return mode.walk ? '' : create('p', { class: 'small' }, say('endsHere'));
  const mark = MARK_LETTERS[turn];
  const nodes = [...marks.keys()]
    .filter((cell) => !marks[cell])
    .map((cell) => {
      const game = along(mode.round, [...path, cell]);
      const value = valueText(isValued(mode, depth, cell) ? level.values[cell] : undefined);
      const isSkipped = mode.isPruned && !level.tried.includes(cell);
      const attributes = {
        type: 'button',
        id: `node${depth}-${cell}`,
        value: `${[...path, cell]}`,
        class: isSkipped ? 'node skipped' : 'node',
        'aria-label': `${mark} ${names[cell]}: ${value}${isSkipped ? `, ${say('skipped')}` : ''}`,
        'aria-expanded': cell === mode.path[depth],
      };
      return create('button', attributes, miniature(game, actions.positionOf(game)), value);
    });
  const title = say('chooses', { mark });
  return create(
    'div',
    { role: 'group', 'aria-label': title },
    create('p', { class: 'small' }, title),
    ...nodes,
  );
}

/**
 * What the tree comes to, or what a walk has just done.
 * @param {Actions} actions
 * @param {Scene} scene
 * @param {LessonMode} mode
 */
export function treeRemark(actions, { levels = [], position }, { round, path, walk }) {
  if (!hasTree(round)) return say('treeTooBig');
  const value = valueText(levels[walk ? path.length : 0]?.value);
  if (walk !== 'down' && value === '?') return say('looking');
  if (!walk) return position.result ? say('endsHere') : say('rootValue', { value });
  const { turn, names } = actions.positionOf(along(round, path));
  const values = { value, mark: MARK_LETTERS[turn], cell: names[path[path.length - 1]] };
  if (walk === 'up') return say(turn ? 'passesUp' : 'reachesEnd', values);
  return say(path.length > 0 ? 'goesDown' : 'walkStarts', values);
}

/** @param {Scene} scene @param {LessonMode} mode @returns {import('../../ui/words.js').Word} */
export function stepWord({ round, position }, { walk }) {
  if (walk) return 'nextStep';
  return isLate(round, position) ? 'stepThrough' : 'stepThroughLate';
}

/** @param {Actions} actions */
export function createTree(actions) {
  onChange('pruned', () => actions.study({ isPruned: fieldById('pruned').checked }));
  byId('tree').onclick = ({ target }) => {
    const node = /** @type {Element} */ (target).closest('button');
    if (!node) return;
    const path = node.value.split(',').map(Number);
    if (node.getAttribute('aria-expanded') === 'true') path.pop();
    actions.study({ path, walk: undefined });
  };

  /** @param {Scene} scene @param {LessonMode} mode */
  return ({ levels = [] }, mode) => {
    fill(byId('tree'), ...levels.map((level, depth) => row(actions, mode, level, depth)));
    fieldById('pruned').checked = Boolean(mode.isPruned);
    byId('visited')
      .querySelectorAll('dd')
      .forEach((count, index) => {
        fill(count, levels[0]?.visited[index].toLocaleString(language) ?? '…');
      });
  };
}
