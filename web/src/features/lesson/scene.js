// The lesson's board, and what its walks have reached.
import { gameAddress, hashWithGame } from '../../model/addresses.js';
import { turnPhrase } from '../../model/labels.js';
import { redo, stepTo } from '../../model/round.js';
import { say } from '../../ui/words.js';
import { redoTool, shareTool, tool, undoTool } from '../parts.js';
import { replacePosition, studyPosition, tap, undoing } from './actions.js';
import { thinkingOf } from './thinking.js';
import { checkSteps, hasTree } from './walks.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Thinking } from './thinking.js'
 * @import { CheckStep } from './walks.js'
 * @typedef {{ checkStep?: CheckStep, thinking?: Thinking }} Details
 */

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own> & Details} */
export function lessonScene(state, { ask }) {
  const { engine, lesson } = state;
  const { round, chapter, checked = -1 } = lesson;
  // The lesson is about the article's arrays, so it keeps the article's names for cells.
  const position = engine.read(round);
  const lastMove = round.moves.at(-1);
  const checkStep = chapter === 'check' ? checkSteps(position, lastMove)[checked] : undefined;
  const thinks = chapter === 'thinking' && hasTree(position) && !position.result;
  const thinking = thinks ? thinkingOf(engine, lesson, ask) : undefined;
  const later = redo(engine, round);
  return {
    round,
    board: {
      position,
      legal: position.legal,
      lastMove,
      lit: checkStep?.counted,
      examined: checkStep?.cell,
      showsNames: true,
      ...thinking?.decorations,
    },
    pressCell: (cell) => tap(state, cell),
    status: { headline: turnPhrase(round, position), mark: position.result || position.turn },
    tools: [
      undoTool(undoing(state)),
      redoTool(later && (() => studyPosition(state, later))),
      tool('new-game', 'newGame', 'new', () => replacePosition(state, stepTo(round, 0))),
      shareTool(() => ({
        hash: hashWithGame(`learn=${chapter}`, engine, round),
        embeddedHash: '',
        text: say('coverLesson', { chapter: say(`${chapter}Title`) }),
      })),
    ],
    back: lesson.questioned && (() => ({ go: gameAddress(engine, state.outside) })),
    layout: 'framed learning',
    checkStep,
    thinking,
  };
}
