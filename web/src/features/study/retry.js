// Try again: a game against the computer from a position of a study. It is never scored.
import { trialAddress } from '../../model/addresses.js';
import { nextStep } from '../../model/changes.js';
import { isComputer, LEVELS, undo } from '../../model/round.js';
import { fillPicker } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { alter } from './actions.js';
import { addressOf } from './address.js';

/**
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own, Studying } from './index.js'
 * @import { Verdict } from './verdict.js'
 */

/** The level that was chosen, or else the game's own, or else Expert. @param {Studying} studying */
const sparringOf = ({ sparring, game: { opponent } }) =>
  sparring ?? (opponent === 'friend' ? 'expert' : opponent);

/** @param {State<Own>} state @param {string} name */
export const chooseSparring = (state, name) =>
  alter(state, { sparring: LEVELS.find((level) => level === name) });

/** @param {Studying} studying */
export function drawSparring(studying) {
  const levels = LEVELS.map((level) => [level, say(level)]);
  fillPicker('sparring', levels, sparringOf(studying));
}

/**
 * The player gets the move: before their own mistake, or after the computer's.
 * @param {State<Own>} state
 * @param {Round} line
 * @param {Verdict | undefined} verdict
 * @returns {Change<Own>}
 */
export function tryAgain(state, line, verdict) {
  const { engine, studying } = state;
  const { turn, result } = engine.replay(line);
  const isOwnMistake = verdict?.mistake && !isComputer(line, verdict.mistake.mover);
  const mustGoBack = isOwnMistake || result || isComputer(line, turn);
  const { sgf, people, resigned, inviter, ...start } = (mustGoBack && undo(engine, line)) || line;
  const opponent = sparringOf(studying);
  const trial = {
    ...start,
    // What is tried is nobody's game but the player's own.
    names: line.opponent === 'friend' ? ['', ''] : line.names,
    opponent,
    side: engine.replay(start).turn || start.side,
    step: opponent === 'matched' ? (start.step ?? nextStep(state, start)) : undefined,
  };
  const origin = { address: addressOf(state, line), proofs: verdict?.review.proofs ?? {} };
  return { go: trialAddress(engine, trial, { isCopy: true, origin }) };
}
