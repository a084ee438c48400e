// Review and Analysis: a game as it was played, with the verdict on it and whatever is tried on it.

import { addressOf, open } from './address.js';
import { entrance } from './entrance.js';
import { studyScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Played } from '../../model/outside.js'
 * @import { Opponent, Round } from '../../model/round.js'
 * @import { Study } from '../../model/study.js'
 * @import { Feature, WithEngine } from '../feature.js'
 * @import { Draft } from './draft.js'
 * @import { Details } from './scene.js'
 * @import { Effort } from './search.js'
 *
 * @typedef {object} Studying
 * @property {Played} played  As the address tells it.
 * @property {Round} game  The same with the seed of its study, and its record. Nothing changes it.
 * @property {number} result  By the record, or else by the board.
 * @property {{ isAssumed: boolean, unplayed: string }} rule  `unplayed` names one that is not ours.
 * @property {TreeNode[]} nodes  Until the study is stored.
 * @property {Round} [line]  On the board, with the moves to come as undone. Until the player
 *   chooses one, the board follows the verdict.
 * @property {'review' | 'analysis'} door  The way that the player came in.
 * @property {'verdict' | 'moves' | 'lines'} tab
 * @property {Effort} effort
 * @property {Opponent} [sparring]  The level that Try again plays, if one was chosen.
 * @property {{ askedAt: number }} [showsWin]  Hiding the win goes back to the step that it was asked at.
 * @property {number} [previewed]  Which of the engine's lines is shown on the board.
 * @property {Draft} [draft]
 *
 * @typedef {WithEngine & { studies: Study[], studying: Studying }} Own
 */

/** @type {Feature<Own, Details>} */
export const study = {
  ...entrance,
  screen: { ...entrance.screen, open, addressOf, derive: studyScene },
  mount,
};
