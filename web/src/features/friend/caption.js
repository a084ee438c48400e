// The line that says whose game this is, and the few words that go with a link.

import { DRAW } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { playerName } from '../../model/labels.js';
import { roundsPlayed } from '../../model/outside.js';
import { movesMade, starterOf } from '../../model/round.js';
import { phrase, say, sentences } from '../../ui/words.js';

/**
 * @import { Position } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 */

/** @param {LinkGame} game */
function introduction(game) {
  const { round } = game;
  const friend = otherMark(round.side);
  const isOpening = movesMade(round) < 2;
  if (isOpening && roundsPlayed(game) > 0) return phrase('rematch');
  const isInvitation = isOpening && starterOf(round) === friend;
  if (!round.names[friend - 1]) return phrase(isInvitation ? 'invited' : 'linkGame');
  return phrase(isInvitation ? 'invitedBy' : 'linkGameWith', { name: playerName(round, friend) });
}

/** @param {LinkGame} game */
export const captionText = (game) =>
  sentences(
    introduction(game),
    kindOf(game.round).rules && movesMade(game.round) < 2 && `${say(kindOf(game.round).name)}.`,
    say('youAre', { mark: MARK_LETTERS[game.round.side] }),
  );

/**
 * It names no cell, since the friend's board may name its cells another way.
 * @param {LinkGame} game
 * @param {Position} position
 */
export function coveringNote({ round }, { turn, result, movers }) {
  if (movesMade(round) === 0) return say(turn === round.side ? 'coverInvite' : 'coverStart');
  if (movers.at(-1) !== round.side) return say('coverLook');
  const ending = result === DRAW ? 'coverDraw' : 'coverWin';
  return say(result ? ending : 'coverMove');
}
