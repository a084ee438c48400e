// Whose turn it is, or the result. This is also the status region that screen readers hear.
import { O, X } from '../engine/engine.js';
import { taskText } from '../features/puzzles/view.js';
import {
  goalName,
  isYou,
  MARK_LETTERS,
  playerName,
  resultWords,
  sayWithName,
} from '../game/labels.js';
import { allMoves } from '../game/round.js';
import { byId, fill, markPicture, setAttributes, setClasses, show } from '../ui/dom.js';
import { say } from '../ui/words.js';

/** @import { Scene } from './scene.js' */

/** Classes of turn.css, each of which makes more room for a long name. */
const FITTING_STEPS = [
  'smaller',
  'no-subline',
  'no-mark',
  'smaller-still',
  'smallest',
  'broken',
  'tiny',
];

/** @param {Scene} scene @returns {(Node | string)[]} */
function headline(scene) {
  const { mode, round, isThinking, newest } = scene;
  const { turn, result } = scene.position;
  if (mode.kind === 'puzzle')
    return [scene.ending ? say('solved') : taskText(scene, scene.movesLeft)];
  const move = round.moves.length;
  if (mode.kind === 'review')
    return [say(move ? 'step' : 'start', { move, n: allMoves(round).length })];
  if (newest) return [say('olderLink')];
  if (mode.kind === 'link' && result === round.side) return [say('youWon')];
  if (result) return resultWords(round, result);
  if (isYou(round, turn) || (mode.kind === 'link' && turn === round.side)) return [say('yourTurn')];
  if (mode.kind === 'link') return sayWithName('isNext', playerName(round, turn));
  return sayWithName(isThinking ? 'thinking' : 'turn', playerName(round, turn));
}

/** @param {Scene} scene @param {string} key  The puzzle's. */
function puzzleSubline({ round, ending, progress, lastMove, canMove, miss }, key) {
  if (ending) return say(progress.puzzles[key]?.isHelped ? 'withHelp' : 'withoutHelp');
  const isOnCourse = canMove && lastMove !== undefined && !miss;
  return say(isOnCourse ? 'inTime' : 'goal', { goal: goalName(round) });
}

/** @param {Scene} scene */
function subline(scene) {
  const { mode, round, position, score, ending, replaced, canMove, nextStep } = scene;
  if (mode.kind === 'puzzle') return puzzleSubline(scene, mode.puzzle.key);
  if ('from' in mode || ending === 'draw' || nextStep === 'newest') return '';
  if (ending) return score ? say('victory', { n: score[position.result - 1] }) : '';
  if (nextStep) return '';
  if (mode.kind === 'link' && !canMove) return say('waiting');
  if (mode.kind === 'link' && round.moves.length === 0) return say('moveThenSend');
  if (replaced) return say('undoRestores');
  const isOpening = round.moves.length < 2;
  if (isOpening && round.opponent === 'expert' && position.isSmall) return say('perfect');
  const needsNoTelling = round.rows === 3 && round.columns === 3;
  return needsNoTelling ? '' : say('goal', { goal: goalName(round) });
}

function fitHeadline() {
  const status = byId('status');
  const overflows = () =>
    status.scrollWidth > status.clientWidth || status.scrollHeight > status.clientHeight + 1;
  byId('turn').classList.remove(...FITTING_STEPS);
  for (const step of FITTING_STEPS) if (overflows()) byId('turn').classList.add(step);
}

/**
 * Shows where to go from a board that takes no move.
 * @param {string} id  Of the blue button.
 */
export function pointTo(id) {
  const button = byId(id);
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
    const { mode, position, round, ending, nextStep, lastMove: last } = scene;
    const mover = last === undefined ? 0 : position.marks[last];
    const move =
      last === undefined
        ? ''
        : `${say('played', { mark: MARK_LETTERS[mover], cell: position.names[last] })} `;
    fill(byId('spoken'), move);
    fill(byId('headline'), ...headline(scene));
    fill(byId('subline'), subline(scene));

    const featured =
      (mode.kind === 'review' && mover) ||
      (mode.kind === 'puzzle' && round.side) ||
      position.result ||
      position.turn;
    fill(
      byId('turn-marks'),
      ...(ending === 'draw' ? [X, O] : [featured]).map((mark) => markPicture(mark)),
    );
    setAttributes(byId('turn'), { 'data-ending': ending ?? '' });
    setClasses(byId('turn'), { thinking: scene.isThinking });
    show({
      continue: nextStep === 'continue',
      send: nextStep === 'send',
      newest: nextStep === 'newest',
    });
    refit();
  };
}
