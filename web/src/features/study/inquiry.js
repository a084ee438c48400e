// What a review has found out about one game, and how it finds out more. A step is a position,
// named by the number of moves on the board.

import { DRAW, gameOf, keyOfGame, X } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { otherMark } from '../../games/marks.js';
import { resultFor } from '../../model/round.js';

/**
 * @import { Ask } from '../../engine/answers.js'
 * @import { Proven, Value, Verdict } from '../../engine/engine.js'
 * @import { Game, Outcome } from '../../engine/rules.js'
 * @typedef {{ cell: number, value: Value, isGuess?: boolean }} Better  With no value, it looks safe
 *   after a long look. A guess only looks better than the move played.
 */

const QUICK_NODES = 6000;
const CHECKING_NODES = 200000;
// Longer looks for a defence. The worse the last look scored the position, the likelier it is that a
// proof is near. The moves are shared out between two questions, which have so many nodes each.
/** @param {Game} game */
const longLooksIn = (game) => [
  { nodes: 600000, below: -500 },
  { nodes: 6500000, below: kindOf(game).hopelessScore ?? -1000 },
];
// A move is called safe only if this long a look for the opponent's win leaves them under this score.
const SAFETY = { nodes: 500000, score: 300 };
const MOST_CANDIDATES = 3;
// Scores that differ by less than this are noise.
const LEAST_GAIN = 30;

/** @param {Verdict | undefined} verdict */
const looksBad = (verdict) => (verdict?.score ?? 0) < -1.2 * SAFETY.score;

/**
 * The better of the verdicts on two sets of moves. Where both lose, it has the longer defence.
 * @param {Verdict} one
 * @param {Verdict} other
 */
function betterOf(one, other) {
  /** @param {Verdict} verdict */
  const rank = ({ value, score, moves }) =>
    ({ win: 1e6 - moves, loss: (moves || 1e3) - 1e6, draw: 0, '': score })[value];
  const [better, worse] = rank(other) > rank(one) ? [other, one] : [one, other];
  // A draw is the most that the moves give only if the others are proven too.
  return better.value === 'draw' && !worse.value ? { ...better, value: worse.value } : better;
}

/** What is known of one game. */
export class Inquiry {
  /** @param {Game} game @param {Outcome} outcome @param {Ask} ask */
  constructor(game, { movers, turn, result }, ask) {
    this.game = gameOf(game);
    this.ask = ask;
    /** By step: whose turn it is. */
    this.turns = [...movers, turn];
    /** By step: X, O or DRAW under best play, or 0 if that is not proven. */
    this.results = this.turns.map(() => 0);
    /** @type {number[]} By step: X's lead by estimate, where there is one. */
    this.leads = [];
    /** @type {number[]} By step: the moves that the winner needs at most, or Infinity. */
    this.lengths = this.turns.map(() => Infinity);
    /**
     * @type {number[]} By step: the longest defence, where a loss rests on the next position and on a
     * look at the other moves.
     */
    this.defences = [];
    /** @type {(Better | undefined)[]} By step: a move that wins, or that holds. */
    this.best = [];
    /** @type {number[][]} By step: other moves than the one played that are proven to lose. */
    this.losing = this.turns.map(() => []);
    /** By step: the most moves that the winner needs after any of those. */
    this.refutations = this.turns.map(() => 0);
    this.longLooks = 0;
    this.isWaiting = false;
    this.prove(game.moves.length, result, 0);
  }

  /** @param {number} step @param {...number} more  Cells played from there. */
  at = (step, ...more) => ({ ...this.game, moves: [...this.game.moves.slice(0, step), ...more] });

  /** @type {Ask} A long look. Once one is awaited, no other is asked for. */
  askAtLength = (task, game, ...details) => {
    const answer = this.isWaiting ? undefined : this.ask(task, game, ...details);
    if (answer) this.longLooks++;
    else this.isWaiting = true;
    return answer;
  };

