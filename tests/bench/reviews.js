// Reviews seeded games between different levels, and has a far longer search judge what each
// review says. Judgements are kept in build/, so a run that is stopped goes on where it was.
// Usage: node reviews.js [five | renju | ultimate] [GAMES] [FIRST_SEED]

import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { DRAW, keyOfGame } from '../../web/src/engine/rules.js';
import { otherMark } from '../../web/src/games/marks.js';
import { engine } from '../support/engine.js';
import { reviewFully } from '../support/review.js';
import { playedGame } from './games.js';

const name = process.argv[2] ?? 'five';
const [games = 200, firstSeed = 1000] = process.argv.slice(3).map(Number);
const JUDGE_NODES = 20000000;
const JUDGE = fileURLToPath(new URL('../../build/judge', import.meta.url));
const KEPT = new URL('../../build/judgements.jsonl', import.meta.url);

const keptLines = readFileSync(KEPT, { encoding: 'utf8', flag: 'a+' }).split('\n');
const judgements = new Map(keptLines.filter(Boolean).map((line) => JSON.parse(line)));

/** The result under best play, or 0 if the judge cannot prove one. */
function judge({ variant = '15x15', moves }) {
  const words = [JUDGE_NODES, variant, ...moves].join(' ');
  if (!judgements.has(words)) {
    judgements.set(words, Number(execFileSync(JUDGE, words.split(' '))));
    appendFileSync(KEPT, `${JSON.stringify([words, judgements.get(words)])}\n`);
  }
  return judgements.get(words);
}

const at = (game, step, ...more) => ({ ...game, moves: [...game.moves.slice(0, step), ...more] });

// Processor time, so that the judge may run on another core meanwhile.
const seconds = () => process.cpuUsage().user / 1e6;

function timedReview(game, loser) {
  const start = seconds();
  let firstVerdict;
  const review = reviewFully(game, loser, ({ decisive }) => {
    if (decisive) firstVerdict ??= seconds() - start;
  });
  return { review, firstVerdict, total: seconds() - start };
}

/** Whether a win that the review claims there has a count, and can be played out. */
function playsOut(game, { proofs }, step) {
  const position = at(game, step);
  const { result, moves, opening } = proofs[keyOfGame(position)] ?? {};
  if (!result || result === DRAW) return true;
  const isShort = engine.winLength(position, result).moves > 0;
  const { cells } = engine.winningLine(position, result, isShort ? [] : opening);
  return moves > 0 && engine.replay(at(game, step, ...cells)).result === result;
}

function faultsOf(game, review, loser) {
  const winner = otherMark(loser);
  const faults = [];
  for (const { step, mover, kind, better } of review.mistakes) {
    const isLost = (...more) => judge(at(game, step, ...more)) === otherMark(mover);
    if (!playsOut(game, review, step) || !playsOut(game, review, step + 1))
      faults.push('claim a win that does not play out');
    // A move that only "looks better" than a slip is not said to save anything.
    if (better && !better.isGuess && isLost(better.cell)) faults.push('offer a lost move');
    if (['lostGame', 'allowedWin'].includes(kind) && isLost())
      faults.push('say that a lost game was not');
  }
  // A position with a move that stands up to the judge needs no judging itself.
  const [{ step, better } = {}] = review.mistakes
    .filter((each) => each.mover === loser && review.results[each.step + 1] === winner)
    .sort((one, other) => other.step - one.step);
  const isNamed =
    step !== undefined &&
    ((better && judge(at(game, step, better.cell)) !== winner) || judge(at(game, step)) !== winner);
  return isNamed ? faults : [...faults, 'do not name the deciding move'];
}

const counts = {};
const times = { firstVerdict: [], total: [] };
for (let seed = firstSeed; seed < firstSeed + games; seed++) {
  const game = playedGame(name, seed);
  const { result } = engine.replay(game);
  if (result === DRAW) continue;
  const { review, firstVerdict, total } = timedReview(game, otherMark(result));
  const faults = new Set(faultsOf(game, review, otherMark(result)));
  for (const fault of faults) counts[fault] = (counts[fault] ?? 0) + 1;
  times.firstVerdict.push(firstVerdict ?? total);
  times.total.push(total);
  const found = review.mistakes.map(({ step, kind, better }) => [step + 1, kind, better?.cell]);
  console.log(seed, `${total.toFixed(1)} s`, JSON.stringify(found), [...faults].join('; '));
}

console.log(`\nOf ${times.total.length} reviews of a loss, those that:`, counts);
for (const [measure, list] of Object.entries(times)) {
  const sorted = list.sort((one, other) => one - other).map((time) => time.toFixed(2));
  console.log(`${measure}: median ${sorted[sorted.length >> 1]} s, slowest ${sorted.at(-1)} s`);
}
