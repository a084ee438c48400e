// What a review has found out about one game, and how it finds out more. A step is a position,
// named by the number of moves on the board.
import { DRAW, gameOf, X } from '../../engine/engine.js';
import { otherMark } from '../../game/round.js';

/**
 * @import { Game, Outcome, Value, Verdict } from '../../engine/engine.js'
 * @import { Ask } from '../../engine/answers.js'
 *
 * @typedef {object} Mistake
 * @property {number} step  The position in which it was made.
 * @property {number} mover
 * @property {'lostGame' | 'allowedWin' | 'missedWin' | 'passedOverWin' | 'biggestDrop'} kind
 *   Only the move that really decided a finished game lost it. After passedOverWin no win is found,
 *   and biggestDrop is an estimate. The rest are proven.
 * @property {{ cell: number, value: Value }} [better]  Never a move that is known to lose.
 */

const MOST_ALTERNATIVES = 6;
const CLEAR_DROP = 100; // about ten points of winning chance

/** @param {Value} value @param {number} mover */
const resultFor = (value, mover) =>
  ({ win: mover, loss: otherMark(mover), draw: DRAW, '': 0 })[value];

/** What is known of one game. */
export class Inquiry {
  /** @param {Game} game @param {Outcome} outcome @param {Ask} ask */
  constructor(game, { movers, turn }, ask) {
    this.game = gameOf(game);
    this.turns = [...movers, turn];
    this.ask = ask;
    this.results = /** @type {number[]} */ (Array(game.moves.length + 1).fill(0));
    this.leads = /** @type {number[]} */ ([]);
    this.longLooks = 0;
    this.isWaiting = false;
  }

  /** @param {number} step */
  moverAt = (step) => this.turns[step];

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
   */
  prove(step, result) {
    if (!result || this.results[step] !== 0) return;
    this.results[step] = result;
    if (result === this.moverAt(step - 1)) this.prove(step - 1, result);
    if (result === otherMark(this.moverAt(step))) this.prove(step + 1, result);
  }

  /** @param {number} step @param {Verdict | undefined} verdict */
  note(step, verdict) {
    if (!verdict) return;
    this.prove(step, resultFor(verdict.value, this.moverAt(step)));
    this.leads[step] = this.moverAt(step) === X ? verdict.score : -verdict.score;
  }

  /** Returns the earliest step that has been looked at. */
  lookQuickly() {
    for (let step = this.results.length - 1; step >= 0; step--) {
      if (this.results[step]) continue;
      const verdict = this.ask('assess', this.at(step), false);
      if (!verdict) return step + 1;
      this.note(step, verdict);
    }
    return 0;
  }

  /** @param {number} step */
  lookThoroughly(step) {
    if (this.results[step] === 0) this.note(step, this.askAtLength('assess', this.at(step), true));
  }

  /** @param {number} step @returns {Mistake | undefined} As far as proofs go. */
  mistakeAt(step) {
    const mover = this.moverAt(step);
    const [before, after] = [this.results[step], this.results[step + 1]];
    if (after === otherMark(mover) && before !== after) return { step, mover, kind: 'allowedWin' };
    if (before === mover && after !== mover)
      return { step, mover, kind: after ? 'missedWin' : 'passedOverWin' };
  }

  /**
   * Looks for another move that stands up to a long look. That may prove the position lost instead.
   * @param {number} step
   * @returns {Mistake['better']}
   */
  betterAt(step) {
    const mover = this.moverAt(step);
    if (this.results[step]) {
      const hint = this.askAtLength('hint', this.at(step));
      if (!hint) return;
      if (hint.value && hint.cell !== this.game.moves[step]) return hint;
      if (hint.value === 'win') {
        this.prove(step + 1, mover); // the move played was the best
        return;
      }
    }
    const avoided = [this.game.moves[step]];
    while (avoided.length <= MOST_ALTERNATIVES && this.results[step] !== otherMark(mover)) {
      const other = this.askAtLength('alternative', this.at(step), [...avoided]);
      if (other?.value === 'loss' && this.results[step + 1] === otherMark(mover))
        this.prove(step, otherMark(mover));
      if (!other || other.value === 'loss' || other.cell < 0) return;
      const reply =
        other.value === 'win'
          ? { value: 'loss' }
          : this.askAtLength('assess', this.at(step, other.cell), true);
      if (!reply) return;
      if (reply.value === 'loss') this.prove(step, mover);
      if (reply.value !== 'win')
        return {
          cell: other.cell,
          value: reply.value === 'loss' ? 'win' : /** @type {Value} */ (reply.value),
        };
      avoided.push(other.cell);
      if (avoided.length === 3) this.lookThoroughly(step); // two failures suggest that all is lost
    }
  }

  /** @param {number} step @returns {Mistake | undefined} Nothing, if it proves to be none. */
  examine(step) {
    if (this.mistakeAt(step)?.kind === 'passedOverWin') this.lookThoroughly(step + 1);
    const better = this.mistakeAt(step) && this.betterAt(step);
    const mistake = this.mistakeAt(step);
    return mistake && { ...mistake, better };
  }

  /** @param {number[]} steps @returns {Mistake | undefined} */
  biggestDrop(steps, least = CLEAR_DROP) {
    /** @param {number} step */
    const dropAt = (step) =>
      (this.leads[step] - this.leads[step + 1]) * (this.moverAt(step) === X ? 1 : -1);
    const [step] = steps
      .filter((each) => !this.results[each] && !this.results[each + 1] && dropAt(each) >= least)
      .sort((one, other) => dropAt(other) - dropAt(one));
    if (step === undefined) return;
    return { step, mover: this.moverAt(step), kind: 'biggestDrop', better: this.betterAt(step) };
  }
}
