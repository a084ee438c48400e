// Words what the coach found: the hint, the move values and the review. A notice takes the
// hint's place.
import { say } from '../languages/words.js';
import { allMoves } from '../model/round.js';
import { byId, create, fill, setClasses, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Review, Worths } from '../engine/engine.js'
 * @import { Scene } from '../model/scene.js'
 */

/** Proven, then estimated. */
const SIGNS = { win: '▲△', draw: '◆◇', loss: '▼▽' };

/** @param {Worths[number] | undefined} worth */
export function worthText(worth) {
  if (!worth?.value) return '';
  if (worth.isEstimate) return say(`${worth.value}Estimate`);
  return worth.marks && worth.value !== 'draw'
    ? say(`${worth.value}In`, { n: worth.marks })
    : say(worth.value);
}

/**
 * @param {Worths[number] | undefined} worth
 * @param {boolean} hasRoom  For words as well as the sign.
 */
export function worthBadge(worth, hasRoom) {
  if (!worth?.value) return '';
  const sign = SIGNS[worth.value][Number(worth.isEstimate)];
  return create(
    'span',
    { class: `worth ${worth.value}`, 'data-sign': sign },
    hasRoom ? worthText(worth) : '',
  );
}

/**
 * The cell that a hint, or the reviewed move's note, recommends.
 * @param {Scene} scene
 */
export const pickedCell = ({ hint, review, round }) =>
  hint?.cell ?? review?.[round.moves.length - 1]?.better;

/**
 * @param {Scene} scene
 * @param {Review} review
 * @param {number} index
 */
function noteText({ round, position: { names } }, review, index) {
  const { before, after, better, isTurningPoint } = review[index];
  const move = { move: index + 1, cell: names[allMoves(round)[index]] };
  if (!isTurningPoint) {
    const kept = /** @type {const} */ ({
      '': 'unproven',
      win: 'keptWin',
      draw: 'keptDraw',
      loss: 'keptLoss',
    });
    return say(kept[before && after], move);
  }
  const verdict = say(!before ? 'lossBegins' : after === 'loss' ? 'lostGame' : 'missedWin', move);
  const advice = !before ? 'betterGuess' : before === 'win' ? 'betterWin' : 'betterDraw';
  return better < 0 ? verdict : `${verdict} ${say(advice, { cell: names[better] })}`;
}

/**
 * The first turning point and, where the result changed again, the last.
 * @param {Review} review
 */
function keyMoves(review) {
  const all = [...review.keys()].filter((index) => review[index].isTurningPoint);
  return all.filter((_, place) => place === 0 || place === all.length - 1);
}

/** @param {Scene} scene */
function hintText({ hint, position, isAdvising, mode }) {
  if (hint) return say(hint.reason, { cell: position.names[hint.cell] });
  return isAdvising && mode.kind !== 'review' ? say('looking') : '';
}

/** @param {Scene} scene @returns {(Node | string)[]} */
function findings(scene) {
  const { review, round } = scene;
  if (!review) return [scene.isAdvising ? say('looking') : ''];
  if (round.undone.length > 0)
    return [round.moves.length > 0 ? noteText(scene, review, round.moves.length - 1) : ''];
  // The last move speaks for itself, so the review opens there with its findings instead.
  const buttons = keyMoves(review).map((index) =>
    create('button', { type: 'button', value: index + 1 }, noteText(scene, review, index)),
  );
  if (buttons.length > 0) return buttons;
  return [say(review.every((note) => note.before) ? 'flawless' : 'nothingProven')];
}

/** @param {Actions} actions */
export function createCoach(actions) {
  byId('dismiss').onclick = actions.dismiss;
  byId('findings').onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    actions.showStep(Number(target.value));
    byId('earlier').focus();
  };

  /** @param {Scene} scene */
  return (scene) => {
    const { match, mode, position } = scene;
    const notice = scene.notice?.() ?? '';
    const advice = notice ? '' : hintText(scene);
    fill(byId('notice'), notice);
    fill(byId('advice'), advice);
    setClasses(byId('message'), { showing: notice || advice });
    show({ dismiss: notice || advice });
    fill(byId('findings'), ...(mode.kind === 'review' ? findings(scene) : []));
    fill(
      byId('footnote'),
      match.showValues && !position.isSmall && mode.kind !== 'link' ? say('valuesKey') : '',
    );
  };
}
