// The page's list of games, in the order of their cards. core/games/list.h is the other list.
import { classic } from './classic.js';
import { exact } from './exact.js';
import { five } from './five.js';
import { ultimate } from './ultimate.js';
import { vanishing } from './vanishing.js';

/**
 * @import { Board, Position } from '../engine/engine.js'
 * @import { Decorations, GameKind } from './game.js'
 */

/** @type {GameKind[]} Where two of them play a board, the later one has it. */
export const GAMES = [classic, vanishing, ultimate, five, exact];

/** @param {Board} board */
export const kindOf = (board) => GAMES.findLast((game) => game.plays(board)) ?? classic;

/** @param {Position} position @returns {Decorations} */
export const decorationsOf = (position) => kindOf(position).decorations?.(position) ?? {};
