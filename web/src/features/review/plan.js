// Plans a review, and draws its conclusions from the engine's answers so far. It is run again for
// each new answer: a quick look at every position, from the end backwards, and then long looks where
// the game turned.
import { DRAW } from '../../engine/engine.js';
import { Inquiry } from './inquiry.js';

/**
 * @import { Mistake } from './inquiry.js'
 * @import { Game, Outcome } from '../../engine/engine.js'
 * @import { Ask } from '../../engine/answers.js'
 *
 * @typedef {object} Review
 * @property {number[]} results  By step: X, O or DRAW under best play, or 0 if that is not proven.
 * @property {number[]} leads  By step: X's lead by estimate, where there is one.
 * @property {Mistake[]} mistakes  The player's own first.
 * @property {Mistake} [decisive]
 * @property {number} progress  1 when it has finished.
 */

const MOST_OTHER_MISTAKES = 2;

/**
 * In a won game, the last move before which the loser could still hold. A move that has no better
 * one is not to blame, and the search goes further back.
 * @param {Inquiry} inquiry
 * @param {number[]} steps  The latest first.
 * @param {number} winner
 */
function findLosingMove(inquiry, steps, winner) {
  const own = steps.filter((step) => inquiry.moverAt(step) !== winner);
  for (const step of own) {
    const mistake = inquiry.mistakeAt(step) && inquiry.examine(step);
    if (!mistake) continue;
    if (mistake.better || inquiry.isWaiting) return mistake;
    for (const earlier of [step - 1, step - 2]) inquiry.lookThoroughly(earlier);
    if (step >= 2 && inquiry.mistakeAt(step - 2)) continue;
    const drop = inquiry.biggestDrop(
      own.filter((each) => each < step),
      1,
    );
    return drop?.better ? drop : mistake;
  }
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {number} player  The mark of whoever is reviewing, or 0 for both.
 * @param {Ask} ask
 * @returns {Review}
 */
export function reviewOf(game, outcome, player, ask) {
  const { result } = outcome;
  const inquiry = new Inquiry(game, outcome, ask);
  const { results, leads } = inquiry;
  const last = game.moves.length;
  inquiry.prove(last, result);
  const reached = inquiry.lookQuickly();
  inquiry.isWaiting = reached > 0;

  const steps = [...game.moves.keys()].slice(reached).reverse();
  /** @param {number} step */
  const isOwn = (step) => Number(inquiry.moverAt(step) === player);
  const ownFirst = [...steps].sort((one, other) => isOwn(other) - isOwn(one));
  const isWon = results[last] > 0 && results[last] !== DRAW;
  const losing = isWon ? findLosingMove(inquiry, steps, results[last]) : undefined;

  if (result && losing?.kind === 'allowedWin') losing.kind = 'lostGame';
  const mistakes = losing ? [losing] : [];
  for (const step of ownFirst) {
    if (mistakes.length > MOST_OTHER_MISTAKES || (inquiry.isWaiting && mistakes.length > 0)) break;
    const mistake = step !== losing?.step && inquiry.examine(step);
    if (mistake && (mistake.better || (inquiry.isWaiting && !isWon))) mistakes.push(mistake);
  }
  if (mistakes.length === 0 && !isWon && reached === 0) {
    const drop = inquiry.biggestDrop(steps.filter(isOwn)) ?? inquiry.biggestDrop(steps);
    if (drop) mistakes.push(drop);
  }

  // How many long looks it will take cannot be known, so each covers a part of what is left.
  const share = (1 - reached / (last + 1) + 1 - 0.75 ** inquiry.longLooks) / 2;
  return {
    results,
    leads,
    decisive: mistakes[0],
    mistakes: mistakes.sort(
      (one, other) => isOwn(other.step) - isOwn(one.step) || one.step - other.step,
    ),
    progress: inquiry.isWaiting ? Math.min(share, 0.99) : 1,
  };
}
