// Words the hint and the move values. A notice takes the hint's place.

import { MARK_LETTERS, playerName } from '../../game/labels.js';
import { otherMark } from '../../game/round.js';
import { byId, create, fill, setAttributes, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Hint, Worths } from '../../engine/engine.js'
 * @import { Scene } from '../../shell/scene.js'
 */

const SIGNS = { win: '▲', draw: '◆', loss: '▼', '': '' };

/** @param {Worths[number] | undefined} worth */
export function worthText(worth) {
  if (!worth) return '';
  const { value, marks, rank } = worth;
  const choice = rank ? say('choice', { n: rank }) : '';
  const proof =
    marks && (value === 'win' || value === 'loss')
      ? say(`${value}In`, { n: marks })
      : value && say(value);
  return [choice, proof].filter(Boolean).join(', ');
}

/**
 * @param {Worths[number] | undefined} worth
 * @param {boolean} hasRoom  For words as well as the sign.
 */
export function worthBadge(worth, hasRoom) {
  if (!worth?.value && !worth?.rank) return '';
  const attributes = {
    class: `worth ${worth.value}`,
    'data-sign': (worth.rank || '') + SIGNS[worth.value],
  };
  return create('span', attributes, hasRoom ? worthText(worth) : '');
}

/** @param {number} moves  0 if that is not known. */
const within = (moves) => (moves ? say('within', { n: moves }) : '');

/** @param {Scene} scene @param {number} winner @param {number} moves */
export const forcedWinText = ({ round, player }, winner, moves) =>
  say(winner === player ? 'youCanWin' : 'canWin', {
    name: playerName(round, winner),
    within: within(moves),
  });

/** @param {Scene} scene @param {Hint} hint */
function hintText(scene, { cell, reason, moves, concerned }) {
  const { round, position } = scene;
  const other = otherMark(position.turn);
  const winner = reason === 'isLost' ? other : position.turn;
  const values = {
    cell: position.names[cell],
    other: playerName(round, other),
    win: forcedWinText(scene, winner, moves),
  };
  if (scene.mode.kind !== 'puzzle' || cell >= 0) return say(reason, values);
  const repeatsCard = reason === scene.mode.puzzle.chapter && concerned.length > 0;
  return `${say(repeatsCard ? 'seeLit' : reason)} ${say('hintAgain')}`;
}

/**
 * Why a move in a puzzle was taken back.
 * @param {Scene} scene
 */
function missText({ miss, round: { side }, position: { names }, movesLeft }) {
  if (!miss) return '';
  const [cell, reply] = miss.cells.map((each) => names[each]);
  const [mark, other] = [side, otherMark(side)].map((each) => MARK_LETTERS[each]);
  const word = reply ? miss.judgement : 'fillsBoard';
  return `${say(word, { cell, reply, mark, other, n: movesLeft })} ${say('tryAnother')}`;
}

/** @param {Scene} scene */
function valuesKey({ match, mode, position }) {
  const needsKey =
    match.showValues && ['match', 'trial'].includes(mode.kind) && position.marks.length > 9;
  return needsKey ? say(position.isSmall ? 'valuesKey' : 'ranksKey') : '';
}

/** @param {Actions} actions */
export function createCoach(actions) {
  byId('dismiss').onclick = actions.dismiss;
  byId('hint-win').onclick = actions.showWin;

  /** @param {Scene} scene */
  return (scene) => {
    const { hint, wants, canMove } = scene;
    const notice = scene.notice?.() ?? '';
    const awaited = wants && canMove ? say('looking') : '';
    const advice = hint ? hintText(scene, hint) : missText(scene) || awaited;
    fill(byId('notice'), notice);
    fill(byId('advice'), notice ? '' : advice);
    setClasses(byId('message'), { showing: notice || advice });
    show({
      dismiss: notice || advice,
      'hint-win': !notice && (hint?.reason === 'forcesWin' || hint?.reason === 'isLost'),
    });
    setAttributes(byId('hint-win'), { 'aria-pressed': wants === 'win' });
    fill(byId('footnote'), valuesKey(scene));
  };
}
