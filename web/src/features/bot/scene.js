// The bot's board: a game against the learner, a lost game replayed, or the position of a fault.

import { after, O, X } from '../../engine/rules.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { endingOf, roundOf } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { stepTools, tool } from '../parts.js';
import { decidingMove, EMPTY_GAME } from './trials.js';

/**
 * @import { Position } from '../../engine/rules.js'
 * @import { Change, State, Scene } from '../feature.js'
 * @import { TestRun, Own } from './index.js'
 * @import { BotGame, Report } from './trials.js'
 */

/** @param {State<Own>} state @param {Partial<TestRun>} changes @returns {Change<Own>} */
export const withTestRun = ({ testRun }, changes) => ({
  testRun: { ...testRun, ...changes },
  notice: undefined,
});

/** A fault puts its position on the board. @param {State<Own>} state @param {Report} report */
export function withReport(state, report) {
  const game = report.fault?.game;
  const shown = game && {
    shown: { game, side: state.engine.replay(game).turn },
    replay: undefined,
  };
  return withTestRun(state, { report, ...shown });
}

/**
 * A lost game opens on its deciding move.
 * @param {State<Own>} state
 * @param {BotGame} played
 * @param {string} [title]
 */
export function replay(state, played, title) {
  const isLost = state.engine.replay(played.game).result === otherMark(played.side);
  const deciding = isLost ? decidingMove(state.engine, played) : undefined;
  const shown = deciding ? deciding.step + 1 : played.game.moves.length;
  return withTestRun(state, { shown: played, replay: { ...deciding, shown, title } });
}

/** @param {State<Own>} state @param {number} cell @returns {Change<Own> | undefined} */
export function move(state, cell) {
  const { game, side } = state.testRun.shown;
  if (!state.engine.accepts(after(game, cell))) return;
  return withTestRun(state, { shown: { game: after(game, cell), side } });
}

/** @param {TestRun} testRun */
export const isRunning = ({ report }) => Boolean(report && !report.proof && !report.fault);

/** Whether the bot has passed Run, and is there to be played. @param {TestRun} testRun */
export const isReady = ({ report }) => Boolean(report?.proof && !report.fault);

/** @param {TestRun} testRun @param {Position} position */
function headlineOf(testRun, { turn, result }) {
  const { side } = testRun.shown;
  if (testRun.report?.fault) return phrase('botWentWrong');
  if (!isReady(testRun)) return phrase(testRun.report ? 'botRunning' : 'pressRun');
  if (!result) return phrase(turn === side ? 'botThinks' : 'yourTurn');
  return phrase(result === side ? 'botWon' : result === otherMark(side) ? 'youWon' : 'drawn');
}

/** @param {State<Own>} state */
const playTools = (state) =>
  [X, O].map((mark) => {
    const shown = { game: EMPTY_GAME, side: otherMark(mark) };
    const press =
      isReady(state.testRun) && (() => withTestRun(state, { shown, replay: undefined }));
    return {
      ...tool(`play-as${mark}`, 'playAsMark', 'new', press),
      label: say('playAsMark', { mark: MARK_LETTERS[mark] }),
    };
  });

/**
 * @param {State<Own>} state
 * @param {NonNullable<TestRun['replay']>} replayed
 * @returns {Scene<Own>}
 */
function replayScene(state, replayed) {
  const { game } = state.testRun.shown;
  const round = roundOf({ ...game, moves: game.moves.slice(0, replayed.shown) });
  const position = state.engine.read(round);
  const isDeciding = replayed.shown - 1 === replayed.step;
  const n = game.moves.length;
  return {
    round,
    board: {
      position,
      legal: [],
      lastMove: round.moves.at(-1),
      ...(isDeciding && { blamed: round.moves.at(-1), picked: replayed.better }),
      numbered: round.moves,
      showsNames: true,
    },
    pressCell: () => undefined,
    status: {
      headline: phrase(replayed.shown ? 'step' : 'start', { move: replayed.shown, n }),
      mark: position.movers.at(-1) ?? X,
    },
    tools: [
      ...stepTools(replayed.shown, n, (shown) =>
        withTestRun(state, { replay: { ...replayed, shown } }),
      ),
      ...playTools(state),
    ],
    layout: 'framed learning coding',
  };
}

/** @param {State<Own>} state @returns {Scene<Own>} */
export function botScene(state) {
  const { testRun, engine } = state;
  if (testRun.replay) return replayScene(state, testRun.replay);
  const { game, side } = testRun.shown;
  const position = engine.read(game);
  const canMove = isReady(testRun) && position.turn === otherMark(side);
  return {
    round: roundOf(game),
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: game.moves.at(-1),
      ending: endingOf(position.result, otherMark(side)),
      showsNames: true,
    },
    pressCell: (cell) => (canMove ? move(state, cell) : undefined),
    status: { headline: headlineOf(testRun, position), mark: position.result || position.turn },
    tools: playTools(state),
    layout: 'framed learning coding',
  };
}
