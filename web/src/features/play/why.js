// "Why that move?" It answers in one sentence, with a link on to the lesson.

import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { whyAddress } from '../../model/addresses.js';
import { placeName, playerName } from '../../model/labels.js';
import { stepTo } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { upToComputersMove } from '../parts.js';

/**
 * @import { Ask } from '../../engine/answers.js'
 * @import { Round } from '../../model/round.js'
 * @import { Scene, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/**
 * There is nothing to ask until the computer has moved on 3x3.
 * @param {State<Own>} state
 * @param {Round} round
 * @param {Ask} ask
 * @returns {Pick<Scene<Own>, 'offer' | 'advice'> | undefined}
 */
export function whyOf({ rules, whyRequest }, round, ask) {
  const questioned = upToComputersMove(rules, round);
  if (!questioned) return;
  const press = () => ({ whyRequest: round, hintRequest: undefined, notice: undefined });
  if (whyRequest !== round) return { offer: { id: 'why', label: say('why'), press } };

  const { moves, opponent, seed, step = 0, side } = questioned;
  const cell = moves[moves.length - 1];
  const decision = ask('explain', stepTo(questioned, moves.length - 1), opponent, seed, step);
  const values = {
    name: playerName(round, otherMark(side)),
    other: MARK_LETTERS[side],
    cell: placeName(cell),
  };
  // A link may hold a move that the computer would not have made. Then no motive is claimed.
  const motive = decision?.taken.cell === cell ? decision.taken.motive : 'tookCell';
  const toLesson = () => ({ go: whyAddress(rules, questioned) });
  return {
    advice: {
      text: phrase(decision ? motive : 'looking', values),
      button: { id: 'why-more', label: say('seeItThink'), press: toLesson },
      dismiss: () => ({ whyRequest: undefined }),
    },
  };
}