  /**
   * A move into a won position shows the one before to be won, and a lost one has only lost ones after.
   * @param {number} step
   * @param {number} result
   * @param {number} length
   */
  prove(step, result, length) {
    const isNews = this.results[step] === 0 || length < this.lengths[step];
    if (!result || !isNews) return;
    this.results[step] = result;
    this.lengths[step] = length;
    if (result === this.turns[step - 1]) {
      const cell = this.game.moves[step - 1];
      if (this.results[step - 1] === 0 || length + 1 < this.lengths[step - 1])
        this.best[step - 1] = { cell, value: 'win' };
      this.prove(step - 1, result, length + 1);
    }
    if (result === otherMark(this.turns[step])) this.prove(step + 1, result, length);
  }

  /** @param {number} step @param {Verdict | undefined} verdict */
  note(step, verdict) {
    if (!verdict) return;
    const { value, cell, score } = verdict;
    const [mover, length] = [this.turns[step], verdict.moves || Infinity];
    this.leads[step] = mover === X ? score : -score;
    if (value === 'win' && (length <= this.lengths[step] || !this.best[step]))
      this.best[step] = { cell, value };
    this.prove(step, resultFor(value, mover), length);
    if (value === 'win' && cell === this.game.moves[step]) this.prove(step + 1, mover, length - 1);
  }

  /** From the end backward. Returns the earliest step that has been looked at. */
  lookQuickly() {
    for (let step = this.turns.length - 1; step >= 0; step--) {
      if (!this.turns[step]) continue;
      const verdict = this.ask('assess', this.at(step), QUICK_NODES);
      if (!verdict) return step + 1;
      this.note(step, verdict);
    }
    return 0;
  }

  /** @param {number} step */
  check(step) {
    if (this.results[step] === 0)
      this.note(step, this.askAtLength('assess', this.at(step), CHECKING_NODES));
  }

  /**
   * Whether the move played there is proven to lose.
   * @param {number} step
   */
  losesAt = (step) => this.results[step + 1] === otherMark(this.turns[step]);

  /**
   * Asks about the even cells and the odd ones apart, so that two workers can share the look.
   * @param {number} step
   * @param {number[]} avoided
   * @param {number} nodes
   */
  askInHalves(step, avoided, nodes) {
    const cells = [...Array(this.game.rows * this.game.columns).keys()];
    const [even, odd] = [0, 1].map((half) => {
      const skipped = cells.filter((cell) => cell % 2 !== half || avoided.includes(cell));
      return this.askAtLength('alternative', this.at(step), skipped, nodes);
    });
    return even && odd && betterOf(even, odd);
  }

  /**
   * The likeliest of the other moves, which may turn out to settle the position.
   * @param {number} step
   * @param {boolean} [isBrief]  Whether it takes no long look.
   */
  findDefence(step, isBrief) {
    const avoided = [this.game.moves[step], ...this.losing[step]];
    const looks = longLooksIn(this.game);
    let found = this.askAtLength('alternative', this.at(step), avoided, CHECKING_NODES);
    for (let nodes = 0; found && !found.value && !isBrief; ) {
      const { score } = found;
      const look = looks.findLast((each) => each.nodes > nodes && score < each.below);
      if (!look) break;
      nodes = look.nodes;
      found = this.askInHalves(step, avoided, nodes);
    }
    if (found?.value === 'win') this.note(step, found);
    if (found?.value === 'loss' && this.losesAt(step)) {
      const longest = Math.max(
        found.moves || Infinity,
        this.lengths[step + 1],
        this.refutations[step],
      );
      const isLonger = found.cell >= 0 && found.moves > this.lengths[step + 1];
      this.defences[step] = isLonger ? found.cell : this.game.moves[step];
      this.prove(step, this.results[step + 1], longest);
    }
    return found;
  }

