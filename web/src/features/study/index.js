// Analysis: a board on which any move may be tried, with the engine's view of each position.

import { gameAt } from '../../model/addresses.js';
import { readKeys } from '../../model/link-text.js';
import { withViewed } from '../../model/recent.js';
import { roundOf, stepTo } from '../../model/round.js';
import { addressOf, branch, opened } from './actions.js';
import { entrance } from './entrance.js';
import { analysisScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Study } from '../../model/study.js'
 * @import { Feature, Screen, WithEngine } from '../feature.js'
 * @import { Draft } from './draft.js'
 * @import { Details } from './scene.js'
 * @import { Effort } from './search.js'
 *
 * @typedef {object} Analysing
 * @property {Round} round  The line on the board. Its undone moves are those still to come.
 * @property {TreeNode[]} nodes  Until the study is stored.
 * @property {Effort} effort
 * @property {number} [previewed]  Which of the engine's lines is shown on the board.
 * @property {Draft} [draft]
 *
 * @typedef {WithEngine & { studies: Study[], analysing: Analysing, isHidden?: boolean }} Own
 */

/** @type {Screen<Own>['open']} */
function open(state, { hash, memo }) {
  const { engine, match, time } = state;
  const blank = { round: roundOf({ ...match.round, moves: [] }) };
  const game = gameAt(engine, { hash }) ?? blank;
  if ('cause' in game) return game;
  const whole = { ...game.round, opponent: /** @type {const} */ ('friend') };
  const step = readKeys(hash).get('analysis');
  const shown = /^\d+$/.test(step ?? '') ? Math.max(Number(step), whole.opening ?? 0) : Infinity;
  const analysing = { ...opened(state, stepTo(whole, shown)), draft: memo?.draft };
  if (memo?.cell !== undefined) return branch({ ...state, analysing }, memo.cell) ?? { analysing };
  // A game that arrives as a plain link is listed among those that were looked at.
  const isNews = step === undefined && !memo;
  return {
    analysing,
    viewed: isNews ? withViewed(state, whole, time) : state.viewed,
  };
}

/** @type {Feature<Own, Details>} */
export const study = {
  ...entrance,
  screen: {
    ...entrance.screen,
    open,
    addressOf: (state) => ({
      ...addressOf(state),
      identity: `analysis ${state.analysing.round.seed}`,
    }),
    derive: analysisScene,
  },
  mount,
};
