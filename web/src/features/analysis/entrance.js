// Analysis: a board on which any move may be tried, with the engine's view of each position.
import { hasGame } from '../../model/link.js';
import { LEVELS } from '../../model/round.js';
import { STUDIES_FORMAT } from '../../model/study.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Study } from '../../model/study.js'
 * @import { Feature } from '../feature.js'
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
 * @typedef {{ studies: Study[], analysing: Analysing, isHidden?: boolean }} Own
 */

/** @type {Feature<Own, Details>} */
export const analysis = {
  initial: { studies: [] },
  formats: { studies: STUDIES_FORMAT },
  screen: {
    place: 'play',
    comesLater: true,
    claims: (keys) =>
      keys.has('analysis') || (hasGame(keys) && !LEVELS.some((level) => level === keys.get('vs'))),
  },
};
