// What a game by link shows. Only a move that has not been sent can be undone, and there is no help
// of any kind until the round ends.

import { kindOf } from '../../games/index.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { HOME } from '../../model/addresses.js';
import { playerName, resultPhrase } from '../../model/labels.js';
import { writeLink } from '../../model/link.js';
import { endingOf, movesMade, withResult } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { continueButton, positionOf, reviewTool, shareTool, undoTool } from '../parts.js';
import { endingIn, refusalOf, situationIn } from '../situation.js';
import {
  markSent,
  move,
  named,
  open,
  rematch,
  rename,
  takeBack,
  takeOtherSide,
} from './actions.js';
import { captionText, coveringNote } from './caption.js';
import { bestFit, standingOf } from './series.js';

/**
 * @import { Position } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Button, State, ShareRequest, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/**
 * The series on the board, as far as any tab has taken it. Nothing, for an older link.
 * @param {State<Own>} state
 */
export function seriesOnShow(state) {
  const game = /** @type {Series} */ (state.outside);
  // If another tab has removed it, the next move here keeps it again.
  return game.id ? named(state, state.series.find(({ id }) => id === game.id) ?? game) : undefined;
}

/** @param {LinkGame} game @param {Position} position */
function headlineOf({ round }, { turn, result }) {
  if (result) return result === round.side ? phrase('youWon') : resultPhrase(round, result);
  return phrase(turn === round.side ? 'yourTurn' : 'isNext', { name: playerName(round, turn) });
}

/** @param {LinkGame} game @param {Position} position */
function sublineOf(game, position) {
  if (position.result) return endingIn(position, withResult(game.score, position.result));
  const standing = standingOf(game, position);
  if (standing !== 'yourMove')
    return standing === 'waiting' ? say('waitForLink') : kindOf(position).remark?.(position);
  return movesMade(game.round) === 0 ? say('moveThenSend') : situationIn(game.round, position);
}

/**
 * @param {State} state
 * @param {LinkGame} game
 * @param {Position} position
 * @returns {Omit<ShareRequest, 'title'>}
 */
const wrap = ({ rules }, game, position) => ({
  hash: writeLink(rules, game, otherMark(game.round.side)),
  text: coveringNote(game, position),
  isMove: true,
  onSent: (later) => markSent(/** @type {State<Own>} */ (later), /** @type {Series} */ (game)),
});

/**
 * @param {State<Own>} state
 * @param {Series} series
 * @param {Position} position
 * @returns {Button<Own> | undefined}
 */
function nextButton(state, series, position) {
  const standing = standingOf(series, position);
  if (standing === 'rematchDue') return continueButton(() => rematch(state, series));
  if (standing !== 'unsent') return;
  const label = say(movesMade(series.round) > 0 ? 'sendMove' : 'sendLink');
  const press = () => ({
    shareRequest: { ...wrap(state, series, position), title: label, skipsDialog: true },
  });
  return { id: 'send', label, needsGesture: true, press };
}

/**
 * What a series and an older link of it have in common.
 * @param {State<Own>} state
 * @param {LinkGame} game
 * @param {Position} position
 * @param {(() => ReturnType<typeof takeBack>) | false} undo
 */
const commonParts = (state, game, position, undo) => ({
  round: game.round,
  board: {
    position,
    legal: [],
    lastMove: game.round.moves.at(-1),
    ending: endingOf(position.result, game.round.side),
  },
  pressCell: () => undefined,
  back: () => ({ go: HOME }),
  tools: [
    undoTool(undo),
    reviewTool(state, position.result > 0 && game),
    shareTool(() => wrap(state, game, position)),
  ],
  score: withResult(game.score, position.result),
});

/** @param {State<Own>} state @param {LinkGame} game @returns {Scene<Own>} */
function olderLinkScene(state, game) {
  const position = positionOf(state.rules, game.round);
  const newest = bestFit(state.rules, state.series, game)?.held;
  return {
    ...commonParts(state, game, position, false),
    status: { headline: phrase('olderLink'), mark: position.result || position.turn },
    caption: { text: phrase('goneFurther') },
    next: newest && { id: 'newest', label: say('openNewest'), press: () => open(state, newest) },
    rename: (names) => (newest ? { ...rename(state, newest, names), ...open(state, newest) } : {}),
  };
}

/** @param {State<Own>} state @returns {Scene<Own>} */
export function linkScene(state) {
  const series = seriesOnShow(state);
  if (!series) return olderLinkScene(state, /** @type {LinkGame} */ (state.outside));
  const { round } = series;
  const position = positionOf(state.rules, round);
  const standing = standingOf(series, position);
  const mayUndo = standing === 'unsent' && movesMade(round) > 0;
  const common = commonParts(state, series, position, mayUndo && (() => takeBack(state, series)));
  const otherSide = {
    id: 'other-side',
    label: say('playAsMark', { mark: MARK_LETTERS[otherMark(round.side)] }),
    press: () => takeOtherSide(state, series),
  };
  const offer = state.isOwnLink
    ? { button: otherSide }
    : { asksName: !round.names[round.side - 1] };
  return {
    ...common,
    board: { ...common.board, legal: standing === 'yourMove' ? position.legal : [] },
    pressCell: (cell) =>
      standing === 'yourMove'
        ? (move(state, series, cell) ?? refusalOf(state, round, cell))
        : undefined,
    status: {
      headline: headlineOf(series, position),
      subline: sublineOf(series, position),
      mark: position.result || position.turn,
    },
    caption: { text: captionText(series), ...offer },
    next: nextButton(state, series, position),
    rename: (names) => rename(state, series, names),
  };
}
