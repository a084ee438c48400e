// Whose turn it is, or the result. This is also the status region that screen readers hear.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { placeOf } from '../model/match.js';
import { isComputer } from '../model/round.js';
import { byId, create, fill, MARK_LETTERS, markPicture, playerName } from './dom.js';

/** @import { Scene } from '../model/scene.js' */

/** @param {Scene} scene @returns {(Node | string)[]} */
function headline({ table, round, position: { turn, result }, isReview, isThinking }) {
  const move = round.moves.length;
  if (isReview) return [say(move ? 'step' : 'start', { move, n: table.round.moves.length })];
  if (result === DRAW) return [say('drawn')];
  const mark = result || turn;
  if (table.opponent !== 'friend' && !isComputer(table, mark) && !table.names[mark - 1]) {
    return [say(result ? 'youWon' : 'yourTurn')];
  }
  // The name has an element of its own, so that it can be cut short or run right to left.
  const [before, after] = say(result ? 'won' : isThinking ? 'thinking' : 'turn').split('{name}');
  return [before, create('bdi', {}, playerName(table, mark)), after];
}

/** @param {Scene} scene */
export function drawTurn(scene) {
  const { match, position, round, isReview } = scene;
  const { result, turn, marks, names } = position;
  const last = round.moves.at(-1);
  const mover = last === undefined ? 0 : marks[last];
  const isScoredWin = result > 0 && result !== DRAW && !scene.isVisit && !isReview;

  fill(
    byId('spoken'),
    last === undefined ? '' : `${say('played', { mark: MARK_LETTERS[mover], cell: names[last] })} `,
  );
  fill(byId('headline'), ...headline(scene));
  fill(
    byId('victory'),
    isScoredWin ? say('victory', { n: scene.score[placeOf(match, result)] }) : '',
  );
  const pictured = isReview ? [mover || turn] : result === DRAW ? [X, O] : [result || turn];
  fill(byId('turn-marks'), ...pictured.map((mark) => markPicture(mark)));
  byId('turn').classList.toggle('over', result > 0 && !isReview);
}
