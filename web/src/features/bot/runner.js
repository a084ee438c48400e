// The bot's worker lives from Run until the screen is left. What it answers goes into the state.
import { O } from '../../engine/rules.js';
import { REPLY_PAUSE_MS } from '../parts.js';
import { startBot } from './sandbox.js';
import { move, withReport, withTestRun } from './scene.js';
import { BotFault, EMPTY_GAME, Examiner } from './trials.js';

/**
 * @import { Act, Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { BotGame } from './trials.js'
 */

/** @param {Act<Own>} act */
export function createRunner(act) {
  /** @type {Examiner | undefined} */
  let examiner;
  /** @type {BotGame | undefined} The latest game in which it was asked to move. */
  let asked;
  let answered = Promise.resolve();

  /**
   * Ignores what comes from a worker that has been replaced.
   * @param {Examiner | undefined} source
   * @param {(state: State<Own>) => Change<Own> | undefined} action
   */
  const tell = (source, action) => source === examiner && act(action);

  /** @param {Examiner} source @param {BotGame} shown */
  async function answer(source, shown) {
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, REPLY_PAUSE_MS));
      const [cell] = await Promise.all([source.moveIn(shown.game), pause]);
      tell(source, (state) => (state.testRun.shown === shown ? move(state, cell) : undefined));
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      tell(source, (state) =>
        withReport(state, { tallies: [], ...state.testRun.report, fault: error.fault }),
      );
    }
  }

  return {
    /** @param {State<Own>} state */
    run({ engine, program }) {
      examiner?.sandbox.stop();
      const sandbox = startBot(program.code, (printed) =>
        tell(source, (state) => withTestRun(state, { printed })),
      );
      const source = new Examiner(engine, sandbox);
      examiner = source;
      act(() => ({
        testRun: {
          shown: { game: EMPTY_GAME, side: O },
          report: { tallies: [] },
          code: program.code,
        },
      }));
      source.run((report) => {
        if (report.fault) sandbox.stop();
        tell(source, (state) => withReport(state, report));
      });
    },
    stop: () => examiner?.sandbox.stop(),
    end() {
      examiner?.sandbox.stop();
      examiner = undefined;
    },
    /**
     * With the bot to move. If the screen was left since Run, it starts again.
     * @param {State<Own>} state
     */
    ask({ engine, testRun: { shown, code = '' } }) {
      if (!examiner) asked = undefined;
      examiner ??= new Examiner(
        engine,
        startBot(code, () => {}),
      );
      const source = examiner;
      if (shown !== asked) answered = answered.then(() => answer(source, shown));
      asked = shown;
    },
  };
}
