// The last chapter: minimax as a tree of small boards, a row for each level.
import { miniature } from '../../board/miniature.js';
import { after, DRAW, O, X } from '../../engine/engine.js';
import { MARK_LETTERS } from '../../game/labels.js';
import { byId, create, fieldById, fill, onChange } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { stepThrough, study } from './actions.js';
import { drawQuote } from './quote.js';
import { hasTree, isLate } from './walks.js';

/**
 * @import { Branches, Engine, Position } from '../../engine/engine.js'
 * @import { Act } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 * @import { DrawChapter } from './view.js'
 */

/** @param {number | undefined} value  For X; nothing, while a walk has yet to find it. */
function valueText(value) {
  if (value === undefined) return '?';
  const result = [O, DRAW, X][value + 1];
  return result === DRAW ? say('draw') : say('markWins', { mark: MARK_LETTERS[result] });
}

/**
 * Whether a walk has been through a move, at a depth along its path.
 * @param {Lesson} lesson
 * @param {number} depth
 * @param {number} cell
 */
function isValued({ path, walk }, depth, cell) {
  if (!walk || cell < path[depth]) return true;
  return (
    walk === 'up' && (depth === path.length || (depth === path.length - 1 && cell === path[depth]))
  );
}

/** @param {Engine} engine @param {Lesson} lesson @param {Branches | undefined} level @param {number} depth */
function row(engine, lesson, level, depth) {
  if (!level) return create('p', {}, say('looking'));
  const path = lesson.path.slice(0, depth);
  const { turn, legal, names } = engine.read(after(lesson.round, ...path));
  if (!turn) return lesson.walk ? '' : create('p', { class: 'small' }, say('endsHere'));
  const mark = MARK_LETTERS[turn];
  const nodes = legal.map((cell) => {
    const game = after(lesson.round, ...path, cell);
    const value = valueText(isValued(lesson, depth, cell) ? level.values[cell] : undefined);
    const isSkipped = lesson.isPruned && !level.tried.includes(cell);
    const attributes = {
      type: 'button',
      id: `node${depth}-${cell}`,
      value: `${[...path, cell]}`,
      class: isSkipped ? 'node skipped' : 'node',
      'aria-label': `${mark} ${names[cell]}: ${value}${isSkipped ? `, ${say('skipped')}` : ''}`,
      'aria-expanded': cell === lesson.path[depth],
    };
    return create('button', attributes, miniature(engine.read(game)), value);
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
 * @param {Engine} engine
 * @param {Lesson} lesson
 * @param {Position} position
 * @param {Details['levels']} levels
 */
function remarkOn(engine, { round, path, walk }, position, levels) {
  if (!hasTree(position)) return say('treeTooBig');
  const value = valueText(levels[walk ? path.length : 0]?.value);
  if (walk !== 'down' && value === '?') return say('looking');
  if (!walk) return position.result ? say('endsHere') : say('rootValue', { value });
  const { turn, names } = engine.read(after(round, ...path));
  const values = { value, mark: MARK_LETTERS[turn], cell: names[path[path.length - 1]] };
  if (walk === 'up') return say(turn ? 'passesUp' : 'reachesEnd', values);
  return say(path.length > 0 ? 'goesDown' : 'walkStarts', values);
}

/** @type {DrawChapter} */
export function drawThinking({ engine, lesson }, { board: { position }, levels }, act) {
  drawQuote('minimax_value');
  fill(byId('tree'), ...levels.map((level, depth) => row(engine, lesson, level, depth)));
  fieldById('pruned').checked = Boolean(lesson.isPruned);
  for (const [index, count] of byId('visited').querySelectorAll('dd').entries())
    fill(count, levels[0]?.visited[index].toLocaleString(language) ?? '…');
  const start = isLate(lesson.round, position) ? 'stepThrough' : 'stepThroughLate';
  return {
    remark: remarkOn(engine, lesson, position, levels),
    task: [lesson.walk ? 'nextStep' : start, () => act(stepThrough)],
  };
}

/** @param {Act<Own>} act */
export function wireTree(act) {
  onChange('pruned', () => act(study, { isPruned: fieldById('pruned').checked }));
  byId('tree').onclick = ({ target }) => {
    const node = /** @type {Element} */ (target).closest('button');
    if (!node) return;
    const path = node.value.split(',').map(Number);
    if (node.getAttribute('aria-expanded') === 'true') path.pop();
    act(study, { path, walk: undefined });
  };
}
