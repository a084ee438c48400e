// Write a bot: the learner's own function, put to the test.

import { O } from '../../engine/rules.js';
import { prefer } from '../../model/preferences.js';
import { entrance } from './entrance.js';
import { botScene, isRunning } from './scene.js';
import { EMPTY_GAME } from './trials.js';
import { mount } from './view.js';

/**
 * @import { Feature, WithEngine } from '../feature.js'
 * @import { Program } from './format.js'
 * @import { BotGame, Report } from './trials.js'
 *
 * @typedef {object} TestRun  What has come of the last Run.
 * @property {BotGame} shown  A game against the learner, or one that is being replayed.
 * @property {{ shown: number, step?: number, better?: number, title?: string }} [replay]  How many
 *   moves are on the board, and which one lost the game. A tournament's game has a title.
 * @property {Report} [report]  There is none before Run is pressed.
 * @property {string} [code]  That it is about.
 * @property {string[]} [printed]
 *
 * @typedef {WithEngine & { program: Program, testRun: TestRun }} Own
 */

/** @type {Feature<Own>} */
export const bot = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open: (state) => ({
      testRun:
        state.testRun && !isRunning(state.testRun)
          ? state.testRun
          : { shown: { game: EMPTY_GAME, side: O } },
      ...prefer(state, { learn: 'bot' }),
    }),
    addressOf: () => ({ hash: '#learn=bot', identity: 'learn' }),
    derive: botScene,
  },
  mount,
};
