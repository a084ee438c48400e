// Opening a review, moving through it, and leaving it.

import { withMode } from '../../game/changes.js';
import { playerIn, playingMode } from '../../game/mode.js';
import { isComputer, otherMark, play, stepTo, undo } from '../../game/round.js';
import { say } from '../../ui/words.js';
import { withTrial } from '../play/round-actions.js';
import { readRecord } from '../records/record.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { PlayingMode } from '../../game/mode.js'
 * @import { Round } from '../../game/round.js'
 * @import { Change } from '../../shell/actions.js'
 */

/** @typedef {{ kind: string, round: Round }} Played */

/** @param {Played} played @param {PlayingMode} from */
const withReview = (played, from) =>
  withMode({
    kind: 'review',
    round: stepTo(played.round, Infinity),
    player: playerIn(played),
    from,
  });

/** @param {Engine} engine @param {Change} change */
export const reviewActions = (engine, change) => ({
  /** @param {Played} [chosen]  The round on the board, unless told. */
  review: (chosen) =>
    change(({ mode, round }) =>
      withReview(chosen ?? { kind: mode.kind, round }, playingMode(mode)),
    ),
  /** @param {number} step  How many moves to show. */
  showStep: (step) => change(({ mode }) => mode.kind === 'review' && withMode({ ...mode, step })),
  showWin: () =>
    change(({ mode, round, mistake, review, wants }) => {
      if (mode.kind !== 'review') return { wants: wants === 'win' ? 'hint' : 'win' };
      const shown = round.moves.length;
      // A win that was missed starts before the move that missed it.
      const isMissed =
        mistake?.better?.value === 'win' && review?.results[shown] !== otherMark(mistake.mover);
      return {
        mode: { ...mode, step: isMissed ? shown - 1 : shown },
        wants: wants ? undefined : 'win',
      };
    }),
  endReview: () => change(({ mode }) => withMode(playingMode(mode))),

  /** @param {number} [cell]  To play in place of the mistake. */
  tryAgain: (cell) =>
    change(({ round, mistake, position }) => {
      const before = mistake && stepTo(round, mistake.step);
      if (before && cell !== undefined) return withTrial(play(engine, before, cell) ?? before);
      // The player gets the move: before their own mistake, or after the computer's.
      const isTheirs = mistake && !isComputer(round, mistake.mover);
      const mustGoBack = isTheirs || position.result || isComputer(round, position.turn);
      return withTrial((mustGoBack && undo(engine, round)) || round, true);
    }),

  /**
   * Returns what is wrong with it, if it cannot be opened.
   * @param {string} text
   */
  openRecord(text) {
    const { round, remark, isClubForm } = readRecord(engine, text);
    if (!round) return remark?.();
    const trial = /** @type {const} */ ({ kind: 'trial', round });
    change(({ preferences }) => {
      const tip =
        isClubForm && preferences.coordinates === 'a0' ? () => say('otherCoordinates') : undefined;
      return { ...withReview(trial, trial), notice: remark ?? tip };
    });
  },
});
