// Whose turn it is, or the result. This is also the status region that screen readers hear.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { placeOf } from '../model/match.js';
import { allMoves, isComputer } from '../model/round.js';
import { byId, create, fill, MARK_LETTERS, markPicture, playerName } from './dom.js';

/** @import { Scene } from '../model/scene.js' */

/** @param {Scene} scene @returns {(Node | string)[]} */
function headline({ mode, round, position: { turn, result }, isThinking }) {
  const move = round.moves.length;
  if (mode.kind === 'review')
    return [say(move ? 'step' : 'start', { move, n: allMoves(round).length })];
  if (result === DRAW) return [say('drawn')];
  const mark = result || turn;
  if (round.opponent !== 'friend' && !isComputer(round, mark) && !round.names[mark - 1]) {
    return [say(result ? 'youWon' : 'yourTurn')];
  }
  // The name has an element of its own, so that it can be cut short or run right to left.
  const [before, after] = say(result ? 'won' : isThinking ? 'thinking' : 'turn').split('{name}');
  return [before, create('bdi', {}, playerName(round, mark)), after];
}

/** @param {Scene} scene */
export function drawTurn(scene) {
  const { match, mode, position, round } = scene;
  const isReview = mode.kind === 'review';
  const { result, turn, marks, names } = position;
  const last = round.moves.at(-1);
  const mover = last === undefined ? 0 : marks[last];
  const isScoredWin = result > 0 && result !== DRAW && mode.kind === 'match';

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
