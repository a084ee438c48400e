// A review's findings, in words.

import { DRAW, O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { cellName, forcedWinPhrase, playerName, resultPhrase } from '../../model/labels.js';
import { allMoves } from '../../model/round.js';
import { phrase, say, sentences } from '../../ui/words.js';

/**
 * @import { Phrase } from '../../ui/words.js'
 * @import { Scene } from '../feature.js'
 * @import { Mistake } from './review.js'
 * @import { Details } from './scene.js'
 * @typedef {Pick<Scene, 'round' | 'board'> & Details} Shown
 */

const CLEAR_LEAD = 150;
const BETTER = /** @type {const} */ ({
  win: 'betterWin',
  draw: 'betterDraw',
  loss: 'betterGuess',
  '': 'betterHolds',
});

/** @param {Shown} shown @param {Mistake} mistake */
export function blame({ round, board, player }, { step, mover, kind }) {
  const move = phrase(mover === player ? 'yourMoveNumber' : 'theirMoveNumber', {
    n: step + 1,
    cell: cellName(board.position, allMoves(round)[step]),
    name: playerName(round, mover),
  });
  return phrase(kind, { move });
}

/** @param {Shown} shown @returns {Phrase} */
function standing({ round, board, player, length, review: { results, leads } }) {
  const step = round.moves.length;
  if (board.position.result) return resultPhrase(round, board.position.result);
  if (results[step] === DRAW) return phrase('isDrawn');
  if (results[step]) return forcedWinPhrase(round, player, results[step], length);
  if (leads[step] === undefined) return [];
  const name = playerName(round, leads[step] > 0 ? X : O);
  return phrase(Math.abs(leads[step]) < CLEAR_LEAD ? 'looksEven' : 'looksAhead', { name });
}

/** @param {Shown} shown @param {Mistake} mistake */
function advice({ board, review, hidesBetter }, { better, kind }) {
  if (hidesBetter) return phrase('findIt');
  if (!better) return kind === 'turnedGame' && review.progress === 1 ? phrase('perhapsLost') : [];
  const cell = cellName(board.position, better.cell);
  if (kind === 'slowerWin') return phrase('betterSooner', { cell });
  return phrase(kind === 'biggestDrop' && !better.value ? 'betterGuess' : BETTER[better.value], {
    cell,
  });
}

/** @param {Shown} shown @returns {{ verdict?: Phrase, rest: Phrase }} The verdict stands out. */
export function findings(shown) {
  const { review, mistake, round, showsWin, line } = shown;
  if (showsWin && line?.cells.length)
    return {
      rest: sentences(standing(shown), say('ghostsShow')),
    };
  if (mistake) {
    const isLosing = review.results[round.moves.length] === otherMark(mistake.mover);
    const rest = sentences(isLosing && standing(shown), advice(shown, mistake));
    return { verdict: blame(shown, mistake), rest };
  }
  const isSummary = round.undone.length === 0 && review.progress === 1 && !review.decisive;
  const summary = say(review.results.every(Boolean) ? 'flawless' : 'nothingFound');
  return { rest: sentences(standing(shown), isSummary && summary) };
}
