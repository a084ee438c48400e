// Whose turn it is, or the result. This is also the status region that screen readers hear.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { placeOf } from '../model/match.js';
import { allMoves, isComputer } from '../model/round.js';
import { byId, create, fill, markPicture, setAttributes, setClasses, show } from './dom.js';
import { MARK_LETTERS, playerName } from './labels.js';

/** @import { Scene } from '../model/scene.js' */

/** Classes of turn.css, each of which makes more room for a long name. */
const FITTING_STEPS = ['smaller', 'smaller-still', 'bare', 'broken', 'tiny'];

/** @param {Scene} scene @returns {(Node | string)[]} */
function headline({ mode, round, position: { turn, result }, isThinking }) {
  const move = round.moves.length;
  if (mode.kind === 'review')
    return [say(move ? 'step' : 'start', { move, n: allMoves(round).length })];
  if (result === DRAW) return [say('drawn')];
  const mark = result || turn;
  if (round.opponent !== 'friend' && !isComputer(round, mark) && !round.names[mark - 1])
    return [say(result ? 'youWon' : 'yourTurn')];
  // The name has an element of its own, so that it can run right to left.
  const awaited = isThinking ? 'thinking' : 'turn';
  const [before, after] = say(result ? 'won' : awaited).split('{name}');
  return [before, create('bdi', {}, playerName(round, mark)), after];
}

/** @param {Scene} scene */
function subline({ match, mode, round, position, score, ending }) {
  if (mode.kind === 'review' || ending === 'draw') return '';
  if (ending)
    return mode.kind === 'match'
      ? say('victory', { n: score[placeOf(match, position.result)] })
      : '';
  const isOpening = round.moves.length < 2;
  return isOpening && round.opponent === 'expert' && position.isSmall ? say('perfect') : '';
}

function fitHeadline() {
  const status = byId('status');
  const overflows = () =>
    status.scrollWidth > status.clientWidth || status.scrollHeight > status.clientHeight + 1;
  byId('turn').classList.remove(...FITTING_STEPS);
  for (const step of FITTING_STEPS) if (overflows()) byId('turn').classList.add(step);
}

/** Shows where to go from a finished board. */
export function pointToContinue() {
  const button = byId('continue');
  button.classList.add('beckoning');
  button.focus();
  setTimeout(() => button.classList.remove('beckoning'), 900);
}

export function createTurn() {
  // Measuring waits for the frame, whose layout has to be worked out anyway.
  const refit = () => requestAnimationFrame(fitHeadline);
  addEventListener('resize', refit);

  /** @param {Scene} scene */
  return (scene) => {
    const { mode, position, round, ending } = scene;
    const last = round.moves.at(-1);
    const mover = last === undefined ? 0 : position.marks[last];
    const move =
      last === undefined
        ? ''
        : `${say('played', { mark: MARK_LETTERS[mover], cell: position.names[last] })} `;
    fill(byId('spoken'), move);
    fill(byId('headline'), ...headline(scene));
    fill(byId('subline'), subline(scene));

    const featured = (mode.kind === 'review' && mover) || position.result || position.turn;
    fill(
      byId('turn-marks'),
      ...(ending === 'draw' ? [X, O] : [featured]).map((mark) => markPicture(mark)),
    );
    setAttributes(byId('turn'), { 'data-ending': ending ?? '' });
    setClasses(byId('turn'), { thinking: scene.isThinking });
    show({ continue: ending });
    refit();
  };
}
