// A round as a record, with all that is known about it.
import { O, X } from '../../engine/engine.js';
import { recentWithRound } from '../../game/changes.js';
import { recordOf } from '../../game/recent.js';
import { isComputer, stepTo } from '../../game/round.js';
import { say } from '../../ui/words.js';

/**
 * @import { Round } from '../../game/round.js'
 * @import { Now } from '../feature.js'
 */

/** As SGF writes it, by the player's own calendar. @param {number} time */
function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * 60000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** @param {Now} now @param {Round} round */
export function writeRecord(now, round) {
  const names = [X, O].map((mark) =>
    isComputer(round, mark) ? say(round.opponent) : round.names[mark - 1],
  );
  const sgf = recordOf(now.recent, round);
  // The day on which a club's game was opened is not the day on which it was played.
  const isOurs = !sgf && !round.coordinates;
  const kept = recentWithRound(now).find((game) => round.seed && game.round.seed === round.seed);
  const date = isOurs ? dayOf(kept?.date ?? now.time) : '';
  return now.engine.writeRecord(stepTo(round, Infinity), { names, date, sgf });
}
