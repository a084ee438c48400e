// A class's bots, each in a sandbox of its own: first against the levels, and then against each other.
import { after, DRAW, O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { startBot } from './sandbox.js';
import { BotFault, EMPTY_GAME, Examiner } from './trials.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { BotGame, Report } from './trials.js'
 *
 * @typedef {object} Entrant
 * @property {string} name  Of its file.
 * @property {string} code
 * @property {Report} [report]  One with a fault forfeits every game that is left.
 * @property {(BotGame & { rival: Entrant, result: number })[]} games  Against the others.
 */

export const MOST_ENTRANTS = 40;

/** Wins, draws and losses. @param {Entrant} entrant */
export const scoreOf = ({ games }) =>
  [
    games.filter(({ result, side }) => result === side),
    games.filter(({ result }) => result === DRAW),
    games.filter(({ result, side }) => result !== side && result !== DRAW),
  ].map(({ length }) => length);

/**
 * @param {Engine} engine
 * @param {Entrant[]} entrants  It fills in their reports and their games.
 * @param {(share: number) => void} onProgress  The last call, unless it is stopped, has 1.
 * @returns {() => void} Stops it.
 */
export function runTournament(engine, entrants, onProgress) {
  /** @type {Map<Entrant, Examiner>} */
  const examiners = new Map();
  let isStopped = false;

  function stop() {
    isStopped = true;
    for (const { sandbox } of examiners.values()) sandbox.stop();
  }

  /** @param {Entrant} entrant */
  async function examine(entrant) {
    const examiner = new Examiner(
      engine,
      startBot(entrant.code, () => {}),
    );
    examiners.set(entrant, examiner);
    await examiner.run((report) => {
      if (!isStopped) entrant.report = report;
    });
    if (entrant.report?.fault) examiner.sandbox.stop();
  }

  /** If both have forfeited already, both lose. @param {Entrant[]} pair  X first. */
  async function play(pair) {
    let game = EMPTY_GAME;
    const areOut = () => pair.map(({ report }) => Boolean(report?.fault));
    for (let turn = X; turn && !areOut().includes(true); { turn } = engine.replay(game)) {
      const mover = pair[turn - 1];
      try {
        game = after(game, await /** @type {Examiner} */ (examiners.get(mover)).recall(game));
      } catch (error) {
        if (!(error instanceof BotFault)) throw error;
        if (isStopped) return;
        mover.report = { tallies: [], ...mover.report, fault: error.fault };
      }
    }
    const result = engine.replay(game).result || areOut().indexOf(false) + 1;
    for (const side of [X, O])
      pair[side - 1].games.push({ game, side, result, rival: pair[otherMark(side) - 1] });
  }

  async function run() {
    const total = 2 * entrants.length;
    for (const [index, entrant] of entrants.entries()) {
      await examine(entrant);
      if (isStopped) return;
      onProgress((index + 1) / total);
    }
    for (const [index, entrant] of entrants.entries()) {
      for (const rival of entrants)
        if (rival !== entrant && !isStopped) await play([entrant, rival]);
      // Remembered answers need no worker, so the page would otherwise get no turn.
      await new Promise((resolve) => setTimeout(resolve));
      if (isStopped) return;
      onProgress((entrants.length + index + 1) / total);
    }
    stop();
  }

  for (const entrant of entrants) Object.assign(entrant, { report: undefined, games: [] });
  run();
  return stop;
}
