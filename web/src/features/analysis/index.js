// Analysis: a board on which any move may be tried, with the engine's view of each position.
import { gameAt } from '../../game/addresses.js';
import { hasGame } from '../../game/link.js';
import { readKeys } from '../../game/link-text.js';
import { withKept } from '../../game/recent.js';
import { LEVELS, roundOf, stepTo } from '../../game/round.js';
import { STUDIES_FORMAT } from '../../game/study.js';
import { addressOf, branch, opened } from './actions.js';
import { analysisScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../game/round.js'
 * @import { Feature, Screen } from '../feature.js'
 * @import { Draft } from './draft.js'
 * @import { Details } from './scene.js'
 * @import { Effort } from './search.js'
 * @import { Study } from '../../game/study.js'
 *
 * @typedef {object} Analysing
 * @property {Round} round  The line on the board. Its undone moves are those still to come.
 * @property {TreeNode[]} nodes  Until the study is stored.
 * @property {Effort} effort
 * @property {number} [previewed]  Which of the engine's lines is shown on the board.
 * @property {Draft} [draft]
 *
 * @typedef {{ studies: Study[], analysing: Analysing, isHidden?: boolean }} Own
 */

/** @type {Screen<Own>['open']} */
function open(now, { hash, memo }) {
  const { engine, match, recent, time } = now;
  const blank = { round: roundOf({ ...match.round, moves: [] }) };
  const game = gameAt(engine, { hash }) ?? blank;
  if ('cause' in game) return game;
  const whole = { ...game.round, opponent: /** @type {const} */ ('friend') };
  const step = readKeys(hash).get('analysis');
  const shown = /^\d+$/.test(step ?? '') ? Math.max(Number(step), whole.opening ?? 0) : Infinity;
  const analysing = { ...opened(now, stepTo(whole, shown)), draft: memo?.draft };
  if (memo?.cell !== undefined) return branch({ ...now, analysing }, memo.cell) ?? { analysing };
  // A game that arrives as a plain link is one of the recent games.
  const isNews = step === undefined && !memo;
  return {
    analysing,
    recent: isNews ? withKept(recent, { kind: 'trial', round: whole }, time) : recent,
  };
}

/** @type {Feature<Own, Details>} */
export const analysis = {
  initial: { studies: [] },
  formats: { studies: STUDIES_FORMAT },
  screen: {
    place: 'play',
    needsWholeEngine: true, // to read the record
    claims: (keys) =>
      keys.has('analysis') || (hasGame(keys) && !LEVELS.some((level) => level === keys.get('vs'))),
    open,
    addressOf: (now) => ({ ...addressOf(now), identity: `analysis ${now.analysing.round.seed}` }),
    derive: analysisScene,
  },
  mount,
};
