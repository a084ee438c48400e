// Finding a puzzle: a rung of the ladder, a day's, any position, or the one to go on with.
import { gameOf } from '../../engine/rules.js';
import { range } from '../../ui/dom.js';
import { entryOf, wouldCount } from './progress.js';

/**
 * @import { Engine, Puzzle } from '../../engine/engine.js'
 * @import { Game } from '../../engine/rules.js'
 * @import { Progress } from './progress.js'
 * @typedef {Puzzle & { key: string }} KnownPuzzle  The key names its position.
 */

const DAYS_ON_OFFER = 56;

/** @param {Puzzle} puzzle @returns {KnownPuzzle} */
function withKey(puzzle) {
  const { game, side, picture, telling } = puzzle;
  const board = `${game.variant ?? ''}${game.rows}x${game.columns}`;
  return { ...puzzle, key: [board, game.run, side, picture, ...telling].join('/') };
}

/** @type {Record<number, KnownPuzzle[]>} The calendar asks for a month of them at every drawing. */
const dailies = {};

/** One is quick, and one is hard. @param {Engine} engine @param {number} day */
export const dailiesOf = (engine, day) => (dailies[day] ??= engine.dailies(day).map(withKey));

/** @type {KnownPuzzle[] | undefined} */
let rungs;

/** @param {Engine} engine */
export const ladderOf = (engine) => (rungs ??= engine.ladder().map(withKey));

/**
 * A position from a link or a review. It may be one of ours, and a friend's day may be tomorrow.
 * There is none in a game that has no puzzles.
 * @param {Engine} engine
 * @param {Game} game
 * @param {number} today
 */
export function puzzleAt(engine, game, today) {
  const puzzle = engine.identify(gameOf(game), today + 1);
  return puzzle.game && withKey(puzzle);
}

/** @param {Progress} progress @param {KnownPuzzle[]} puzzles */
export const unsolvedAmong = (progress, puzzles) =>
  puzzles.filter((puzzle) => !entryOf(progress, puzzle).isSolved);

/** @param {Progress} progress @param {KnownPuzzle[]} some  Rungs. */
export const firstOpenRung = (progress, some) => unsolvedAmong(progress, some)[0] ?? some[0];

/**
 * The one that was begun, or else the quick one.
 * @param {Engine} engine
 * @param {Progress} progress
 * @param {number} day
 */
export function dailyFor(engine, progress, day) {
  /** @param {KnownPuzzle} puzzle */
  function rank(puzzle) {
    const { isSolved, line, misses } = entryOf(progress, puzzle);
    const isUnderWay = !isSolved && (line || misses);
    return (isUnderWay ? 4 : 0) + (isSolved ? 2 : 0) + Number(puzzle.size === 'quick');
  }
  return [...dailiesOf(engine, day)].sort((one, other) => rank(other) - rank(one))[0];
}

/**
 * Yesterday's, if it was left open and can still keep the streak.
 * @param {Engine} engine
 * @param {Progress} progress
 * @param {number} today
 */
export function leftOver(engine, progress, today) {
  const choices = [dailyFor(engine, progress, today - 1), ...dailiesOf(engine, today - 1)];
  return choices.find((puzzle) => wouldCount(progress, puzzle, today));
}

/**
 * The puzzle of today that would add it to the streak, if there is one.
 * @param {Engine} engine
 * @param {Progress} progress
 * @param {number} today
 */
export function dueToday(engine, progress, today) {
  const choices = [dailyFor(engine, progress, today), ...dailiesOf(engine, today)];
  return choices.find((puzzle) => wouldCount(progress, puzzle, today));
}

/**
 * An unsolved puzzle of about the same difficulty: from the same chapter, then from the next, and
 * otherwise one whose win is about as long. The days to come are never given away.
 * @param {Engine} engine
 * @param {Progress} progress
 * @param {KnownPuzzle} puzzle
 * @param {number} today
 */
export function anotherLike(engine, progress, { key, rung, chapter, length = 0 }, today) {
  /** @param {KnownPuzzle[]} puzzles */
  const open = (puzzles) => unsolvedAmong(progress, puzzles).filter((each) => each.key !== key);
  const ladder = ladderOf(engine);
  const later = rung ? ladder.slice(rung) : [];
  const nextChapter = later.find((each) => each.chapter !== chapter)?.chapter;
  const [near] = open([
    ...[...later, ...ladder].filter((each) => each.chapter === chapter),
    ...later.filter((each) => each.chapter === nextChapter),
  ]);
  if (near) return near;

  const days = range(DAYS_ON_OFFER).flatMap((ago) => dailiesOf(engine, today - 1 - ago));
  const wins = ladder.filter((each) => each.chapter !== 'defence');
  /** @param {KnownPuzzle} other */
  const distance = (other) => Math.abs((other.length ?? 0) - length);
  const others = open(rung ? [...wins, ...days] : [...days, ...wins]);
  return others.sort((one, other) => distance(one) - distance(other))[0] ?? ladder[0];
}
