// The words of a game with a friend: whose it is, how it ended, and what goes with a link into a chat.

import { DRAW } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { boardName, isPlain, playerName, resultPhrase } from '../../model/labels.js';
import { isInviter, resultOf, roundsPlayed } from '../../model/outside.js';
import { movesMade } from '../../model/round.js';
import { phrase, plainText, say, sentences } from '../../ui/words.js';

/**
 * @import { Board, Position, Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 */

const EMOJI = ['⬜', '❌', '⭕'];

/** @param {Board} board */
export function gameName(board) {
  const { name, hasSizes } = kindOf(board);
  if (isPlain(board) && hasSizes) return say('ticTacToe');
  return hasSizes ? `${say(name)} ${boardName(board)}` : say(name);
}

/** @param {Rules} rules @param {Round} round */
export function endingPhrase(rules, round) {
  const result = resultOf(rules, round);
  return result === round.side ? phrase('youWon') : resultPhrase(round, result);
}

/** @param {Round} round */
export const resignationText = (round) =>
  round.resigned === round.side
    ? say('youResigned')
    : say('resigned', { name: playerName(round, otherMark(round.side)) });

/** Until this player's first move of a round. @param {LinkGame} game */
export function introduction(game) {
  const { round } = game;
  const friend = otherMark(round.side);
  const values = { name: playerName(round, friend), game: gameName(round) };
  const word =
    roundsPlayed(game) > 0 ? 'rematch' : round.names[friend - 1] ? 'invitedBy' : 'invited';
  const isOwn = roundsPlayed(game) === 0 && isInviter(round);
  return plainText(
    sentences(!isOwn && phrase(word, values), say('youAre', { mark: MARK_LETTERS[round.side] })),
  );
}

/** @param {LinkGame} game @param {Position} position */
function newsOf({ round, guest }, { result, movers }) {
  const values = { name: playerName(round, round.side), game: gameName(round) };
  if (round.resigned === round.side) return say('coverResign');
  if (!guest && isInviter(round))
    return say(round.names[round.side - 1] ? 'invitedBy' : 'coverInvite', values);
  if (movesMade(round) === 0) return say('rematch', values);
  if (movers.at(-1) !== round.side) return say('coverLook');
  return say(result === DRAW ? 'coverDraw' : result ? 'coverWin' : 'coverMove');
}

/** On 3x3 it draws the board. @param {LinkGame} game @param {Position} position */
export function coveringNote(game, position) {
  const cells = isPlain(position) ? position.marks.map((mark) => EMOJI[mark]) : [];
  const rows = [0, 3, 6].map((start) => cells.slice(start, start + 3).join(''));
  return [newsOf(game, position), ...rows].filter(Boolean).join('\n');
}
