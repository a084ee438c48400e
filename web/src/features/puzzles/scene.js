// What a puzzle shows: the task, the solution step by step, or the result.

import { after } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { puzzleAddress } from '../../model/addresses.js';
import { cellName, goalName, isPlain } from '../../model/labels.js';
import { phrase, say, sentences } from '../../ui/words.js';
import { judgedRound, judgingJob, missDecorations, missPhrase, movesLeftIn } from '../judging.js';
import {
  agesIn,
  continueButton,
  hintTool,
  positionOf,
  shareTool,
  stepTools,
  tool,
  undoTool,
} from '../parts.js';
import { refusalOf, situationIn } from '../situation.js';
import {
  askForHint,
  backToResult,
  cleared,
  isFinished,
  lineOf,
  openPuzzle,
  showSolution,
  startAgain,
  takeReply,
  tryMove,
  undoMove,
} from './attempt.js';
import { anotherLike, dueToday, leftOver } from './collection.js';
import { coveringNote, isEmpty, remarkOnResult, taskText, triesText } from './labels.js';
import { entryOf, localDate, wouldCount } from './progress.js';
import { solutionOf } from './solution.js';

/**
 * @import { Ask, Queue } from '../../engine/answers.js'
 * @import { Task } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Phrase } from '../../ui/words.js'
 * @import { Button, State, Scene } from '../feature.js'
 * @import { Attempt } from './attempt.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Details
 * @property {number} [movesLeft]  Counting one that is being judged.
 * @property {boolean} [isResult]
 * @property {Button<Own>} [beside]  The plain button beside the blue one.
 * @property {Phrase} [keyMove]  What makes the first move work, while the solution is on show.
 *
 * @typedef {Omit<Scene<Own>, 'pressCell' | 'layout'> & Partial<Scene<Own>> & Details} Stage
 */

/**
 * @param {Attempt} attempt
 * @param {Position} position
 * @param {Task | undefined} task  From there.
 */
function hintPhrase({ hint }, position, task) {
  if (!task) return phrase('looking');
  if (hint === 'cell') return phrase('playCell', { cell: cellName(position, task.cell) });
  const other = MARK_LETTERS[otherMark(position.turn)];
  const lit = task.concerned.length > 0 && say('seeLit');
  return sentences(say(`${task.idea}Hint`, { other }), lit, say('hintAgain'));
}

/** @param {State<Own>} state @param {Task | undefined} task @returns {Button<Own>} */
function wayOn(state, task) {
  const { engine, progress, attempt, time } = state;
  const { back, puzzle } = attempt;
  if (back) return continueButton(() => ({ go: back }));
  const like = { length: task?.moves, ...puzzle };
  const press = () => openPuzzle(state, anotherLike(engine, progress, like, localDate(time).day));
  return { id: 'another', label: say('another'), press };
}

/**
 * The way to a day that can still count: yesterday while it is left open, and from a past day, today.
 * @param {State<Own>} state
 * @returns {Button<Own> | undefined}
 */
function dayOffer(state) {
  const { engine, progress, attempt, time } = state;
  const today = localDate(time).day;
  const { day, key } = attempt.puzzle;
  if (day === undefined) return;
  const yesterdays = leftOver(engine, progress, today);
  const isYesterdays = yesterdays && yesterdays.key !== key;
  const puzzle = isYesterdays ? yesterdays : day < today && dueToday(engine, progress, today);
  if (!puzzle) return;
  const label = say(isYesterdays ? 'yesterday' : 'todays');
  return { id: 'go-day', label, press: () => openPuzzle(state, puzzle) };
}

/** @param {State<Own>} state @param {Task | undefined} task @returns {Button<Own>} */
function solutionTool(state, task) {
  const { progress, attempt, time, isEmbedded } = state;
  const press = task && !isEmpty(task) && (() => showSolution(state, 1));
  const matters = press && !isEmbedded && wouldCount(progress, attempt.puzzle, localDate(time).day);
  const question = matters ? say('solutionQuestion') : undefined;
  return { ...tool('solution', 'solution', 'review', press), question };
}

/** @param {State<Own>} state @param {Task | undefined} task */
const shareButton = (state, task) =>
  shareTool(() => {
    const { game, rung } = state.attempt.puzzle;
    return {
      hash: puzzleAddress(state.engine, game).hash,
      embeddedHash: rung ? `#puzzle=${rung}` : undefined,
      text: coveringNote(state, task),
    };
  });

/** @param {State<Own>} state */
const againTool = (state) => tool('again', 'again', 'again', () => startAgain(state));

/**
 * A game with rules of its own says the one that matters now.
 * @param {Round} round
 * @param {Position} position
 * @param {Task | undefined} task
 */
function goalText(round, position, task) {
  if (kindOf(round).situation) return position.result ? '' : situationIn(round, position);
  return say(task?.idea === 'defence' ? 'goalOfDefence' : 'goal', { goal: goalName(position) });
}

