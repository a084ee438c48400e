// What the scores of a match show.

const FEWEST_PAIRS = 30; // before which the variance is not to be trusted
const BOUND = Math.log(19); // either verdict is wrong one time in twenty

export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export const variance = (numbers) => mean(numbers.map((each) => each ** 2)) - mean(numbers) ** 2;

/** The sequential probability ratio test, of "`elo` stronger" against "equal", on scores from 0 to 1. */
export function sequentialVerdict(scores, elo) {
  if (scores.length < FEWEST_PAIRS) return;
  const stronger = 1 / (1 + 10 ** (-elo / 400));
  const lead = mean(scores) - (stronger + 0.5) / 2;
  const evidence = (scores.length * (stronger - 0.5) * lead) / variance(scores);
  if (evidence >= BOUND) return 'A is stronger';
  if (evidence <= -BOUND) return 'A is not stronger';
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
