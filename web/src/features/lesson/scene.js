// The lesson's board, and what its walks have reached.
import { after } from '../../engine/engine.js';
import { turnPhrase } from '../../game/labels.js';
import { redo, stepTo, undo } from '../../game/round.js';
import { redoTool, tool, undoTool } from '../parts.js';
import { ownPosition, studyPosition, tap } from './actions.js';
import { checkSteps, hasTree } from './walks.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Branches } from '../../engine/engine.js'
 * @import { Round } from '../../game/round.js'
 * @import { Now, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { CheckStep } from './walks.js'
 *
 * @typedef {object} Details
 * @property {CheckStep} [checkStep]  The one on show.
 * @property {(Branches | undefined)[]} levels  Of the tree, down the opened path, as they are answered.
 */

/** @param {Now<Own>} now @param {Queue} queue @returns {Scene<Own> & Details} */
export function lessonScene(now, { ask }) {
  const { engine } = now;
  const { round, chapter, checked = -1, path } = now.lesson;
  // The lesson is about the article's arrays, so it keeps the article's names for cells.
  const position = engine.read(round);
  const lastMove = round.moves.at(-1);
  const checkStep = chapter === 'check' ? checkSteps(position, lastMove)[checked] : undefined;
  const depths = chapter === 'thinking' && hasTree(position) ? [...path, -1] : [];
  /** @param {Round | undefined} other */
  const turnTo = (other) => other && (() => studyPosition(now, other));
  return {
    round,
    board: {
      position,
      legal: position.legal,
      lastMove,
      lit: checkStep?.counted,
      examined: checkStep?.cell,
      showsNames: true,
    },
    pressCell: (cell) => tap(now, cell),
    status: { headline: turnPhrase(round, position), mark: position.result || position.turn },
    tools: [
      undoTool(turnTo(undo(engine, round))),
      redoTool(turnTo(redo(engine, round))),
      tool('new-game', 'newGame', 'new', turnTo(stepTo(round, 0))),
      tool('my-board', 'myBoard', 'home', turnTo(ownPosition(now))),
    ],
    layout: 'learning',
    checkStep,
    levels: depths.map((_, depth) =>
      ask('branches', after(round, ...path.slice(0, depth)), round.moves.length),
    ),
  };
}
