// The review's panel: who was ahead, what the move on show did, and the other mistakes.
import { DRAW, O, X } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { allMoves } from '../model/round.js';
import { forcedWinText } from './coach.js';
import { byId, create, fieldById, fill, onPress, setAttributes, show } from './dom.js';
import { playerName } from './labels.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Mistake, Review } from '../model/review.js'
 * @import { Scene } from '../model/scene.js'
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

/** @param {Scene} scene @param {Review} review */
function standing(scene, { results, leads }) {
  const step = scene.round.moves.length;
  if (scene.position.result) return '';
  if (results[step] === DRAW) return say('isDrawn');
  if (results[step]) return forcedWinText(scene, results[step], scene.line?.moves ?? 0);
  if (leads[step] === undefined) return '';
  const name = playerName(scene.round, leads[step] > 0 ? X : O);
  return Math.abs(leads[step]) < CLEAR_LEAD ? say('looksEven') : say('looksAhead', { name });
}

/** @param {Review} review */
function withoutMistakes({ results }) {
  if (!results.every(Boolean)) return say('nothingFound');
  return say(results[0] === DRAW ? 'flawless' : 'decidedFromStart');
}

/** @param {Scene} scene @param {Review} review @returns {(Node | string)[]} */
function remarks(scene, review) {
  const { mistake, round, position } = scene;
  if (!mistake) {
    const isSummary = round.undone.length === 0 && review.progress === 1 && !review.decisive;
    return [`${isSummary ? withoutMistakes(review) : ''} ${standing(scene, review)}`.trim()];
  }
  const { better, kind } = mistake;
  const word =
    better && (kind === 'biggestDrop' && !better.value ? 'betterGuess' : BETTER[better.value]);
  const advice = better && word ? ` ${say(word, { cell: position.names[better.cell] })}` : '';
  const sequel = kind === 'lostGame' ? ` ${standing(scene, review)}` : '';
  return [create('strong', {}, blame(scene, mistake)), sequel + advice];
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
    const mayShowWin = (hasWin && line?.cells.length !== 0) || mistake?.better?.value === 'win';
    show({
      chart: !position.isSmall,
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
