// Write a bot, the last chapter of How it's coded: the learner's own function, put to the test.

import { BOT_FORMAT, FIRST_PROGRAM } from './format.js';

/**
 * @import { Feature } from '../feature.js'
 * @import { Program } from './format.js'
 * @import { BotGame, Report } from './trials.js'
 *
 * @typedef {object} TestRun  What has come of the last Run.
 * @property {BotGame} shown  A game against the learner, or one that is being replayed.
 * @property {{ shown: number, step: number, better: number }} [replay]  How many moves are on the
 *   board, and which one decided the game.
 * @property {Report} [report]  There is none before Run is pressed.
 * @property {string} [code]  That it is about.
 * @property {string[]} [printed]
 *
 * @typedef {{ program: Program, testRun: TestRun }} Own
 */

/** @type {Feature<Own>} */
export const bot = {
  initial: { program: FIRST_PROGRAM },
  formats: { program: BOT_FORMAT },
  screen: {
    place: 'learn',
    comesLater: true,
    claims: (keys) => keys.get('learn') === 'bot' && !keys.has('embed'),
  },
};
