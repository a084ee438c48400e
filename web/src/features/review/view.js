// The review's panel: who was ahead, what the move on show did, and the other mistakes.
import { DRAW, O, X } from '../../engine/engine.js';
import { MARK_LETTERS, playerName, resultWords } from '../../game/labels.js';
import { allMoves, otherMark } from '../../game/round.js';
import { byId, create, fieldById, fill, onPress, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { forcedWinText } from '../play/coach.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Mistake } from './inquiry.js'
 * @import { Review } from './plan.js'
 * @import { Scene } from '../../shell/scene.js'
 */

const SCORE_UNIT = 256; // as in core/network/network.h
const CLEAR_LEAD = 150;
const BETTER = /** @type {const} */ ({
  win: 'betterWin',
  draw: 'betterDraw',
  loss: 'betterGuess',
  '': 'betterHolds',
});

/** @param {Scene} scene @param {Mistake} mistake */
function blame({ round, position, player }, { step, mover, kind }) {
  const values = {
    n: step + 1,
    cell: position.names[allMoves(round)[step]],
    name: playerName(round, mover),
  };
  return say(kind, { move: say(mover === player ? 'yourMoveNumber' : 'theirMoveNumber', values) });
}

/** @param {Scene} scene @param {Review} review @returns {(Node | string)[]} */
function standing(scene, { results, leads }) {
  const { round, position, distance } = scene;
  const step = round.moves.length;
  if (position.result) return resultWords(round, position.result);
  if (results[step] === DRAW) return [say('isDrawn')];
  if (results[step]) return [forcedWinText(scene, results[step], distance ?? 0)];
  if (leads[step] === undefined) return [];
  const mark = MARK_LETTERS[leads[step] > 0 ? X : O];
  return [Math.abs(leads[step]) < CLEAR_LEAD ? say('looksEven') : say('looksAhead', { mark })];
}

/** @param {Scene} scene @param {Mistake} mistake */
function advice({ position }, { better, kind }) {
  if (!better) return '';
  const word = kind === 'biggestDrop' && !better.value ? 'betterGuess' : BETTER[better.value];
  return say(word, { cell: position.names[better.cell] });
}

/** @param {Scene} scene @param {Review} review @returns {(Node | string)[]} */
function remarks(scene, review) {
  const { mistake, round, wants, line } = scene;
  const step = round.moves.length;
  if (wants === 'win' && line)
    return [...standing(scene, review), ` ${say(line.cells.length > 0 ? 'ghostsShow' : 'noLine')}`];
  if (mistake) {
    const isLosing = review.results[step] === otherMark(mistake.mover);
    const sequel = isLosing ? [' ', ...standing(scene, review)] : [];
    return [create('strong', {}, blame(scene, mistake)), ...sequel, ` ${advice(scene, mistake)}`];
  }
  const isSummary = round.undone.length === 0 && review.progress === 1 && !review.decisive;
  const summary = say(review.results.every(Boolean) ? 'flawless' : 'nothingFound');
  return [...standing(scene, review), isSummary ? ` ${summary}` : ''];
}

/**
 * A column for each position, filled from below with X's chances.
 * @param {Review} review
 * @param {number} shown
 */
function drawChart({ results, leads }, shown) {
  /** @type {Record<string, string>} */
  const paths = { 'x proven': '', 'o proven': '', x: '', o: '' };
  results.forEach((result, step) => {
    const estimate = 1 / (1 + Math.exp(-leads[step] / SCORE_UNIT));
    const chance = result ? { [X]: 1, [O]: 0, [DRAW]: 0.5 }[result] : 0.1 + 0.8 * estimate;
    if (chance === undefined || Number.isNaN(chance)) return;
    const [line, look] = [(1 - chance).toFixed(2), result ? ' proven' : ''];
    paths[`o${look}`] += `M${step} 0h1V${line}h-1z`;
    paths[`x${look}`] += `M${step} 1h1V${line}h-1z`;
  });
  paths.now = `M${shown + 0.5} 0V1`;
  setAttributes(byId('chances'), { viewBox: `0 0 ${results.length} 1` });
  fill(
    byId('chances'),
    ...Object.entries(paths).map(([look, d]) => create('path', { class: look, d })),
  );
  setAttributes(byId('scrubber'), { max: results.length - 1 });
  fieldById('scrubber').value = `${shown}`;
}

/** @param {Actions} actions */
export function createReview(actions) {
  byId('scrubber').oninput = () => actions.showStep(fieldById('scrubber').valueAsNumber);
  byId('try-again').onclick = () => actions.tryAgain();
  byId('as-puzzle').onclick = actions.openMissedWin;
  onPress('review-win', actions.showWin);
  byId('mistakes').onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    actions.showStep(Number(target.value));
    byId('try-again').focus();
  };

  /** @param {Scene} scene */
  return (scene) => {
    const { review, round, position, mistake, line, wants } = scene;
    if (!review) return;
    const step = round.moves.length;
    const isBusy = review.progress < 1;
    const hasWin = position.turn && review.results[step] && review.results[step] !== DRAW;
    const mayShowWin = hasWin || mistake?.better?.value === 'win';
    show({
      chart: !position.isSmall,
      'as-puzzle': scene.task?.moves,
      mistakes: review.mistakes.length > 1,
    });
    if (!position.isSmall) drawChart(review, step);
    setAttributes(byId('progress'), { value: review.progress, class: isBusy ? '' : 'done' });
    setAttributes(byId('review-win'), {
      'aria-pressed': wants === 'win',
      'aria-disabled': !mayShowWin,
    });
    const isAwaited = isBusy || (wants === 'win' && !line);
    fill(byId('findings'), ...remarks(scene, review), isAwaited ? ` ${say('looking')}` : '');
    setAttributes(byId('findings'), { 'aria-busy': isBusy });
    fill(
      byId('mistakes'),
      ...review.mistakes.map((each) =>
        create(
          'button',
          { type: 'button', class: 'link', value: each.step + 1, 'aria-current': each === mistake },
          blame(scene, each),
        ),
      ),
    );
  };
}