/** @param {State<Own>} state @param {Task | undefined} task @param {Ask} ask @returns {Stage} */
function taskStage(state, task, ask) {
  const { engine, attempt } = state;
  const { round, puzzle, miss } = attempt;
  const position = positionOf(state.rules, round);
  const line = lineOf(attempt);
  const movesLeft = task && movesLeftIn(task, puzzle.game, round);
  const isThinking = position.turn !== round.side;
  const canMove = !isThinking && !isEmpty(task);
  const wantsHint = canMove && attempt.hint;
  const hint = wantsHint ? ask('examine', round) : undefined;
  const advice = wantsHint
    ? hintPhrase(attempt, position, hint)
    : miss && missPhrase(miss, position, movesLeft);
  const isOnCourse = canMove && line.length > 0 && !miss;
  const isJudged = isThinking && movesLeft !== undefined;
  return {
    round,
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: line.at(-1),
      showsNames: !isPlain(position),
      numbered: agesIn(round, position),
      lit: hint?.concerned,
      picked: attempt.hint === 'cell' ? hint?.cell : undefined,
      ...missDecorations(engine, round, miss),
    },
    pressCell: (cell) =>
      canMove ? (tryMove(state, cell) ?? refusalOf(state, round, cell)) : undefined,
    status: {
      headline: [taskText(round.side, task, movesLeft)],
      subline: isOnCourse ? say('inTime') : goalText(round, position, task),
      mark: round.side,
      isThinking,
    },
    tools: [
      undoTool(line.length > 0 && (() => undoMove(state, movesLeft))),
      hintTool(canMove && (() => askForHint(state))),
      solutionTool(state, task),
      shareButton(state, task),
    ],
    offer: dayOffer(state),
    next: isEmpty(task) ? wayOn(state, task) : undefined,
    advice: advice && {
      text: advice,
      diagram: attempt.hint === 'idea' ? hint?.idea : undefined,
      dismiss: () => ({ attempt: cleared(attempt) }),
    },
    awaited: isJudged
      ? { job: judgingJob(round, movesLeft), take: (reply) => takeReply(state, reply) }
      : undefined,
    movesLeft,
  };
}

/**
 * @param {State<Own>} state
 * @param {Task} task
 * @param {number} step
 * @param {Ask} ask
 * @returns {Stage}
 */
function solutionStage(state, task, step, ask) {
  const { game, side } = state.attempt.puzzle;
  const cells = solutionOf(state.attempt.puzzle, task, ask);
  const { isSolved } = entryOf(state.progress, state.attempt.puzzle);
  const shown = cells.slice(0, step);
  const round = judgedRound(after(game, ...shown), side);
  const position = positionOf(state.rules, round);
  const values = { cell: cellName(position, task.cell), other: MARK_LETTERS[otherMark(side)] };
  return {
    round,
    board: {
      position,
      legal: [],
      lastMove: shown.at(-1),
      showsNames: !isPlain(position),
      lit: step === 1 ? task.concerned : [],
      numbered: kindOf(game).reusesCells ? [] : shown,
    },
    status: {
      headline: phrase('solution'),
      subline: step ? say('step', { move: step, n: cells.length }) : say('beforeSolution'),
      mark: position.movers.at(-1) ?? side,
    },
    tools: [
      ...stepTools(step, cells.length, (to) => showSolution(state, to)),
      againTool(state),
      shareButton(state, task),
    ],
    ...(isSolved && {
      beside: { id: 'result', label: say('toResult'), press: () => backToResult(state) },
      next: wayOn(state, task),
    }),
    keyMove: sentences(phrase('keyMove', values), phrase(`${task.idea}Key`, values)),
  };
}

/**
 * The moves that solved it: here, or else in another tab. An older release kept none.
 * @param {State<Own>} state
 * @param {Task | undefined} task
 * @param {Ask} ask
 */
function solvingLine({ engine, attempt, progress }, task, ask) {
  const { puzzle } = attempt;
  if (attempt.isWon) return lineOf(attempt);
  const { line } = entryOf(progress, puzzle);
  if (line && engine.accepts(after(puzzle.game, ...line))) return line;
  return task && !isEmpty(task) ? solutionOf(puzzle, task, ask) : [];
}

/** @param {State<Own>} state @param {Task | undefined} task @param {Ask} ask @returns {Stage} */
function resultStage(state, task, ask) {
  const { attempt, progress } = state;
  const { puzzle, back } = attempt;
  const line = solvingLine(state, task, ask);
  const round = attempt.isWon
    ? attempt.round
    : judgedRound(after(puzzle.game, ...line), puzzle.side);
  const position = positionOf(state.rules, round);
  const lastMove = line.at(-1);
  // A day's puzzle is for telling of, and any other leads on.
  const buttons = [shareButton(state, task), wayOn(state, task)];
  const [beside, next] = puzzle.day === undefined || back ? buttons : buttons.reverse();
  return {
    round,
    board: {
      position,
      legal: [],
      lastMove,
      ending: 'win',
      picked: position.result ? undefined : lastMove,
    },
    status: {
      headline: [triesText(entryOf(progress, puzzle))],
      subline: remarkOnResult(state),
      mark: round.side,
    },
    tools: [againTool(state), solutionTool(state, task)],
    offer: dayOffer(state),
    beside,
    next,
    layout: 'framed puzzle-result',
    isResult: true,
  };
}

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own> & Details} */
export function puzzleScene(state, { ask }) {
  const { puzzle, step, back } = state.attempt;
  const task = ask('examine', puzzle.game);
  const inPlay = isFinished(state) ? resultStage : taskStage;
  return {
    pressCell: () => undefined,
    back: back && (() => ({ go: back })),
    layout: 'framed',
    ...(task && step !== undefined
      ? solutionStage(state, task, step, ask)
      : inPlay(state, task, ask)),
  };
}
