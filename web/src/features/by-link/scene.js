// What a game by link shows. Only a move that has not been sent can be undone, and there is no help
// of any kind until the round ends.
import { MARK_LETTERS, playerName, resultPhrase } from '../../model/labels.js';
import { writeLink } from '../../model/link.js';
import { endingOf, movesMade, otherMark, withResult } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { continueButton, homeTool, positionOf, reviewTool, shareTool, undoTool } from '../parts.js';
import { endingIn, overlineIn, refusalOf, situationIn } from '../situation.js';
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
 * @import { Position } from '../../engine/engine.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Button, Now, Parcel, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/**
 * The series on the board, as far as any tab has taken it. Nothing, for an older link.
 * @param {Now<Own>} now
 */
export function seriesOnShow(now) {
  const game = /** @type {Series} */ (now.outside);
  // If another tab has removed it, the next move here keeps it again.
  return game.id ? named(now, now.series.find(({ id }) => id === game.id) ?? game) : undefined;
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
    return standing === 'waiting' ? say('waitForLink') : overlineIn(position);
  return movesMade(game.round) === 0 ? say('moveThenSend') : situationIn(game.round, position);
}

/** @param {Now} now @param {LinkGame} game @param {Position} position @returns {Omit<Parcel, 'title'>} */
const wrap = ({ engine }, game, position) => ({
  hash: writeLink(engine, game, otherMark(game.round.side)),
  text: coveringNote(game, position),
  isMove: true,
  onSent: (later) => markSent(/** @type {Now<Own>} */ (later), /** @type {Series} */ (game)),
});

/** @param {Now<Own>} now @param {Series} series @param {Position} position @returns {Button<Own> | undefined} */
function nextButton(now, series, position) {
  const standing = standingOf(series, position);
  if (standing === 'rematchDue') return continueButton(() => rematch(now, series));
  if (standing !== 'unsent') return;
  const label = say(movesMade(series.round) > 0 ? 'sendMove' : 'sendLink');
  const press = () => ({
    parcel: { ...wrap(now, series, position), title: label, skipsDialog: true },
  });
  return { id: 'send', label, needsGesture: true, press };
}

/**
 * What a series and an older link of it have in common.
 * @param {Now<Own>} now
 * @param {LinkGame} game
 * @param {Position} position
 * @param {(() => ReturnType<typeof takeBack>) | false} undo
 */
const commonParts = (now, game, position, undo) => ({
  round: game.round,
  board: {
    position,
    legal: [],
    lastMove: game.round.moves.at(-1),
    ending: endingOf(position.result, game.round.side),
  },
  pressCell: () => undefined,
  tools: [
    undoTool(undo),
    reviewTool(now, position.result > 0 && game),
    homeTool(),
    shareTool(() => wrap(now, game, position)),
  ],
  score: withResult(game.score, position.result),
});

/** @param {Now<Own>} now @param {LinkGame} game @returns {Scene<Own>} */
function olderLinkScene(now, game) {
  const position = positionOf(now, game.round);
  const newest = bestFit(now.engine, now.series, game)?.held;
  return {
    ...commonParts(now, game, position, false),
    status: { headline: phrase('olderLink'), mark: position.result || position.turn },
    caption: { text: phrase('goneFurther') },
    next: newest && { id: 'newest', label: say('openNewest'), press: () => open(now, newest) },
    rename: (names) => (newest ? { ...rename(now, newest, names), ...open(now, newest) } : {}),
  };
}

/** @param {Now<Own>} now @returns {Scene<Own>} */
export function linkScene(now) {
  const series = seriesOnShow(now);
  if (!series) return olderLinkScene(now, /** @type {LinkGame} */ (now.outside));
  const { round } = series;
  const position = positionOf(now, round);
  const standing = standingOf(series, position);
  const mayUndo = standing === 'unsent' && movesMade(round) > 0;
  const common = commonParts(now, series, position, mayUndo && (() => takeBack(now, series)));
  const otherSide = {
    id: 'other-side',
    label: say('playAsMark', { mark: MARK_LETTERS[otherMark(round.side)] }),
    press: () => takeOtherSide(now, series),
  };
  const offer = now.isOwnLink ? { button: otherSide } : { asksName: !round.names[round.side - 1] };
  return {
    ...common,
    board: { ...common.board, legal: standing === 'yourMove' ? position.legal : [] },
    pressCell: (cell) =>
      standing === 'yourMove'
        ? (move(now, series, cell) ?? refusalOf(now, round, cell))
        : undefined,
    status: {
      headline: headlineOf(series, position),
      subline: sublineOf(series, position),
      mark: position.result || position.turn,
    },
    caption: { text: captionText(series), ...offer },
    next: nextButton(now, series, position),
    rename: (names) => rename(now, series, names),
  };
}
