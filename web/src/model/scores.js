// The score of each pairing at each game. Pure transitions.
//
// A score is kept as the result of each round, under that round's key. So a round can be entered any
// number of times, by two tabs or by a backup, and still counts once. A restart lists the keys that no
// longer count, so that no backup can bring them back.
import { classic } from '../games/classic.js';
import { cardOf } from '../games/index.js';

/** @import { Board } from '../engine/rules.js' */

/**
 * @typedef {object} Pairing
 * @property {string[]} between  Two people's ids, or an id and a level, in sorted order.
 * @property {string} [variant]  The game whose score this is. Classic has none.
 * @property {Record<string, number[]>} rounds  What each round added: wins in that order, then draws.
 *
 * @typedef {Board & { people: string[] }} Matchup  Whose score is meant, X's id first, and at what.
 * @typedef {{ pairings: Pairing[], restarted: string[] }} Scores
 */

/** @param {Matchup} matchup @returns {Pairing} */
function pairingFor(matchup) {
  const variant = cardOf(matchup) === classic ? undefined : cardOf(matchup).name;
  return { between: [...matchup.people].sort(), ...(variant && { variant }), rounds: {} };
}

/** @param {Pairing} pairing */
const labelOf = ({ between, variant }) => `${between} ${variant}`;

/** @param {Matchup} one @param {Matchup} other */
export const shareScore = (one, other) => labelOf(pairingFor(one)) === labelOf(pairingFor(other));

/**
 * Every round of a matchup, the restarted ones too.
 * @param {Scores} scores
 * @param {Matchup} matchup
 */
function roundsOf({ pairings }, matchup) {
  const label = labelOf(pairingFor(matchup));
  return pairings.find((pairing) => labelOf(pairing) === label)?.rounds ?? {};
}

/**
 * Turns a score of X, O and draws into a pairing's order, or back.
 * @param {string[]} people
 * @param {number[]} score
 */
const inOrder = ([x, o], [first, second, draws]) =>
  x < o ? [first, second, draws] : [second, first, draws];

/** X's wins, O's wins and draws. @param {Scores} scores @param {Matchup} matchup */
export function scoreBetween(scores, matchup) {
  const restarted = new Set(scores.restarted);
  const rounds = roundsOf(scores, matchup);
  const total = [0, 0, 0];
  for (const key in rounds)
    for (let index = 0; index < total.length && !restarted.has(key); index++)
      total[index] += rounds[key][index];
  return inOrder(matchup.people, total);
}

/** Joins the pairings of the same two at the same game. @param {Pairing[]} pairings */
function combined(pairings) {
  /** @type {Map<string, Pairing>} */
  const byLabel = new Map();
  for (const pairing of pairings) {
    const earlier = byLabel.get(labelOf(pairing));
    const rounds = earlier ? { ...earlier.rounds, ...pairing.rounds } : pairing.rounds;
    byLabel.set(labelOf(pairing), { ...pairing, rounds });
  }
  return [...byLabel.values()];
}

/**
 * A pairing with no round left goes too.
 * @param {Pairing} pairing
 * @param {(key: string) => boolean} isKept
 */
function withOnly(pairing, isKept) {
  const kept = Object.entries(pairing.rounds).filter(([key]) => isKept(key));
  return kept.length > 0 ? { ...pairing, rounds: Object.fromEntries(kept) } : [];
}

/**
 * Enters what one round added to a score, in place of whatever was entered for it before.
 * @template {Scores} Some
 * @param {Some} scores
 * @param {Matchup} matchup
 * @param {string} key
 * @param {number[]} score  All zeros take the round out.
 * @returns {Some}
 */
export function withEntered(scores, matchup, key, score) {
  const hasIt = (/** @type {Pairing} */ { rounds }) => Object.hasOwn(rounds, key);
  if (!score.some(Boolean) && !scores.pairings.some(hasIt)) return scores;
  const others = scores.pairings.flatMap((pairing) =>
    hasIt(pairing) ? withOnly(pairing, (each) => each !== key) : pairing,
  );
  const entered = { ...pairingFor(matchup), rounds: { [key]: inOrder(matchup.people, score) } };
  return { ...scores, pairings: combined(score.some(Boolean) ? [...others, entered] : others) };
}

/** @template {Scores} Some @param {Some} scores @param {Matchup} matchup @returns {Some} */
export const withRestart = (scores, matchup) => ({
  ...scores,
  restarted: [...new Set([...scores.restarted, ...Object.keys(roundsOf(scores, matchup))])],
});

/**
 * The same results, under other ids.
 * @param {Pairing[]} pairings
 * @param {(id: string) => string} idOf
 */
export const withIds = (pairings, idOf) =>
  combined(
    pairings.map((pairing) => {
      const ids = pairing.between.map(idOf);
      const rounds = Object.entries(pairing.rounds).map(([key, score]) => [
        key,
        inOrder(ids, score),
      ]);
      return { ...pairing, between: [...ids].sort(), rounds: Object.fromEntries(rounds) };
    }),
  );

/**
 * Their rounds that we lack, whoever we have them under.
 * @param {Pairing[]} ours
 * @param {Pairing[]} theirs
 */
export function roundsUnknownTo(ours, theirs) {
  const known = new Set(ours.flatMap(({ rounds }) => Object.keys(rounds)));
  return theirs.flatMap((pairing) => withOnly(pairing, (key) => !known.has(key)));
}

/** Whether one pairing holds all of these people. @param {Scores} scores @param {...string} ids */
export const havePlayed = ({ pairings }, ...ids) =>
  pairings.some(({ between }) => ids.every((id) => between.includes(id)));
