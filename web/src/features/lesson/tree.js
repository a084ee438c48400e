// The last chapter: minimax as a tree of small boards, a row for each level.

import { miniature } from '../../board/miniature.js';
import { after, X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, fieldById, fill, onChange, onPress } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { LATE_POSITION, replacePosition, study, tap } from './actions.js';
import { commentOn, valueText } from './commentary.js';
import { drawC } from './quote.js';
import { hasTree } from './walks.js';

/**
 * @import { Branch, Engine } from '../../engine/engine.js'
 * @import { Act, State } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @import { Row, Thinking } from './thinking.js'
 * @import { DrawChapter } from './view.js'
 */

/**
 * @param {Engine} engine
 * @param {Lesson} lesson
 * @param {Thinking} thinking
 * @param {Row} row
 * @param {Branch} branch
 */
function tile(engine, { round }, { step }, { path, mover, valued, best }, branch) {
  const { cell, value, finding } = branch;
  const position = engine.read(after(round, ...path, cell));
  const found = finding ? say(finding) : valueText(value);
  const text = valued.includes(branch) ? found : '?';
  const isBest = branch === best[0];
  const isSkipped = valued.includes(branch) && finding === 'skipped';
  const attributes = {
    type: 'button',
    id: `node${path.length}-${cell}`,
    value: `${[...path, cell]}`,
    class: `node ${isBest ? 'best' : ''} ${isSkipped ? 'skipped' : ''}`,
    'aria-label': `${MARK_LETTERS[mover]} ${position.names[cell]}: ${text}`,
    'aria-description': isBest ? say('bestSoFar') : '',
    'aria-expanded': cell === step.path[path.length],
  };
  return create('button', attributes, miniature(position, [cell]), text);
}

/** @param {Engine} engine @param {Lesson} lesson @param {Thinking} thinking @param {Row} row */
function rowOfTiles(engine, lesson, thinking, row) {
  const { kind, path } = thinking.step;
  const isAboutReplies = ['start', 'skip', 'choice'].includes(kind);
  const isCurrent = row.path.length === path.length - (isAboutReplies ? 0 : 1);
  const title = say('chooses', { mark: MARK_LETTERS[row.mover] });
  const tiles = row.branches.map((branch) => tile(engine, lesson, thinking, row, branch));
  return create(
    'div',
    { role: 'group', 'aria-label': title, class: isCurrent ? 'current' : '' },
    create('p', { class: 'small' }, title),
    ...tiles,
  );
}

/** Picks the lines of minimax.c that a step runs. @param {Thinking} thinking */
function linesRunBy({ step: { kind, path }, rows }) {
  const comparing = rows[path.length - 1]?.mover === X ? 'if \\(is_x' : 'if \\(!is_x';
  return new RegExp(
    {
      start: 'bool is_x|int best',
      down: 'game_play|int value',
      end: `return WORTH|${comparing}`,
      jump: `game_play|int value|game_undo|${comparing}`,
      skip: 'alpha < beta',
      up: `return (best|is_x)|${comparing}`,
      choice: 'return (best|is_x)',
    }[kind],
  );
}

/** @param {State<Own>} state @param {number} step */
const turnTo = (state, step) => study(state, { step, path: undefined });

/** @type {DrawChapter} */
export function drawThinking({ engine, lesson }, { board: { position }, thinking }, act) {
  const { isPruned, questioned } = lesson;
  drawC([isPruned ? 'minimax_alpha_beta' : 'minimax_value'], thinking && linesRunBy(thinking));
  fill(
    byId('tree'),
    ...(thinking?.rows.map((row) => rowOfTiles(engine, lesson, thinking, row)) ?? []),
  );
  fieldById('pruned').checked = Boolean(isPruned);
  fill(byId('skip-count'), isPruned && thinking ? say('skipCount', { n: thinking.skipped }) : '');
  for (const [index, count] of byId('visited').querySelectorAll('dd').entries())
    fill(count, thinking?.visited[index].toLocaleString(language) ?? '…');

  if (!hasTree(position) || position.result)
    return {
      remark: say(position.result ? 'stateOver' : 'treeTooBig'),
      task: ['stepThroughLate', () => act(replacePosition, LATE_POSITION)],
    };
  const index = thinking?.index ?? 0;
  const isChosen = thinking?.step.kind === 'choice';
  const remark = thinking ? commentOn(thinking, lesson) : say('looking');
  const walk = { remark, stepBack: index > 0 && (() => act(turnTo, index - 1)) };
  onPress('step-over', () => act(turnTo, isChosen ? 0 : Infinity));
  fill(byId('step-over'), say(isChosen ? 'startOver' : 'toTheChoice'));
  if (!isChosen) return { ...walk, task: ['nextStep', () => act(turnTo, index + 1)] };
  if (thinking.step.path.length > 0 || thinking.isWaiting)
    return { ...walk, task: ['showChoice', () => act(turnTo, Infinity)] };
  if (questioned) return walk;
  return { ...walk, task: ['playIt', () => act(tap, thinking.rows[0].best[0].cell)] };
}

/**
 * Left and Right move along a row. Down opens a move and goes to its replies, and Up goes back.
 * @param {KeyboardEvent} event
 */
function moveInTree(event) {
  const node = /** @type {HTMLElement} */ (event.target);
  const row = /** @type {Element} */ (node.parentElement);
  const target = {
    ArrowLeft: () => node.previousElementSibling,
    ArrowRight: () => node.nextElementSibling,
    ArrowUp: () => row.previousElementSibling?.querySelector('[aria-expanded="true"]'),
    ArrowDown() {
      if (node.getAttribute('aria-expanded') === 'true')
        return row.nextElementSibling?.querySelector('button');
      node.click();
    },
  }[event.key];
  if (!target || event.altKey) return;
  event.preventDefault();
  /** @type {HTMLElement | undefined} */ (target())?.focus();
}

/** @param {Act<Own>} act */
export function wireTree(act) {
  // The two walks have different steps, so one that is under way starts again.
  onChange('pruned', () =>
    act((state) => {
      const step = state.lesson.step === Infinity ? Infinity : 0;
      return study(state, { isPruned: fieldById('pruned').checked, step });
    }),
  );
  byId('tree').onkeydown = moveInTree;
  byId('tree').onclick = ({ target }) => {
    const node = /** @type {Element} */ (target).closest('button');
    if (!node) return;
    const path = node.value.split(',').map(Number);
    if (node.getAttribute('aria-expanded') === 'true') path.pop();
    act(study, { path, step: Infinity });
  };
}
