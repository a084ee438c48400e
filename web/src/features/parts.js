// Parts of a scene that several screens have.

import { after } from '../engine/rules.js';
import { cardOf, decorationsOf, kindOf } from '../games/index.js';
import { studyAddress } from '../model/addresses.js';
import { isPlain } from '../model/labels.js';
import { isComputer, stepTo } from '../model/round.js';
import { say } from '../ui/words.js';

/**
 * @import { Ghosts } from '../board/cells.js'
 * @import { Game, Position, Rules } from '../engine/rules.js'
 * @import { Played } from '../model/outside.js'
 * @import { Round } from '../model/round.js'
 * @import { Word } from '../ui/words.js'
 * @import { Button, Change, State, ShareRequest } from './feature.js'
 */

const UNDO_KEYS = 'Control+Z Meta+Z';
const REDO_KEYS = 'Control+Y Meta+Y Control+Shift+Z Meta+Shift+Z';
/** So that the computer's move is seen to arrive. */
export const REPLY_PAUSE_MS = 400;

/**
 * The position, with its cells named as the players of its game name them.
 * @param {Rules} rules
 * @param {Game & Pick<Round, 'coordinates'>} round
 * @returns {Position}
 */
export function positionOf(rules, round) {
  const position = rules.read(round);
  const isClubs = round.coordinates ? round.coordinates === 'h8' : cardOf(round).hasClubNames;
  return isClubs ? { ...position, names: position.clubNames } : position;
}

/**
 * @param {Rules} rules
 * @param {Game} game
 * @param {number[] | undefined} cells  Moves from there.
 * @param {Word} label
 * @returns {Ghosts | undefined}
 */
export function ghostsOf(rules, game, cells, label) {
  if (!cells?.length) return;
  const marks = rules.replay(after(game, ...cells)).movers.slice(game.moves.length);
  // Once a cell is used again, one picture cannot show the moves.
  const taken = rules.read(game).marks;
  const reused = cells.findIndex((cell, index) => taken[cell] || cells.indexOf(cell) < index);
  return { cells: reused < 0 ? cells : cells.slice(0, reused), marks, label };
}

/**
 * Where marks vanish, no picture can show a win. So it is stepped through as a variation.
 * @param {State} state
 * @param {Played} played
 * @param {number} winner
 * @returns {Change | undefined} Nothing, in the other games.
 */
export function winByMoves({ rules, engine }, played, winner) {
  const { round } = played;
  if (!engine || !kindOf(round).reusesCells) return;
  const { cells } = engine.winningLine(round, winner);
  return {
    go: studyAddress(rules, 'analysis', played, {
      step: round.moves.length,
      line: [...round.moves, ...cells],
    }),
    notice: () => say('stepThroughWin'),
  };
}

/**
 * The cells to number, in the order of play. A small board needs no numbers, and nor do nine of them.
 * @param {Round} round
 * @param {Position} position
 */
export const numberedIn = ({ moves }, position) =>
  position.isSmall || decorationsOf(position).boards ? [] : moves;

/**
 * Where marks vanish, a position that was not seen being played needs their ages: the oldest is first.
 * @param {Game} game
 * @param {Position} position
 */
export const agesIn = ({ moves }, position) =>
  kindOf(position).reusesCells
    ? moves.filter((cell, index) => position.marks[cell] && moves.lastIndexOf(cell) === index)
    : undefined;

/**
 * A round on 3x3 as the computer's last move left it, if it has made one.
 * @param {Rules} rules
 * @param {Round} round
 */
export function upToComputersMove(rules, round) {
  const index = rules.replay(round).movers.findLastIndex((mark) => isComputer(round, mark));
  return index >= 0 && isPlain(round) && kindOf(round).isClassic
    ? stepTo(round, index + 1)
    : undefined;
}

/**
 * @template Own
 * @param {string} id
 * @param {Word} word
 * @param {string} icon
 * @param {(() => Change<Own> | undefined) | undefined | false} press  Nothing, to grey it out.
 * @returns {Button<Own>}
 */
export const tool = (id, word, icon, press) => ({
  id,
  label: say(word),
  icon,
  isDisabled: !press,
  press: press || (() => undefined),
});

/** @template Own @param {(() => Change<Own>) | undefined | false} press */
export const undoTool = (press) => ({ ...tool('undo', 'undo', 'undo', press), keys: UNDO_KEYS });

/** @template Own @param {(() => Change<Own>) | undefined} press */
export const redoTool = (press) => ({ ...tool('redo', 'redo', 'redo', press), keys: REDO_KEYS });

/** @template Own @param {(() => Change<Own>) | false} press */
export const hintTool = (press) => ({ ...tool('hint', 'hint', 'hint', press), isOnce: true });

/**
 * Previous and Next, through steps from 0 to `last`.
 * @template Own
 * @param {number} step
 * @param {number} last
 * @param {(step: number) => Change<Own>} turnTo
 */
export function stepTools(step, last, turnTo) {
  const earlier = tool('earlier', 'earlier', 'back', step > 0 && (() => turnTo(step - 1)));
  const later = tool('later', 'later', 'forward', step < last && (() => turnTo(step + 1)));
  return [
    { ...earlier, keys: `ArrowLeft ${UNDO_KEYS}` },
    { ...later, keys: `ArrowRight ${REDO_KEYS}` },
  ];
}

/** @param {State} state @param {Played} played @returns {Change} */
export const toReview = ({ rules }, played) => ({ go: studyAddress(rules, 'review', played) });

/**
 * @param {State} state
 * @param {Played | false} played  Nothing, to grey it out.
 * @returns {Button}
 */
export const reviewTool = (state, played) =>
  tool('review', 'review', 'review', played && (() => toReview(state, played)));

/** @param {() => Omit<ShareRequest, 'title'>} wrap @returns {Button} */
export const shareTool = (wrap) =>
  tool('share', 'share', 'share', () => ({ shareRequest: { title: say('share'), ...wrap() } }));

/** @template Own @param {() => Change<Own>} press @returns {Button<Own>} */
export const continueButton = (press) => ({
  id: 'continue',
  label: say('continue'),
  icon: 'again',
  press,
});
