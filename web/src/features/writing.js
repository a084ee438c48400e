// A study as a record: the game as it was played, with its tags, and all that was tried on it.
import { X } from '../engine/rules.js';
import { recentWithRound } from '../model/changes.js';
import { namesOf } from '../model/labels.js';
import { roundApart } from '../model/outside.js';
import { movesMade } from '../model/round.js';
import { continued } from '../model/tree.js';

/** @import { Scene, State, WithEngine } from './feature.js' */

/** As SGF writes it, by the player's own calendar. @param {number} time */
function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * 60000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/** @param {State<WithEngine>} state @param {NonNullable<Scene['record']>} record */
export function writeRecord(state, { game, nodes }) {
  const { sgf, opening } = game;
  if (movesMade(game) === 0)
    return state.engine.writeRecord(
      { ...game, moves: continued(nodes, []) },
      { sgf, nodes, opening },
    );
  // Only of the player's own games is the day known.
  const own = recentWithRound(state).find((each) => roundApart(each).seed === game.seed);
  const date = own && !sgf ? dayOf(own.date) : '';
  const notes = { names: namesOf(game), date, nodes, opening };
  const written = state.engine.writeRecord(game, { ...notes, sgf });
  if (sgf || !game.resigned) return written;
  // The board does not show a resignation, so the record is told of it.
  const told = written.sgf.replace('(;', `(;RE[${game.resigned === X ? 'W' : 'B'}+R]`);
  return state.engine.writeRecord(game, { ...notes, sgf: told });
}
