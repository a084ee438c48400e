// Match me: the step of strength at which a person should win half of their games on a board.
//
// Every possible strength starts out plausible. Each result makes those likelier that would have
// given it (Bayes' rule), so the first few results move the step far, and later ones less.

/**
 * @typedef {object} Showing  How one round against Match me went.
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

/** @param {number} strength @param {Showing} showing */
function likelihood(strength, { step, points }) {
  const chance = 1 / (1 + ODDS_PER_STEP ** (step - strength));
  return chance ** points * (1 - chance) ** (1 - points);
}

/** @param {Showing[]} showings  The latest first. @param {string} person @param {string} board */
export function stepFor(showings, person, board) {
  const own = showings.filter((each) => each.person === person && each.board === board);
  if (own.length === 0) return FIRST_STEP;
  let [total, sum] = [0, 0];
  for (const strength of STRENGTHS) {
    const weight = own.reduce(
      (product, showing, age) => product * likelihood(strength, showing) ** (FADING ** age),
      1,
    );
    total += weight;
    sum += weight * strength;
  }
  const reached = Math.min(Math.round(sum / total), own[0].step + BIGGEST_RISE);
  return Math.min(Math.max(reached, 1), TOP_STEP);
}

/** @param {Showing[]} ours @param {Showing[]} theirs @returns {Showing[]} The latest first. */
export function mergeShowings(ours, theirs) {
  const bySeed = new Map([...theirs, ...ours].map((showing) => [showing.seed, showing]));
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
