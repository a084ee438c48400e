// What Run does: a match against each level, and then every line of play. The engine is the referee.

import { after, DRAW, O, X } from '../../engine/rules.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Game } from '../../engine/rules.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Failure, Sandbox } from './sandbox.js'
 *
 * @typedef {{ game: Game, side: number }} BotGame  `side` is the bot's mark.
 * @typedef {{ level: typeof RIVALS[number], wins: number, draws: number, lost: BotGame[], played: BotGame[] }} Tally
 * @typedef {{ lines: number, beaten?: BotGame, isFickle: boolean }} Proof
 * @typedef {Failure & { game: Game, refusal?: Word }} Fault  The bot was to move in that game.
 * @typedef {{ tallies: Tally[], proof?: Proof, fault?: Fault }} Report
 */

export const RIVALS = /** @type {const} */ (['easy', 'medium', 'hard', 'expert']);
const GAMES_EACH = 10;

/** @type {Game} */
export const EMPTY_GAME = { rows: 3, columns: 3, run: 3, first: X, moves: [] };

/** It ends the trials, and says why. */
export class BotFault extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.cause);
    this.fault = fault;
  }
}

/** Asks a bot for its moves, and notices if they depend on more than the board. */
export class Examiner {
  /** @type {Map<string, { game: Game, cell: number }>} By the picture of the board. */
  answers = new Map();
  isFickle = false;

  /** @param {Engine} engine @param {Sandbox} sandbox */
  constructor(engine, sandbox) {
    this.engine = engine;
    this.sandbox = sandbox;
  }

  /** @param {Game} game */
  async moveIn(game) {
    const { marks, turn } = this.engine.read(game);
    const letters = marks.map((mark) => MARK_LETTERS[mark] || ' ');
    const board = { a: letters.slice(0, 3), b: letters.slice(3, 6), c: letters.slice(6) };
    const reply = await this.sandbox.ask({ board, me: MARK_LETTERS[turn] });
    if ('cause' in reply) throw new BotFault({ ...reply, game });
    const text = reply.answer;
    if (!reply.isText) throw new BotFault({ cause: 'botGaveNoCell', text, game });
    const { cell, refusal } = this.engine.readCell(game, text);
    if (refusal) throw new BotFault({ cause: 'botRefused', text, refusal, game });
    const before = this.answers.get(`${marks}`)?.cell ?? cell;
    this.isFickle ||= reply.usedChance || before !== cell;
    this.answers.set(`${marks}`, { game, cell });
    return cell;
  }

  /** As moveIn, but a bot that always answers alike is not asked twice. @param {Game} game */
  async recall(game) {
    const known = this.isFickle ? undefined : this.answers.get(`${this.engine.read(game).marks}`);
    return known?.cell ?? this.moveIn(game);
  }

  /** @param {Tally['level']} level @returns {Promise<Tally>} */
  async playMatch(level) {
    /** @type {Tally} */
    const tally = { level, wins: 0, draws: 0, lost: [], played: [] };
    for (let seed = 0; seed < GAMES_EACH; seed++) {
      const side = seed % 2 ? O : X;
      let game = EMPTY_GAME;
      let outcome = this.engine.replay(game);
      for (; outcome.turn; outcome = this.engine.replay(game)) {
        const isBots = outcome.turn === side;
        game = after(game, isBots ? await this.moveIn(game) : this.engine.think(game, level, seed));
      }
      tally.played.push({ game, side });
      if (outcome.result === side) tally.wins++;
      else if (outcome.result === DRAW) tally.draws++;
      else tally.lost.push({ game, side });
    }
    return tally;
  }

  /**
   * Tries every reply to each of the bot's moves, until one beats it.
   * @param {BotGame} played
   * @param {Proof} proof
   */
  async explore({ game, side }, proof) {
    const { turn, result, legal } = this.engine.read(game);
    if (result) proof.lines++;
    if (result === otherMark(side)) proof.beaten = { game, side };
    for (const cell of turn === side ? [await this.moveIn(game)] : legal)
      if (!proof.beaten) await this.explore({ game: after(game, cell), side }, proof);
  }

  /** @returns {Promise<Proof>} */
  async prove() {
    /** @type {Proof} */
    const proof = { lines: 0, isFickle: false };
    for (const side of [X, O])
      if (!proof.beaten) await this.explore({ game: EMPTY_GAME, side }, proof);
    // Each board once more, in another order, shows up a bot that goes by its memory.
    for (const { game } of [...this.answers.values()].reverse()) await this.moveIn(game);
    return { ...proof, isFickle: this.isFickle };
  }

  /** @param {(report: Report) => void} onProgress  It hears of the end too. */
  async run(onProgress) {
    /** @type {Tally[]} */
    const tallies = [];
    try {
      for (const level of RIVALS) {
        tallies.push(await this.playMatch(level));
        onProgress({ tallies: [...tallies] });
      }
      onProgress({ tallies, proof: await this.prove() });
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      onProgress({ tallies, fault: error.fault });
    }
  }
}

/**
 * The bot's move after which it could no longer hold, and one that would have.
 * @param {Engine} engine
 * @param {BotGame} lost
 */
export function decidingMove(engine, { game, side }) {
  const { movers } = engine.replay(game);
  /** @param {number} step */
  const analysisAt = (step) => engine.analyse({ ...game, moves: game.moves.slice(0, step) }, 0);
  const step = game.moves.findIndex(
    (cell, index) => movers[index] === side && analysisAt(index).worths[cell].value === 'loss',
  );
  return { step, better: analysisAt(step).variations[0].cells[0] };
}
