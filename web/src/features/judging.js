// A position in which the engine judges each move, as in a puzzle. A wrong move is taken back.

import { gameOf } from '../engine/rules.js';
import { MARK_LETTERS, otherMark } from '../games/marks.js';
import { cellName } from '../model/labels.js';
import { roundOf, undo } from '../model/round.js';
import { phrase, say, sentences } from '../ui/words.js';
import { ghostsOf, REPLY_PAUSE_MS } from './parts.js';

/**
 * @import { BoardView } from '../board/cells.js'
 * @import { Reply } from '../engine/engine.js'
 * @import { Game, Position, Rules } from '../engine/rules.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Round } from '../model/round.js'
 * @import { Word } from '../ui/words.js'
 * @typedef {{ judgement: Word, cells: number[] }} Miss  A wrong move, and its answer.
 */

/** @param {Game} game @param {number} side @returns {Round} */
export const judgedRound = (game, side) => ({ ...roundOf(game), opponent: 'expert', side });

/**
 * Of a win, counting one that is being judged. In a defence it is 0.
 * @param {{ moves: number }} task
 * @param {Game} start
 * @param {Round} round
 */
export const movesLeftIn = (task, start, round) =>
  Math.max(task.moves - Math.floor((round.moves.length - start.moves.length) / 2), 0);

/** @param {Round} round @param {number} movesLeft @returns {Job} */
export const judgingJob = (round, movesLeft) => ({
  task: 'reply',
  game: gameOf(round),
  details: [movesLeft],
  pauseMs: REPLY_PAUSE_MS,
});

/** @param {Round} round @param {Reply} reply @returns {Miss | undefined} */
export function missIn(round, { judgement, cell }) {
  if (judgement === 'inTime' || judgement === 'holds') return;
  return { judgement, cells: [...round.moves.slice(-1), cell].filter((each) => each >= 0) };
}

/**
 * The round at the player's turn before.
 * @param {Rules} rules
 * @param {Round} round
 * @returns {Round}
 */
export const takenBack = (rules, round) => ({ ...(undo(rules, round) ?? round), undone: [] });

/** @param {Miss} miss @param {Position} position @param {number | undefined} movesLeft */
export function missPhrase({ judgement, cells }, position, movesLeft) {
  const [cell, reply] = cells.map((each) => cellName(position, each));
  const other = MARK_LETTERS[otherMark(position.turn)];
  const late = movesLeft === 1 && judgement !== 'backfires' ? 'notAtOnce' : judgement;
  const ending = judgement === 'backfires' ? 'endsInLoss' : 'fillsBoard';
  const word = reply ? late : ending;
  return sentences(phrase(word, { cell, reply, other, n: movesLeft }), say('tryAnother'));
}

/**
 * @param {Rules} rules
 * @param {Round} round
 * @param {Miss | undefined} miss
 * @returns {Partial<BoardView>}
 */
export function missDecorations(rules, round, miss) {
  const ghosts = ghostsOf(rules, round, miss?.cells, 'tried');
  return { ghosts: ghosts && { ...ghosts, areSmall: true } };
}
