// What came of Run, in words and in a table.
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { MOVE_SECONDS } from './sandbox.js';
import { RIVALS } from './trials.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { TestRun } from './index.js'
 * @import { BotGame, Fault, Proof, Report, Tally } from './trials.js'
 */

/** @param {Engine} engine @param {Fault} fault */
export function faultText(engine, { cause, text, line, quote, refusal, isAtStart, game }) {
  const { names, turn } = engine.read(game);
  const problem = say(cause, {
    text,
    line,
    quote,
    n: MOVE_SECONDS,
    cause: refusal && say(refusal),
  });
  if (cause === 'botStopped' || isAtStart) return problem;
  const moves = game.moves.map((cell) => names[cell]).join(' ');
  return `${problem} ${say(moves ? 'botWasAfter' : 'botWasFirst', { moves, mark: MARK_LETTERS[turn] })}`;
}

/** @param {Proof} proof */
function proofText({ lines, beaten, isFickle }) {
  if (isFickle) return say('botFickle');
  return beaten ? say('botBeaten') : say('botUnbeatable', { n: lines });
}

/**
 * What has just happened.
 * @param {Engine} engine
 * @param {TestRun} testRun
 * @param {boolean} isStale
 */
export function remarkOn(engine, { report, replay, shown: { game, side } }, isStale) {
  if (replay) {
    const { step, better: saving, title = '' } = replay;
    if (step === undefined || saving === undefined) return title;
    const { names } = engine.read(game);
    const [cell, better] = [names[game.moves[step]], names[saving]];
    return `${title} ${say('botSlipped', { mark: MARK_LETTERS[side], move: step + 1, cell, better })}`;
  }
  if (!report) return say('botTry');
  if (isStale && (report.fault || report.proof)) return say('botChanged');
  if (report.fault) return faultText(engine, report.fault);
  if (report.proof) return proofText(report.proof);
  const level = RIVALS[report.tallies.length];
  return level ? say('botPlays', { level: say(level) }) : say('botProving');
}

/** @param {Report | undefined} report @param {(lost: BotGame) => void} replay */
export function drawReport(report, replay) {
  /** @param {Tally['level']} level @param {BotGame[]} lost */
  function replayList(level, lost) {
    const names = lost.map(({ side }, index) =>
      say('lossAs', { n: index + 1, mark: MARK_LETTERS[side] }),
    );
    const options = ['…', ...names].map((name) => create('option', {}, name));
    const label = say('replayLoss', { level: say(level) });
    const list = /** @type {HTMLSelectElement} */ (
      create('select', { 'aria-label': label }, ...options)
    );
    list.onchange = () => {
      for (const other of byId('tallies').querySelectorAll('select'))
        if (other !== list) other.selectedIndex = 0;
      if (list.selectedIndex > 0) replay(lost[list.selectedIndex - 1]);
    };
    return list;
  }
  /** @param {Tally} tally */
  const rowOf = ({ level, wins, draws, lost }) =>
    create(
      'tr',
      {},
      create('th', { scope: 'row' }, say(level)),
      ...[wins, draws, lost.length].map((count) => create('td', {}, `${count}`)),
      create('td', {}, lost.length > 0 ? replayList(level, lost) : ''),
    );
  byId('tallies').replaceChildren(...(report?.tallies.map(rowOf) ?? []));
  const beaten = report?.proof?.beaten;
  byId('bot-beaten').onclick = () => beaten && replay(beaten);
  show({ 'bot-results': report?.tallies.length, 'bot-beaten': beaten });
}