  /**
   * Another move than the one played: a proven one, or one that stands up to a long look.
   * @param {number} step
   * @param {boolean} [isBrief]
   * @returns {Better | undefined}
   */
  betterAt(step, isBrief) {
    const mover = this.turns[step];
    while (!this.results[step] && this.losing[step].length < MOST_CANDIDATES) {
      const defence = this.findDefence(step, isBrief);
      if (!defence || defence.value || defence.cell < 0) break;
      if (looksBad(defence)) return; // too far gone to be worth the look
      const { cell } = defence;
      const reply = this.askAtLength('assess', this.at(step, cell), SAFETY.nodes);
      if (!reply) return;
      if (reply.value === 'win') {
        this.losing[step].push(cell);
        this.refutations[step] = Math.max(this.refutations[step], reply.moves || Infinity);
      } else if (reply.value === 'loss') {
        this.note(step, { value: 'win', cell, score: 0, moves: reply.moves && reply.moves + 1 });
      } else {
        if (reply.value || reply.score < SAFETY.score)
          this.best[step] = { cell, value: reply.value };
        return this.best[step];
      }
    }
    if (this.results[step] === mover) return this.best[step];
    if (this.results[step] === DRAW) this.findDraw(step);
    return this.best[step];
  }

  /**
   * A hint has the most testing of the moves that draw, but may not prove as much as the review did.
   * @param {number} step
   */
  findDraw(step) {
    const hint = this.askAtLength('hint', this.at(step));
    const found = hint?.value ? hint : this.askAtLength('assess', this.at(step), CHECKING_NODES);
    if (found?.value === 'draw') this.best[step] = { cell: found.cell, value: 'draw' };
  }

  /**
   * A look at the other moves cannot prove every result, so where it leaves a doubt the position gets one too.
   * @param {number} step  Its move is known to lose.
   */
  settle(step) {
    const isInDoubt = this.betterAt(step)?.value !== '' && !looksBad(this.findDefence(step, true));
    if (isInDoubt) this.check(step);
  }

  /**
   * As betterAt, or else the likeliest other move, if the same long look scores it above the one played.
   * @param {number} step
   * @returns {Better | undefined}
   */
  likelierAt(step) {
    const safe = this.betterAt(step, true);
    const other = safe ?? this.findDefence(step, true);
    if (safe?.value === 'win') return safe;
    if (!other || other.cell < 0 || this.results[step]) return safe;
    const nodes = safe ? SAFETY.nodes : CHECKING_NODES;
    const [tried, played] = [other.cell, this.game.moves[step]].map((cell) =>
      this.askAtLength('assess', this.at(step, cell), nodes),
    );
    this.note(step + 1, played);
    if (!tried || !played || tried.value === 'win' || played.value === 'loss') return;
    const isBetter = this.losesAt(step) || tried.score < played.score - LEAST_GAIN;
    return isBetter ? (safe ?? { cell: other.cell, value: '', isGuess: true }) : undefined;
  }

  /**
   * A proof that was pieced together along the game may be out of any one search's reach.
   * @param {number} step
   * @returns {number[]} The moves that lead to where it is not.
   */
  openingAt(step) {
    const played = this.game.moves[step];
    const isWon = this.results[step] === this.turns[step];
    const cell = isWon ? this.best[step]?.cell : this.defences[step];
    if (cell === undefined) return [];
    return cell === played ? [cell, ...this.openingAt(step + 1)] : [cell];
  }

  /** @returns {Record<string, Proven>} By the keys of the positions. */
  proofs() {
    const entries = this.turns.flatMap((turn, step) => {
      const losing = [...(this.losesAt(step) ? [this.game.moves[step]] : []), ...this.losing[step]];
      const proven = {
        result: this.results[step],
        cell: this.best[step]?.cell ?? -1,
        losing,
        moves: Number.isFinite(this.lengths[step]) ? this.lengths[step] : 0,
        opening: this.openingAt(step),
      };
      const isKnown = proven.result || proven.cell >= 0 || losing.length > 0;
      return turn && isKnown ? [[keyOfGame(this.at(step)), proven]] : [];
    });
    return Object.fromEntries(entries);
  }
}
