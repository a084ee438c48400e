// Opens an address in Analysis.
import { gameAt } from '../../model/addresses.js';
import { readKeys } from '../../model/link-text.js';
import { withKept } from '../../model/recent.js';
import { roundOf, stepTo } from '../../model/round.js';
import { complete } from '../feature.js';
import { addressOf, branch, opened } from './actions.js';
import { analysis } from './index.js';
import { analysisScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Screen } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @type {Screen<Own>['open']} */
function open(state, { hash, memo }) {
  const { engine, match, recent, time } = state;
  const blank = { round: roundOf({ ...match.round, moves: [] }) };
  const game = gameAt(engine, { hash }) ?? blank;
  if ('cause' in game) return game;
  const whole = { ...game.round, opponent: /** @type {const} */ ('friend') };
  const step = readKeys(hash).get('analysis');
  const shown = /^\d+$/.test(step ?? '') ? Math.max(Number(step), whole.opening ?? 0) : Infinity;
  const analysing = { ...opened(state, stepTo(whole, shown)), draft: memo?.draft };
  if (memo?.cell !== undefined) return branch({ ...state, analysing }, memo.cell) ?? { analysing };
  // A game that arrives as a plain link is one of the recent games.
  const isNews = step === undefined && !memo;
  return {
    analysing,
    recent: isNews ? withKept(recent, { kind: 'trial', round: whole }, time) : recent,
  };
}

complete(analysis, {
  open,
  addressOf: (state) => ({
    ...addressOf(state),
    identity: `analysis ${state.analysing.round.seed}`,
  }),
  derive: analysisScene,
  mount,
});
