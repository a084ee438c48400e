// A round as a record, with all that is known about it.
import { recentWithRound } from '../../model/changes.js';
import { namesOf } from '../../model/labels.js';
import { roundApart } from '../../model/outside.js';
import { recordOf } from '../../model/recent.js';
import { allMoves, stepTo } from '../../model/round.js';
import { studyOf } from '../../model/study.js';
import { withLine, withMainLine } from '../../model/tree.js';

/** @import { Scene, State, WithEngine } from '../feature.js' */

/** As SGF writes it, by the player's own calendar. @param {number} time */
function dayOf(time) {
  const offset = new Date(time).getTimezoneOffset() * 60000;
  return new Date(time - offset).toISOString().slice(0, 10);
}

/**
 * What the player has added to a game in Analysis, with that game as the main line.
 * @param {State<WithEngine>} state
 * @param {Scene['round']} round
 * @returns {Scene['tree']}
 */
function studiedTree({ studies = [] }, round) {
  const [study, line] = [studyOf(studies, round), allMoves(round)];
  return study && { nodes: withMainLine(withLine(study.nodes, line), line), sgf: study.round.sgf };
}

/** @param {State<WithEngine>} state @param {Pick<Scene, 'round' | 'reviewed' | 'tree'>} scene */
export function writeRecord(state, scene) {
  const round = scene.reviewed ?? scene.round;
  const tree = scene.tree ?? studiedTree(state, round);
  const sgf = tree?.sgf ?? recordOf(state, round);
  // The day on which a club's game was opened is not the day on which it was played.
  const isOurs = !sgf && !round.coordinates;
  const kept = recentWithRound(state).find(
    (game) => round.seed && roundApart(game).seed === round.seed,
  );
  const date = isOurs ? dayOf(kept?.date ?? state.time) : '';
  return state.engine.writeRecord(stepTo(round, Infinity), {
    names: namesOf(round),
    date,
    sgf,
    nodes: tree?.nodes,
    opening: round.opening,
  });
}
