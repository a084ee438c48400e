// What a puzzle shows, and what it is waiting for from the engine.
import { gameOf } from '../../engine/engine.js';
import { puzzleAddress } from '../../game/addresses.js';
import { cellName, goalName, MARK_LETTERS } from '../../game/labels.js';
import { otherMark } from '../../game/round.js';
import { phrase, say, sentences } from '../../ui/words.js';
import {
  continueButton,
  ghostsOf,
  hintTool,
  positionOf,
  REPLY_PAUSE_MS,
  shareTool,
  tool,
  undoTool,
} from '../parts.js';
import {
  askForHint,
  cleared,
  lineOf,
  openPuzzle,
  showSolution,
  stepBack,
  takeReply,
  tryMove,
} from './attempt.js';
import { nextRung } from './collection.js';
import { coveringNote, taskText } from './labels.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Position, Task } from '../../engine/engine.js'
 * @import { Change, Now, Scene } from '../feature.js'
 * @import { Attempt } from './attempt.js'
 * @import { Own } from './index.js'
 * @typedef {{ movesLeft?: number }} Details  Counting one that is being judged.
 */

const SOLUTION_PAUSE_MS = 700;

/**
 * Why a move was taken back.
 * @param {Attempt} attempt
 * @param {Position} position
 * @param {number | undefined} movesLeft
 */
function missPhrase({ miss, round: { side } }, position, movesLeft) {
  if (!miss) return;
  const [cell, reply] = miss.cells.map((each) => cellName(position, each));
  const [mark, other] = [side, otherMark(side)].map((each) => MARK_LETTERS[each]);
  const word = reply ? miss.judgement : 'fillsBoard';
  return sentences(phrase(word, { cell, reply, mark, other, n: movesLeft }), say('tryAnother'));
}

/** @param {Attempt} attempt @param {Position} position @param {Task | undefined} task  From there. */
function hintPhrase({ hint, puzzle }, position, task) {
  if (!task) return phrase('looking');
  if (hint === 'cell') return phrase('playCell', { cell: cellName(position, task.cell) });
  const repeatsCard = task.idea === puzzle.chapter && task.concerned.length > 0;
  return sentences(say(repeatsCard ? 'seeLit' : task.idea), say('hintAgain'));
}

/** @param {Now<Own>} now @returns {Change<Own>} */
function goOn(now) {
  const { engine, progress, attempt } = now;
  if (attempt.back) return { go: attempt.back };
  return openPuzzle(now, nextRung(engine, progress, attempt.puzzle.rung));
}

/** @param {Now<Own>} now @param {number} movesLeft @returns {Scene<Own>['awaited']} */
const defence = (now, movesLeft) => ({
  job: {
    task: 'reply',
    game: gameOf(now.attempt.round),
    details: [movesLeft - 1],
    pauseMs: REPLY_PAUSE_MS,
  },
  take: (reply) => takeReply(now, reply),
});

/** @param {Now<Own>} now @returns {Scene<Own>['awaited']} */
const keyMove = (now) => ({
  job: {
    task: 'keyMove',
    game: gameOf(now.attempt.round),
    details: [],
    pauseMs: SOLUTION_PAUSE_MS,
  },
  take: (cell) => tryMove(now, cell),
});

/** @param {Now<Own>} now @param {Queue} queue @returns {Scene<Own> & Details} */
export function puzzleScene(now, { ask }) {
  const { engine, attempt, progress } = now;
  const { round, puzzle, isShowing, miss } = attempt;
  const position = positionOf(now, round);
  const line = lineOf(attempt);
  const task = ask('examine', puzzle.game);
  const replies = position.movers
    .slice(puzzle.game.moves.length)
    .filter((mark) => mark !== round.side);
  const movesLeft = task && task.moves - replies.length;
  const isSolved = position.result === round.side;
  const isThinking = !isSolved && position.turn !== round.side;
  const isOpen = !isThinking && !isSolved && task?.moves !== 0;
  const canMove = isOpen && !isShowing;

  const wantsHint = canMove && attempt.hint;
  const hint = wantsHint ? ask('examine', round) : undefined;
  const advice = wantsHint
    ? hintPhrase(attempt, position, hint)
    : missPhrase(attempt, position, movesLeft);
  const isOnCourse = canMove && line.length > 0 && !miss;
  const standing = progress.puzzles[puzzle.key]?.isHelped ? 'withHelp' : 'withoutHelp';
  const encouragement = isOnCourse ? 'inTime' : 'goal';
  const solution = isOpen && isShowing ? keyMove(now) : undefined;
  return {
    round,
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: line.at(-1),
      ending: isSolved ? 'win' : undefined,
      lit: hint?.concerned,
      picked: attempt.hint === 'cell' ? hint?.cell : undefined,
      blamed: miss?.cells[0],
      ghosts: ghostsOf(engine, round, miss?.cells, 'tried'),
    },
    pressCell: (cell) => (canMove ? tryMove(now, cell) : undefined),
    status: {
      headline: [isSolved ? say('solved') : taskText(round.side, task, movesLeft)],
      subline: say(isSolved ? standing : encouragement, { goal: goalName(position) }),
      mark: round.side,
      isThinking,
    },
    tools: [
      undoTool(line.length > 0 && (() => stepBack(now))),
      hintTool(canMove && (() => askForHint(now))),
      tool(
        'solution',
        'solution',
        'review',
        Boolean(task?.moves) && (() => showSolution(now, isSolved)),
      ),
      shareTool(() => ({
        hash: puzzleAddress(engine, puzzle.game).hash,
        text: coveringNote(now, task),
      })),
    ],
    next: isSolved || task?.moves === 0 ? continueButton(() => goOn(now)) : undefined,
    advice: advice && {
      text: advice,
      diagram: attempt.hint === 'idea' ? hint?.idea : undefined,
      dismiss: () => ({ attempt: cleared(attempt) }),
    },
    awaited: isThinking && movesLeft ? defence(now, movesLeft) : solution,
    movesLeft,
  };
}
