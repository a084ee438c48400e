// Match me: the step of strength at which a person should win half of their games on a board.
//
// Every possible strength starts out plausible. Each result makes those likelier that would have
// given it (Bayes' rule), so the first few results move the step far, and later ones less.
import { cardOf } from '../games/index.js';
import { boardAt, boardKey } from './boards.js';

/** @import { Board, Rules } from '../engine/rules.js' */

/**
 * @typedef {object} RatedRound  How one round against Match me went.
 * @property {number} seed  Of the round.
 * @property {string} person
 * @property {string} board
 * @property {number} step
 * @property {number} points  The person's: 1, 0.5 or 0.
 * @property {number} date
 */

export const TOP_STEP = 20;
export const FIRST_STEP = 4;
const BIGGEST_RISE = 4; // a child who has won once should not meet a master next
const REMEMBERED = 30; // rounds for each person and board
const FADING = 0.97; // with each later round, since people improve
const ODDS_PER_STEP = 1.8; // a step scores about 65% against the one below
// Some people are weaker than the lowest step, or stronger than the highest.
const STRENGTHS = Array.from({ length: TOP_STEP + 10 }, (_, index) => index - 4);

/** @param {unknown} step */
export const isStep = (step) =>
  Number.isInteger(step) && Number(step) >= 1 && Number(step) <= TOP_STEP;

/** @param {number} strength @param {RatedRound} ratedRound */
function likelihood(strength, { step, points }) {
  const chance = 1 / (1 + ODDS_PER_STEP ** (step - strength));
  return chance ** points * (1 - chance) ** (1 - points);
}

/**
 * A person's rounds on a board, the latest first. Those on the nearest other size or rule of the same
 * game follow as if they were older, so that a new board starts from the step reached there.
 * @param {Rules} rules
 * @param {RatedRound[]} ratedRounds
 * @param {string} person
 * @param {Board} board
 */
export function evidenceFor(rules, ratedRounds, person, board) {
  const own = ratedRounds.filter((each) => each.person === person);
  /** @param {Board} other */
  const distanceTo = ({ rows, columns, run, variant }) =>
    Math.abs(rows - board.rows) +
    Math.abs(columns - board.columns) +
    3 * Math.abs(run - board.run) +
    (variant === board.variant ? 0 : 0.5);
  return [...new Set(own.map((each) => each.board))]
    .map((key) => ({ key, other: boardAt(rules, key) }))
    .filter(({ other }) => cardOf(other) === cardOf(board))
    .sort((one, next) => distanceTo(one.other) - distanceTo(next.other))
    .slice(0, own.some((each) => each.board === boardKey(board)) ? 2 : 1)
    .flatMap(({ key }) => own.filter((each) => each.board === key))
    .slice(0, REMEMBERED);
}

/** @param {RatedRound[]} own  One person's rounds, the latest first. */
export function stepFor(own) {
  if (own.length === 0) return FIRST_STEP;
  let [total, sum] = [0, 0];
  for (const strength of STRENGTHS) {
    const weight = own.reduce(
      (product, ratedRound, age) => product * likelihood(strength, ratedRound) ** (FADING ** age),
      1,
    );
    total += weight;
    sum += weight * strength;
  }
  const reached = Math.min(Math.round(sum / total), own[0].step + BIGGEST_RISE);
  return Math.min(Math.max(reached, 1), TOP_STEP);
}

/**
 * @param {RatedRound[]} ours
 * @param {RatedRound[]} theirs
 * @returns {RatedRound[]} The latest first.
 */
export function mergeRatedRounds(ours, theirs) {
  const bySeed = new Map([...theirs, ...ours].map((ratedRound) => [ratedRound.seed, ratedRound]));
  /** @type {Record<string, number>} */
  const counts = {};
  return [...bySeed.values()]
    .sort((one, other) => other.date - one.date)
    .filter(({ person, board }) => {
      const key = `${board} ${person}`;
      counts[key] = (counts[key] ?? 0) + 1;
      return counts[key] <= REMEMBERED;
    });
}
