// The hint, as words and as decorations for the board.

import { keyOfGame } from '../../engine/rules.js';
import { decorationsOf } from '../../games/index.js';
import { otherMark } from '../../games/marks.js';
import { cellName, forcedWinPhrase, playerName } from '../../model/labels.js';
import { playerIn } from '../../model/outside.js';
import { phrase, say, sentences } from '../../ui/words.js';
import { ghostsOf, winByMoves } from '../parts.js';

/**
 * @import { BoardView } from '../../board/cells.js'
 * @import { Ask } from '../../engine/answers.js'
 * @import { Hint, Proven } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Played } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @param {Hint} hint @param {number} turn */
const winnerBy = ({ value }, turn) => (value === 'win' ? turn : otherMark(turn));

/** A loss on the next move needs no verdict, and no win to be shown. @param {Hint} hint */
const isLostLater = ({ value, reason, moves }) =>
  value === 'loss' && reason !== 'twoThreats' && moves !== 1;

/**
 * In a lost game the best defence comes first: the other player may not see the win.
 * @param {Played} played
 * @param {Position} position
 * @param {Hint} hint
 * @param {BoardView['ghosts']} ghosts
 */
function hintPhrase(played, position, hint, ghosts) {
  const values = {
    // Nine boards show no coordinates in play.
    cell: decorationsOf(position).boards ? say('greenCell') : cellName(position, hint.cell),
    other: playerName(played.round, otherMark(position.turn)),
    win: forcedWinPhrase(played.round, playerIn(played), winnerBy(hint, position.turn), hint),
  };
  if (ghosts) return sentences(values.win, say('ghostsShow'));
  return sentences(phrase(hint.reason, values), isLostLater(hint) && say('stillLost'));
}

/**
 * What a review has proven about a position.
 * @param {State} state
 * @param {Round} round
 * @returns {Proven[]} As the details of a question: nothing, or one.
 */
function provenIn({ proofs, outside }, round) {
  const fromOrigin = outside?.kind === 'trial' ? outside.origin?.proofs : undefined;
  const proven = proofs[keyOfGame(round)] ?? fromOrigin?.[keyOfGame(round)];
  return proven ? [proven] : [];
}

/**
 * For a position in which a person is to move.
 * @param {State<Own>} state
 * @param {Played} played
 * @param {Position} position
 * @param {Ask} ask
 * @returns {{ advice?: Scene<Own>['advice'], decorations?: Partial<BoardView> }}
 */
export function hintOf(state, played, position, ask) {
  const { rules, hintRequest } = state;
  const { round } = played;
  if (hintRequest?.round !== round) return {};
  const dismiss = () => ({ hintRequest: undefined });
  const proofs = provenIn(state, round);
  const found = ask('hint', round, ...proofs);
  if (!found) return { advice: { text: phrase('looking'), dismiss } };

  const ownProof = { moves: found.moves, opening: found.value === 'win' ? [found.cell] : [] };
  const { moves, opening } = found.moves ? ownProof : (proofs[0] ?? ownProof);
  const hint = { ...found, moves };
  const { showsWin } = hintRequest;
  const line = showsWin
    ? ask('winningLine', round, winnerBy(hint, position.turn), opening)
    : undefined;
  const ghosts = ghostsOf(rules, round, line?.cells, 'ghost');
  const button = {
    id: 'hint-win',
    label: say(showsWin ? 'hideWin' : 'showWin'),
    isOnce: true,
    press: () =>
      winByMoves(state, played, winnerBy(hint, position.turn)) ?? {
        hintRequest: { round, showsWin: !showsWin },
      },
  };
  const hasLine = hint.reason === 'forcesWin' || isLostLater(hint);
  return {
    advice: {
      text: hintPhrase(played, position, hint, ghosts),
      diagram: hint.reason === 'forks' || hint.reason === 'stopsFork' ? 'fork' : undefined,
      button: hasLine ? button : undefined,
      dismiss,
    },
    decorations: ghosts
      ? { ghosts, lit: line?.winning }
      : { lit: hint.concerned, picked: hint.cell },
  };
}
