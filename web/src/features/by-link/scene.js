// What a game by link shows. Only a move that has not been sent can be undone, and there are no hints.
import { gameAddress } from '../../game/addresses.js';
import { MARK_LETTERS, playerName, resultPhrase } from '../../game/labels.js';
import { writeLink } from '../../game/link.js';
import { mustSend } from '../../game/outside.js';
import { isSameGame } from '../../game/recent.js';
import { endingOf, otherMark, play, withResult } from '../../game/round.js';
import { phrase, say } from '../../ui/words.js';
import {
  continueButton,
  goalLine,
  homeTool,
  positionOf,
  reviewTool,
  shareTool,
  stepping,
  undoTool,
} from '../parts.js';
import { captionText, coveringNote } from './caption.js';
import { newerThan, rematch } from './series.js';

/**
 * @import { Position } from '../../engine/engine.js'
 * @import { LinkGame } from '../../game/outside.js'
 * @import { Button, Now, Parcel, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @param {LinkGame} game @param {Position} position */
function headlineOf({ round }, { turn, result }) {
  if (result) return result === round.side ? phrase('youWon') : resultPhrase(round, result);
  return phrase(turn === round.side ? 'yourTurn' : 'isNext', { name: playerName(round, turn) });
}

/** @param {LinkGame} game @param {Position} position */
function sublineOf(game, position) {
  const { round, score } = game;
  const { turn, result, winning } = position;
  if (result) return winning.length > 0 ? say('victory', { n: score[result - 1] + 1 }) : '';
  if (mustSend(game, position)) return '';
  if (turn !== round.side) return say('waiting');
  return round.moves.length === 0 ? say('moveThenSend') : goalLine(position);
}

/** @param {Now} now @param {LinkGame} game @param {Position} position @returns {Omit<Parcel, 'title'>} */
const wrap = ({ engine }, game, position) => ({
  hash: writeLink(engine, game, otherMark(game.round.side)),
  text: coveringNote(game, position),
  isMove: true,
  onSent: ({ outside }) =>
    outside?.kind === 'link' && isSameGame(outside, game)
      ? { outside: { ...outside, isSent: true } }
      : undefined,
});

/** @param {Now} now @param {LinkGame} game @param {Position} position @returns {Button | undefined} */
function nextButton(now, game, position) {
  if (mustSend(game, position)) {
    const label = say(game.round.moves.length > 0 ? 'sendMove' : 'sendLink');
    const press = () => ({
      parcel: { ...wrap(now, game, position), title: label, skipsDialog: true },
    });
    return { id: 'send', label, needsGesture: true, press };
  }
  const { result } = position;
  if (result) return continueButton(() => ({ go: gameAddress(now.engine, rematch(game, result)) }));
}

/**
 * For two who share one browser.
 * @param {LinkGame} game
 * @returns {Button}
 */
function otherSideButton(game) {
  const side = otherMark(game.round.side);
  return {
    id: 'other-side',
    label: say('playAsMark', { mark: MARK_LETTERS[side] }),
    press: () => ({ outside: { ...game, round: { ...game.round, side }, isSent: true } }),
  };
}

/** @param {Now<Own>} now @param {LinkGame} game @returns {Scene} */
export function linkScene(now, game) {
  const { engine, recent, ownLink } = now;
  const { round } = game;
  const position = positionOf(now, round);
  const { turn, result } = position;
  const newest = newerThan(recent, game);
  const canMove = !newest && turn === round.side;
  const mayUndo = !newest && mustSend(game, position) && round.moves.length > 0;
  const scene = {
    round,
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: round.moves.at(-1),
      ending: endingOf(result, round.side),
    },
    pressCell(/** @type {number} */ cell) {
      const played = canMove && play(engine, round, cell);
      if (played)
        return { outside: { ...game, round: played, isSent: false }, played, notice: undefined };
    },
    tools: [
      undoTool(mayUndo && stepping(now, { ...round, moves: round.moves.slice(0, -1) })),
      reviewTool(now),
      homeTool(),
      shareTool(() => wrap(now, game, position)),
    ],
    score: withResult(game.score, result),
  };
  const mark = result || turn;
  if (newest) {
    const press = () => ({ go: gameAddress(engine, newest) });
    return {
      ...scene,
      status: { headline: phrase('olderLink'), mark },
      caption: { text: phrase('goneFurther') },
      next: { id: 'newest', label: say('openNewest'), press },
    };
  }
  const offer =
    game === ownLink
      ? { button: otherSideButton(game) }
      : { asksName: !round.names[round.side - 1] };
  return {
    ...scene,
    status: { headline: headlineOf(game, position), subline: sublineOf(game, position), mark },
    caption: { text: captionText(game), ...offer },
    next: nextButton(now, game, position),
  };
}
