// Finds the game that a board belongs to.
import { classic } from './classic.js';
import * as listed from './list.js';

/**
 * @import { Board, Position } from '../engine/rules.js'
 * @import { Decorations, GameKind } from './game.js'
 */

/** @type {GameKind[]} */
export const GAMES = Object.values(listed).sort((one, other) => one.order - other.order);

/** @param {Board} board */
export const kindOf = (board) => GAMES.findLast((game) => game.plays(board)) ?? classic;

/** The game whose card a board comes under. @param {Board} board */
export const cardOf = (board) => kindOf(board).family ?? kindOf(board);

/** @param {Position} position @returns {Decorations} */
export const decorationsOf = (position) => kindOf(position).decorations?.(position) ?? {};
