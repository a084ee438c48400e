// The bot's board: a game against the learner, a lost game replayed, or the position of a fault.
import { after, O, X } from '../../engine/engine.js';
import { MARK_LETTERS } from '../../model/labels.js';
import { endingOf, otherMark, roundOf } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { stepTools, tool } from '../parts.js';
import { decidingMove, EMPTY_GAME } from './trials.js';

/**
 * @import { Position } from '../../engine/engine.js'
 * @import { Change, Now, Scene } from '../feature.js'
 * @import { Bench, Own } from './index.js'
 * @import { BotGame, Report } from './trials.js'
 */

/** @param {Now<Own>} now @param {Partial<Bench>} changes @returns {Change<Own>} */
export const withBench = ({ bench }, changes) => ({
  bench: { ...bench, ...changes },
  notice: undefined,
});

/** A fault puts its position on the board. @param {Now<Own>} now @param {Report} report */
export function withReport(now, report) {
  const game = report.fault?.game;
  const shown = game && { shown: { game, side: now.engine.replay(game).turn }, replay: undefined };
  return withBench(now, { report, ...shown });
}

/** It opens on the deciding move. @param {Now<Own>} now @param {BotGame} lost */
export function replay(now, lost) {
  const deciding = decidingMove(now.engine, lost);
  return withBench(now, { shown: lost, replay: { ...deciding, shown: deciding.step + 1 } });
}

/** @param {Now<Own>} now @param {number} cell @returns {Change<Own> | undefined} */
export function move(now, cell) {
  const { game, side } = now.bench.shown;
  if (now.engine.replay(after(game, cell)).refusal) return;
  return withBench(now, { shown: { game: after(game, cell), side } });
}

/** Whether the bot has passed Run, and is there to be played. @param {Bench} bench */
export const isReady = ({ report }) => Boolean(report?.proof && !report.fault);

/** @param {Bench} bench @param {Position} position */
function headlineOf(bench, { turn, result }) {
  const { side } = bench.shown;
  if (bench.report?.fault) return phrase('botWentWrong');
  if (!isReady(bench)) return phrase(bench.report ? 'botRunning' : 'pressRun');
  if (!result) return phrase(turn === side ? 'botThinks' : 'yourTurn');
  return phrase(result === side ? 'botWon' : result === otherMark(side) ? 'youWon' : 'drawn');
}

/** @param {Now<Own>} now */
const playTools = (now) =>
  [X, O].map((mark) => {
    const shown = { game: EMPTY_GAME, side: otherMark(mark) };
    const press = isReady(now.bench) && (() => withBench(now, { shown, replay: undefined }));
    return {
      ...tool(`play-as${mark}`, 'playAsMark', 'new', press),
      label: say('playAsMark', { mark: MARK_LETTERS[mark] }),
    };
  });

/** @param {Now<Own>} now @param {NonNullable<Bench['replay']>} replayed @returns {Scene<Own>} */
function replayScene(now, replayed) {
  const { game } = now.bench.shown;
  const round = roundOf({ ...game, moves: game.moves.slice(0, replayed.shown) });
  const position = now.engine.read(round);
  const isDeciding = replayed.shown === replayed.step + 1;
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
        withBench(now, { replay: { ...replayed, shown } }),
      ),
      ...playTools(now),
    ],
    layout: 'with-panel learning',
  };
}

/** @param {Now<Own>} now @returns {Scene<Own>} */
export function botScene(now) {
  const { bench, engine } = now;
  if (bench.replay) return replayScene(now, bench.replay);
  const { game, side } = bench.shown;
  const position = engine.read(game);
  const canMove = isReady(bench) && position.turn === otherMark(side);
  return {
    round: roundOf(game),
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: game.moves.at(-1),
      ending: endingOf(position.result, otherMark(side)),
      showsNames: true,
    },
    pressCell: (cell) => (canMove ? move(now, cell) : undefined),
    status: { headline: headlineOf(bench, position), mark: position.result || position.turn },
    tools: playTools(now),
    layout: 'with-panel learning',
  };
}
