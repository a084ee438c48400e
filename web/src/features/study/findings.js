// A review's findings, in words.

import { DRAW, O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { cellName, forcedWinPhrase, playerName, resultPhrase } from '../../model/labels.js';
import { playerIn } from '../../model/outside.js';
import { sharedLength } from '../../model/tree.js';
import { phrase, say, sentences } from '../../ui/words.js';

/**
 * @import { Position } from '../../engine/rules.js'
 * @import { Phrase } from '../../ui/words.js'
 * @import { Studying } from './index.js'
 * @import { Mistake, Review } from './review.js'
 * @import { Verdict } from './verdict.js'
 */

const CLEAR_LEAD = 150;
const BETTER = /** @type {const} */ ({
  win: 'betterWin',
  draw: 'betterDraw',
  loss: 'betterGuess',
  '': 'betterHolds',
});

/** @param {Studying} studying @param {Position} position @param {Mistake} mistake */
export function blame({ game, played }, position, { step, mover, kind }) {
  const move = phrase(mover === playerIn(played) ? 'yourMoveNumber' : 'theirMoveNumber', {
    n: step + 1,
    cell: cellName(position, game.moves[step]),
    name: playerName(game, mover),
  });
  return phrase(kind, { move });
}

/**
 * @param {Studying} studying
 * @param {Position} position
 * @param {Verdict} verdict
 * @returns {Phrase}
 */
function standing({ game, played }, { result, movers }, { review: { results, leads }, length }) {
  const step = movers.length;
  if (result) return resultPhrase(game, result);
  if (game.resigned && step === game.moves.length)
    return phrase('resigned', { name: playerName(game, game.resigned) });
  if (results[step] === DRAW) return phrase('isDrawn');
  if (results[step]) return forcedWinPhrase(game, playerIn(played), results[step], length);
  if (leads[step] === undefined) return [];
  if (Math.abs(leads[step]) < CLEAR_LEAD) return phrase('looksEven');
  const leader = leads[step] > 0 ? X : O;
  const word = leader === playerIn(played) ? 'youLookAhead' : 'looksAhead';
  return phrase(word, { name: playerName(game, leader) });
}

/** @param {Position} position @param {Review} review @param {Mistake} mistake */
function advice(position, { progress, decisive }, mistake) {
  const { better, kind } = mistake;
  if (!better)
    return progress === 1 && phrase(mistake === decisive ? 'noBetterAtAll' : 'noBetterHere');
  const cell = cellName(position, better.cell);
  if (kind === 'slowerWin') return phrase('betterSooner', { cell });
  return phrase(better.isGuess ? 'betterGuess' : BETTER[better.value], { cell });
}

/** For a game with no mistake to show. @param {Studying} studying @param {Review} review */
function summary({ game }, { results }) {
  const [result] = results.slice(game.opening ?? 0);
  if (result === X || result === O)
    return phrase('lostFromStart', { mark: result === X ? 'O' : 'X' });
  return phrase(results.every(Boolean) ? 'flawless' : 'nothingFound');
}

/**
 * A move that is tried in the place of a missed win is told whether it wins.
 * @param {Studying} studying
 * @param {Review} review
 * @param {number[]} moves  They leave the game.
 * @param {number} [result]  Of those moves, if it is proven.
 */
export function variationLead({ game }, { mistakes }, moves, result) {
  const step = sharedLength(moves, game.moves);
  const missed = mistakes.find((each) => each.step === step && each.better?.value === 'win');
  if (!missed || !result || moves.length > step + 1) return say('notPlayed');
  return say(result === missed.mover ? 'answerWins' : 'answerFails');
}

/**
 * @param {Studying} studying
 * @param {Position} position
 * @param {Verdict} verdict
 * @returns {{ lead?: Phrase, rest: Phrase }} The lead stands out.
 */
export function findings(studying, position, verdict) {
  const { review, mistake, win } = verdict;
  const step = position.movers.length;
  const stands = standing(studying, position, verdict);
  if (win?.cells.length) return { rest: sentences(stands, say('ghostsShow')) };
  if (mistake) {
    const isLost = review.results[step] === otherMark(mistake.mover);
    const rest = sentences(
      // On a small board the mistake and its cure say enough.
      isLost && !position.isSmall && stands,
      isLost && verdict.better === 'asked' && say('winInstead'),
      verdict.isAsking && say('findIt'),
      verdict.better === 'told' && advice(position, review, mistake),
    );
    return { lead: blame(studying, position, mistake), rest };
  }
  const isSummary = step === studying.game.moves.length && review.progress === 1;
  return { rest: sentences(stands, isSummary && !review.decisive && summary(studying, review)) };
}
