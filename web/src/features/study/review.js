// Plans a review, and draws its conclusions from the engine's answers so far. It is run again for
// each new answer: a quick look at every position, from the end backward, and then long looks where
// the game turned. web/docs/review.md describes the method.

import { DRAW, keyOfGame, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { Inquiry } from './inquiry.js';

/**
 * @import { Ask } from '../../engine/answers.js'
 * @import { Proven, Verdict } from '../../engine/engine.js'
 * @import { Game, Outcome } from '../../engine/rules.js'
 * @import { Better } from './inquiry.js'
 *
 * @typedef {object} Mistake
 * @property {number} step  The position in which it was made.
 * @property {number} mover
 * @property {'lostGame' | 'allowedWin' | 'missedWin' | 'slowerWin' | 'turnedGame' | 'passedOverWin'
 *   | 'biggestDrop' | 'earlierSlip'} kind  The first four are proven on both sides of the move, and only the one
 *   that decided a finished game lost it. Before turnedGame, and after passedOverWin, nothing is
 *   proven. The last two are estimates.
 * @property {Better} [better]
 *
 * @typedef {object} Review
 * @property {number[]} results  By step: X, O or DRAW under best play, or 0 if that is not proven.
 * @property {number[]} leads  By step: X's lead by estimate, where there is one.
 * @property {Inquiry['best']} best
 * @property {Record<string, Proven>} proofs
 * @property {Mistake[]} mistakes  The player's own first.
 * @property {Mistake} [decisive]
 * @property {number} progress  1 when it has finished.
 */

const MOST_MISTAKES = 3;
const CLEAR_DROP = 100; // about ten points of winning chance
const SHORT_WIN = 2;

/**
 * Whether the mover could have won in a move or two, and took longer.
 * @param {Inquiry} inquiry
 * @param {number} step
 */
function isSlowerAt({ lengths }, step) {
  const [before, after] = [lengths[step], lengths[step + 1]];
  return before <= SHORT_WIN && after >= before;
}

/** @param {Inquiry} inquiry @param {number} step @returns {Mistake['kind'] | undefined} */
function kindAt(inquiry, step) {
  const mover = inquiry.turns[step];
  const [before, after] = [inquiry.results[step], inquiry.results[step + 1]];
  if (after === otherMark(mover) && before !== after) return before ? 'allowedWin' : 'turnedGame';
  if (before !== mover) return;
  if (after === mover) return isSlowerAt(inquiry, step) ? 'slowerWin' : undefined;
  return after ? 'missedWin' : 'passedOverWin';
}

/**
 * @param {Inquiry} inquiry
 * @param {number} step
 * @returns {Mistake | undefined} Nothing, if it proves to be none.
 */
function examine(inquiry, step) {
  if (kindAt(inquiry, step) === 'passedOverWin') inquiry.check(step + 1);
  if (kindAt(inquiry, step) === 'turnedGame') inquiry.settle(step);
  const better = kindAt(inquiry, step) && inquiry.betterAt(step);
  const kind = kindAt(inquiry, step);
  return kind && { step, mover: inquiry.turns[step], kind, better };
}

/**
 * Works backward from the proven end, to the loser's last move before which the game is not proven lost.
 * @param {Inquiry} inquiry
 * @param {number[]} steps  The latest first.
 * @param {number} winner
 */
function findDecidingMove(inquiry, steps, winner) {
  for (const step of steps) {
    const mistake =
      inquiry.turns[step] !== winner && inquiry.losesAt(step) && examine(inquiry, step);
    if (mistake) return mistake;
  }
}

/**
 * @param {Inquiry} inquiry
 * @param {number} step
 * @param {Mistake['kind']} kind  The looks may prove more than this.
 * @returns {Mistake | undefined} Nothing, unless there was a better move.
 */
function slipAt(inquiry, step, kind) {
  const better = inquiry.likelierAt(step);
  return (
    better && { step, mover: inquiry.turns[step], kind: kindAt(inquiry, step) ?? kind, better }
  );
}

/** @param {Inquiry} inquiry @param {number[]} steps @returns {Mistake | undefined} */
function biggestDrop(inquiry, steps) {
  const { leads, results, turns } = inquiry;
  /** @param {number} step */
  const dropAt = (step) => (leads[step] - leads[step + 1]) * (turns[step] === X ? 1 : -1);
  const [step] = steps
    .filter((each) => !results[each] && !results[each + 1] && dropAt(each) >= CLEAR_DROP)
    .sort((one, other) => dropAt(other) - dropAt(one));
  if (step === undefined) return;
  return slipAt(inquiry, step, 'biggestDrop');
}

/**
 * Goes back from a loss that no move could have stopped, to the last move that had a better one.
 * @param {Inquiry} inquiry
 * @param {number[]} steps  The latest first.
 * @param {Mistake} deciding
 */
function findEarlierSlip(inquiry, steps, { step: last, mover }) {
  const earlier = steps.filter((step) => step < last && inquiry.turns[step] === mover);
  for (const step of [...earlier, last]) {
    const slip = slipAt(inquiry, step, 'earlierSlip');
    if (slip || inquiry.isWaiting) return slip;
  }
}

/**
 * @param {Game & { opening?: number }} game  Nobody is to blame for the moves of its opening.
 * @param {Outcome} outcome
 * @param {number} player  The mark of whoever is reviewing, or 0 for both.
 * @param {Ask} ask
 * @returns {Review}
 */
function conclusionsOf(game, outcome, player, ask) {
  const inquiry = new Inquiry(game, outcome, ask);
  const { results, leads, turns, best } = inquiry;
  const last = game.moves.length;
  const reached = inquiry.lookQuickly();
  inquiry.isWaiting = reached > 0;

  const steps = [...game.moves.keys()].slice(Math.max(reached, game.opening ?? 0)).reverse();
  /** @param {number} step */
  const isOwn = (step) => Number(turns[step] === player);
  const winner = results[last] === DRAW ? 0 : results[last];
  const deciding = winner ? findDecidingMove(inquiry, steps, winner) : undefined;
  if (outcome.result && deciding?.kind === 'allowedWin') deciding.kind = 'lostGame';

  let mistakes = deciding ? [deciding] : [];
  // A slower win matters least. An earlier turn would take as long to check as the deciding one.
  const isMinor = (/** @type {number} */ step) => Number(kindAt(inquiry, step) === 'slowerWin');
  const others = steps
    .filter(
      (step) => step !== deciding?.step && !(winner && kindAt(inquiry, step) === 'turnedGame'),
    )
    .sort((one, other) => isMinor(one) - isMinor(other) || isOwn(other) - isOwn(one));
  for (const step of others) {
    if (mistakes.length === MOST_MISTAKES) break;
    if (inquiry.isWaiting && mistakes.length > 0 && !isMinor(step)) continue;
    const mistake = examine(inquiry, step);
    if (mistake) mistakes.push(mistake);
  }

  // Where the proofs leave nothing to try, the estimates may.
  if (!inquiry.isWaiting && (deciding ? !deciding.better : mistakes.length === 0)) {
    const slip = deciding
      ? findEarlierSlip(inquiry, steps, deciding)
      : (biggestDrop(inquiry, steps.filter(isOwn)) ?? biggestDrop(inquiry, steps));
    // Those looks may also have shown that a later move was made in a lost game.
    const standing = mistakes.filter(({ step }) => step !== slip?.step && kindAt(inquiry, step));
    mistakes = [...(slip ? [slip] : []), ...standing].slice(0, MOST_MISTAKES);
  }

  // How many long looks it will take cannot be known, so each covers a part of what is left.
  const share = (1 - reached / (last + 1) + 1 - 0.8 ** inquiry.longLooks) / 2;
  return {
    ...{ results, leads, best },
    proofs: inquiry.proofs(),
    decisive: mistakes[0],
    mistakes: mistakes.sort(
      (one, other) => isOwn(other.step) - isOwn(one.step) || one.step - other.step,
    ),
    progress: inquiry.isWaiting ? Math.min(share, 0.99) : 1,
  };
}

/**
 * Gives a guess for each answer that is still awaited: the last look at that position, or else an even score.
 * @param {Ask} ask
 * @returns {Ask}
 */
function guessing(ask) {
  /** @type {Verdict} */
  const even = { value: '', cell: -1, score: 0, moves: 0 };
  const latest = new Map();
  return (task, game, ...details) => {
    const key = keyOfGame(game);
    latest.set(key, ask(task, game, ...details) ?? latest.get(key) ?? even);
    return latest.get(key);
  };
}

/**
 * While it waits, it goes through once more on guesses. That queues the questions that will probably
 * come next, for any spare workers. No guess reaches the conclusions.
 * @type {typeof conclusionsOf}
 */
export function reviewOf(game, outcome, player, ask) {
  const review = conclusionsOf(game, outcome, player, ask);
  if (review.progress < 1) conclusionsOf(game, outcome, player, guessing(ask));
  return review;
}
