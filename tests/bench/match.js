// Plays two engines against each other. Every opening is played with both colours, and every move is
// checked by the rules in dist/engine.wasm.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadWasm } from '../support/wasm.js';
import { CodinGameEngine, Forfeit, GomocupEngine } from './engines.js';
import { mean, sequentialVerdict, variance } from './statistics.js';

const USAGE = `Usage: node tests/bench/match.js [options] 'ENGINE A' 'ENGINE B'
  --game NAME      five (default), exact or renju, by Gomocup's protocol; or ultimate, by CodinGame's
  --games N        an even number (default 100)
  --ms N           time a move (default 150, or a minute with --nodes)
  --ms-b N         another time for B
  --nodes N        nodes a move instead of time, for engines that know INFO max_node
  --openings FILE  from build/openings (default: the game's file beside this script)
  --sprt N         stop once it is clear whether A is N Elo stronger than B, or not stronger
  --jobs N         games at once (default 1)
  --record FILE    keeps each finished pair of games, so that a stopped match goes on from there`;
const GAMES = {
  five: { variant: 0, side: 15, run: 5, Engine: GomocupEngine, openings: 'openings.txt' },
  exact: { variant: 3, side: 15, run: 5, Engine: GomocupEngine, openings: 'openings.txt', rule: 1 },
  renju: {
    variant: 4,
    side: 15,
    run: 5,
    Engine: GomocupEngine,
    openings: 'renju-openings.txt',
    rule: 4,
  },
  ultimate: {
    variant: 2,
    side: 9,
    run: 3,
    Engine: CodinGameEngine,
    openings: 'ultimate-openings.txt',
  },
};

const legalMoves = (rules, side) =>
  Array.from({ length: side * side }, (_, cell) => [cell % side, Math.floor(cell / side)])
    .filter(([column, row]) => rules.ttt_legal(row, column))
    .map(String);

/** Plays one game, and returns the points of the first of `players`, who has X. */
async function playGame(rules, players, opening, game) {
  const { variant, side, run, Engine } = game;
  const place = (move) => {
    const [, column, row] = move.match(/^(\d{1,2}) *, *(\d{1,2})$/) ?? [];
    return row !== undefined && rules.ttt_move(row, column) === 0;
  };
  rules.ttt_new_variant(variant, side, side, run, 1);
  const moves = [...opening];
  if (!moves.every(place)) throw new Error(`bad opening: ${opening.join(' ')}`);
  const engines = players.map((stats) => new Engine(stats.command, stats));
  try {
    await Promise.all(engines.map((engine) => engine.start(game)));
    while (rules.ttt_check() === 0) {
      const move = await engines[moves.length % 2].move(moves, legalMoves(rules, side));
      if (!place(move)) throw new Forfeit(`illegal move "${move}"`);
      moves.push(move);
    }
    return [1, 0, 0.5][rules.ttt_check() - 1];
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    const loser = players[moves.length % 2];
    loser.forfeits++;
    console.error(`${loser.command} forfeits: ${error.message}`);
    return moves.length % 2;
  } finally {
    for (const engine of engines) engine.end();
  }
}

/** Plays an opening with both colours. The points are A's, and the conduct is A's and then B's. */
async function playPair(rules, players, opening, game) {
  const [a, b] = players.map((player) => ({ ...player, times: [], forfeits: 0 }));
  const moves = opening.split(' ');
  const asX = await playGame(rules, [a, b], moves, game);
  const asO = 1 - (await playGame(rules, [b, a], moves, game));
  return { opening, points: [asX, asO], conduct: [a, b] };
}

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function recordedPairs(file, players) {
  const pairs = file && existsSync(file) ? linesOf(file).map((line) => JSON.parse(line)) : [];
  const isSame = ({ command, ms }, i) => command === players[i].command && ms === players[i].ms;
  if (!pairs.every(({ conduct }) => conduct.every(isSame)))
    throw new Error(`${file} is the record of other engines or times`);
  return pairs;
}

// The two games of an opening are not independent, so the statistics are taken over pairs.
const scoresOf = (pairs) => pairs.map(({ points }) => mean(points));

function report(pairs, players) {
  const scores = scoresOf(pairs);
  const error = Math.sqrt(variance(scores) / Math.max(scores.length - 1, 1));
  const count = (wanted) =>
    pairs.flatMap(({ points }) => points).filter((each) => each === wanted).length;
  const percent = (share) => (100 * share).toFixed(1);
  console.log(
    `A scores ${percent(mean(scores))}% ± ${percent(1.96 * error)} (95%): ` +
      `${count(1)} wins, ${count(0.5)} draws, ${count(0)} losses`,
  );
  players.forEach(({ command, ms }, index) => {
    const times = pairs.flatMap(({ conduct }) => conduct[index].times);
    const forfeits = pairs.reduce((sum, { conduct }) => sum + conduct[index].forfeits, 0);
    const late = times.filter((time) => time > ms).length;
    console.log(
      `${command}: ${mean(times).toFixed(0)} ms a move, ${late} of ${times.length} late, ${forfeits} forfeits`,
    );
  });
}

async function main() {
  const names = ['game', 'games', 'ms', 'ms-b', 'nodes', 'openings', 'sprt', 'jobs', 'record'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const number = (name, otherwise) => {
    const value = Number(values[name] ?? otherwise);
    if (!Number.isInteger(value) || value < 0) throw new Error(`--${name} takes a whole number`);
    return value;
  };
  const games = number('games', 100);
  const game = { ...GAMES[values.game ?? 'five'], nodes: number('nodes', 0) };
  if (!game.Engine || positionals.length !== 2 || games < 2 || games % 2) throw new Error(USAGE);
  const usualMs = number('nodes', 0) ? 60000 : 150;
  const ms = [number('ms', usualMs), number('ms-b', number('ms', usualMs))];
  const players = positionals.map((command, i) => ({ command, ms: ms[i] }));
  const openings = linesOf(values.openings ?? new URL(game.openings, import.meta.url));
  if (openings.length < games / 2) throw new Error(`${games} games need ${games / 2} openings`);

  const pairs = recordedPairs(values.record, players);
  const isPlayed = (opening) => pairs.some((pair) => pair.opening === opening);
  const left = openings.slice(0, games / 2).filter((opening) => !isPlayed(opening));
  const judge = () =>
    values.sprt && pairs.length > 0
      ? sequentialVerdict(scoresOf(pairs), number('sprt'))
      : undefined;
  let verdict = judge();
  const work = async () => {
    const rules = await loadWasm();
    while (left.length > 0 && !verdict) {
      const pair = await playPair(rules, players, left.shift(), game);
      pairs.push(pair);
      if (values.record) appendFileSync(values.record, `${JSON.stringify(pair)}\n`);
      verdict ??= judge();
    }
  };
  await Promise.all(Array.from({ length: number('jobs', 1) || 1 }, work));
  report(pairs, players);
  if (values.sprt) console.log(`Sequential test: ${verdict ?? 'no answer yet'}.`);
}

await main().catch((error) => {
  console.error(error.message);
  process.exit(2);
});
