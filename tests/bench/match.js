// Plays two Gomocup-protocol engines against each other on 15x15. Every opening is played with both
// colours, and every move is checked by the rules in dist/engine.wasm.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { loadWasm } from '../support/wasm.js';
import { mean, sequentialVerdict, variance } from './statistics.js';

const USAGE = `Usage: node tests/bench/match.js [options] 'ENGINE A' 'ENGINE B'
  --games N        an even number (default 100)
  --ms N           time a move (default 150, or a minute with --nodes)
  --ms-b N         another time for B
  --nodes N        nodes a move instead of time, for engines that know INFO max_node
  --openings FILE  from build/openings (default: openings.txt beside this script)
  --sprt N         stop once it is clear whether A is N Elo stronger than B, or not stronger
  --jobs N         games at once (default 1)`;
const SIDE = 15;
const GRACE_MS = 1000; // a late move is counted; one this much later loses the game

class Forfeit extends Error {}

class Engine {
  constructor(command, stats) {
    this.stats = stats;
    this.process = spawn(`exec ${command}`, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.process.stdin.on('error', () => {}); // a dead engine shows as the end of its output
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  send(...lines) {
    this.process.stdin.write(lines.map((line) => `${line}\r\n`).join(''));
  }

  async reply(limitMs) {
    const timer = setTimeout(() => this.process.kill('SIGKILL'), limitMs);
    try {
      for (;;) {
        const { value, done } = await this.lines.next();
        if (done) throw new Forfeit('it exited or ran out of time');
        if (!/^(MESSAGE|DEBUG|\s*$)/.test(value)) return value.trim();
      }
    } finally {
      clearTimeout(timer);
    }
  }

  async start(nodes) {
    this.send(`START ${SIDE}`);
    const reply = await this.reply(10000).catch((error) => error.message);
    if (!reply.startsWith('OK')) throw new Error(`${this.stats.command} did not start: ${reply}`);
    this.send(`INFO timeout_turn ${this.stats.ms}`, 'INFO timeout_match 0', 'INFO rule 0');
    if (nodes) this.send(`INFO max_node ${nodes}`);
  }

  async move(moves) {
    await sleep(3); // some engines drop a command that comes right after their own move
    const owner = (index) => ((moves.length - index) % 2 ? 2 : 1);
    const board = ['BOARD', ...moves.map((move, index) => `${move},${owner(index)}`), 'DONE'];
    const started = performance.now();
    this.send('INFO time_left 2147483647', ...(this.hasBoard ? [`TURN ${moves.at(-1)}`] : board));
    this.hasBoard = true;
    const reply = await this.reply(this.stats.ms + GRACE_MS);
    this.stats.times.push(performance.now() - started);
    return reply;
  }

  end() {
    this.send('END');
    setTimeout(() => this.process.kill('SIGKILL'), GRACE_MS).unref();
  }
}

/** Plays one game, and returns the points of the first of `players`, who has X. */
async function playGame(rules, players, opening, nodes) {
  const place = (move) => {
    const [, column, row] = move.match(/^(\d{1,2}) *, *(\d{1,2})$/) ?? [];
    return row !== undefined && rules.ttt_move(row, column) === 0;
  };
  rules.ttt_new(SIDE, SIDE, 5, 1);
  const moves = [...opening];
  if (!moves.every(place)) throw new Error(`bad opening: ${opening.join(' ')}`);
  const engines = players.map((stats) => new Engine(stats.command, stats));
  try {
    await Promise.all(engines.map((engine) => engine.start(nodes)));
    while (rules.ttt_check() === 0) {
      const move = await engines[moves.length % 2].move(moves);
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

function report(pairs, players) {
  // The two games of an opening are not independent, so the margin is taken over pairs.
  const scores = pairs.map(mean);
  const score = mean(scores);
  const error = Math.sqrt(variance(scores) / Math.max(scores.length - 1, 1));
  const count = (points) => pairs.flat().filter((each) => each === points).length;
  const percent = (share) => (100 * share).toFixed(1);
  console.log(
    `A scores ${percent(score)}% ± ${percent(1.96 * error)} (95%): ` +
      `${count(1)} wins, ${count(0.5)} draws, ${count(0)} losses`,
  );
  for (const { command, times, ms, forfeits } of players) {
    const late = times.filter((time) => time > ms).length;
    console.log(
      `${command}: ${mean(times).toFixed(0)} ms a move, ${late} of ${times.length} late, ${forfeits} forfeits`,
    );
  }
}

async function main() {
  const names = ['games', 'ms', 'ms-b', 'nodes', 'openings', 'sprt', 'jobs'];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' }]));
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const number = (name, otherwise) => {
    const value = Number(values[name] ?? otherwise);
    if (!Number.isInteger(value) || value < 0) throw new Error(`--${name} takes a whole number`);
    return value;
  };
  const games = number('games', 100);
  if (positionals.length !== 2 || games < 2 || games % 2) throw new Error(USAGE);
  const usualMs = number('nodes', 0) ? 60000 : 150;
  const ms = [number('ms', usualMs), number('ms-b', number('ms', usualMs))];
  const [a, b] = positionals.map((command, i) => ({ command, ms: ms[i], times: [], forfeits: 0 }));
  const file = values.openings ?? new URL('openings.txt', import.meta.url);
  const openings = readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .slice(0, games / 2);
  if (openings.length < games / 2) throw new Error(`${games} games need ${games / 2} openings`);

  const pairs = [];
  let verdict;
  const work = async () => {
    const rules = await loadWasm();
    while (openings.length > 0 && !verdict) {
      const opening = openings.shift().trim().split(' ');
      const asX = await playGame(rules, [a, b], opening, number('nodes', 0));
      pairs.push([asX, 1 - (await playGame(rules, [b, a], opening, number('nodes', 0)))]);
      if (values.sprt) verdict ??= sequentialVerdict(pairs.map(mean), number('sprt'));
    }
  };
  await Promise.all(Array.from({ length: number('jobs', 1) || 1 }, work));
  report(pairs, [a, b]);
  if (values.sprt) console.log(`Sequential test: ${verdict ?? 'no answer yet'}.`);
}

await main().catch((error) => {
  console.error(error.message);
  process.exit(2);
});
