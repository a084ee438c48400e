// What a keen player has stored after two years, made from a seed.
import { engine } from './engine.js';
import { seeded } from './random.js';

const DAY_MS = 86400000;
const BIG = { rows: 15, columns: 15, run: 5, first: 1 };
const PEOPLE = ['Ann', 'Bob', 'Cat', 'Dan'].map((name) => ({
  id: name.toLowerCase(),
  name,
  date: 1,
}));
const random = seeded(44);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function roundOf(seed, longest = Infinity) {
  const round = {
    ...BIG,
    moves: [],
    undone: [],
    names: ['Ann', 'Bob'],
    opponent: 'friend',
    side: 1,
    seed,
  };
  while (round.moves.length < longest && engine.replay(round).turn)
    round.moves.push(engine.think(round, 'medium', seed));
  return round;
}

/** A study of a game, with `count` moves in all. Each variation has six, and a comment. */
export function studyOf(seed, count) {
  const round = roundOf(seed, 16);
  const nodes = [[0, -1], ...round.moves.map((cell, index) => [index + 1, cell])];
  const tried = new Set();
  while (nodes.length + 6 <= count) {
    const moves = [...round.moves.slice(0, 6 - Math.floor((5 * nodes.length) / count))];
    const cells = times(6, () => random(225));
    const start = `${moves.length} ${cells[0]}`;
    const isNew = !tried.has(start) && cells[0] !== round.moves[moves.length];
    if (!isNew || engine.replay({ ...BIG, moves: [...moves, ...cells] }).refusal) continue;
    tried.add(start);
    nodes.push(...cells.map((cell, index) => [moves.length + index + 1, cell]));
    nodes.at(-1).push('This looks playable.');
  }
  return { round, nodes, line: round.moves, date: seed };
}

/** The stored values, by key: 8,000 rounds, 50 series, 200 studies and 700 days of puzzles. */
export function twoYears(now = Date.now()) {
  const today = Math.floor(now / DAY_MS);
  const pairings = ['bob', 'cat', 'dan', 'hard'].map((other) => ({
    between: ['ann', other],
    rounds: Object.fromEntries(times(2000, () => [random(2 ** 31).toString(36), [1, 0, 0]])),
  }));
  const people = ['ann', 'bob'];
  const games = times(100, (index) => ({
    kind: 'match',
    round: { ...roundOf(1000 + index), people },
    date: now - index * DAY_MS,
  }));
  const series = times(50, (index) => ({
    kind: 'link',
    id: `series${index}`,
    round: roundOf(2000 + index, 11),
    score: [3, 2, 1],
    isSent: true,
    date: now - index * DAY_MS,
  }));
  const solved = () => [
    `15x15/5/1/${times(225, () => (random(8) ? 0 : 1 + random(2))).join('')}`,
    { isSolved: true, line: times(5, () => random(225)) },
  ];
  const round = { ...roundOf(1, 0), rows: 3, columns: 3, run: 3, people };
  return {
    match: { version: 4, round, pair: people, lone: 'ann', firstRule: 'x', begun: true },
    people: { version: 3, people: PEOPLE, pairings },
    recent: { version: 4, games },
    series: { version: 3, series },
    studies: { version: 2, studies: times(200, (index) => studyOf(3000 + index, 60)) },
    puzzles: {
      version: 1,
      puzzles: Object.fromEntries(times(700, solved)),
      days: times(700, (index) => ({ day: today - 700 + index, zone: 0 })),
    },
  };
}
