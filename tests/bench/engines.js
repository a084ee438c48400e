// An engine in another process, behind either of two protocols. A move is "column,row".
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const GRACE_MS = 1000; // a late move is counted; one this much later loses the game

export class Forfeit extends Error {}

class Engine {
  constructor(command, stats) {
    this.stats = stats;
    this.process = spawn(`exec ${command}`, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
    this.process.stdin.on('error', () => {}); // a dead engine shows as the end of its output
    this.lines = createInterface({ input: this.process.stdout })[Symbol.asyncIterator]();
  }

  send(...lines) {
    this.process.stdin.write(lines.map((line) => line + this.lineEnd).join(''));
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

  async timedReply(...lines) {
    const started = performance.now();
    this.send(...lines);
    const reply = await this.reply(this.stats.ms + GRACE_MS);
    this.stats.times.push(Math.round(performance.now() - started));
    return reply;
  }

  end() {
    setTimeout(() => this.process.kill('SIGKILL'), GRACE_MS).unref();
  }
}

export class GomocupEngine extends Engine {
  lineEnd = '\r\n';

  async start({ side, nodes, rule = 0 }) {
    this.send(`START ${side}`);
    const reply = await this.reply(10000).catch((error) => error.message);
    if (!reply.startsWith('OK')) throw new Error(`${this.stats.command} did not start: ${reply}`);
    this.send(`INFO timeout_turn ${this.stats.ms}`, 'INFO timeout_match 0', `INFO rule ${rule}`);
    if (nodes) this.send(`INFO max_node ${nodes}`);
  }

  async move(moves) {
    await sleep(3); // some engines drop a command that comes right after their own move
    const owner = (index) => ((moves.length - index) % 2 ? 2 : 1);
    const board = ['BOARD', ...moves.map((move, index) => `${move},${owner(index)}`), 'DONE'];
    const turn = this.hasBoard ? [`TURN ${moves.at(-1)}`] : board;
    this.hasBoard = true;
    return this.timedReply('INFO time_left 2147483647', ...turn);
  }

  end() {
    this.send('END');
    super.end();
  }
}

const rowFirst = (move) => move.split(',').reverse().join(' ');

/** With an opening in front, as core/programs/codingame.c describes. It keeps its own time. */
export class CodinGameEngine extends Engine {
  lineEnd = '\n';

  start = () => sleep(150); // so that starting up is not taken for thinking

  async move(moves, legal) {
    const opening = this.hasBoard ? [] : [moves.length - 1, ...moves.slice(0, -1).map(rowFirst)];
    this.hasBoard = true;
    const turn = [rowFirst(moves.at(-1)), legal.length, ...legal.map(rowFirst)];
    const [row, column] = (await this.timedReply(...opening, ...turn)).split(' ');
    return `${column},${row}`;
  }

  end() {
    this.process.kill('SIGKILL');
  }
}
