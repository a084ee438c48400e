// What Thinking says at each step, and about the choice at its end.

import { O, X } from '../../engine/rules.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { placeName, playerName } from '../../model/labels.js';
import { capitalised, plainText, say } from '../../ui/words.js';
import { worthOf } from './thinking.js';

/**
 * @import { Branch, Decision } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Row, Thinking } from './thinking.js'
 */

/** @type {Record<string, Word>} By the motive that a player would have had. */
const OVERSIGHTS = {
  sawWin: 'missedOwnWin',
  sawThreat: 'missedThreat',
  sawFork: 'missedFork',
  sawTheirFork: 'missedTheirFork',
};

/** @param {number} value  For X. @param {Word} [drawn] */
export const valueText = (value, drawn = 'draw') =>
  value === 0 ? say(drawn) : say('markWins', { mark: MARK_LETTERS[value > 0 ? X : O] });

/** @param {Row} row @param {Branch} branch */
const valuesOf = ({ mover }, branch) => ({
  mark: MARK_LETTERS[mover],
  other: MARK_LETTERS[otherMark(mover)],
  cell: placeName(branch.cell),
  value: valueText(branch.value, 'itIsADraw'),
  does: say(/** @type {const} */ (['loses', 'draws', 'wins'])[worthOf(branch, mover) + 1]),
});

/** @param {Row} row @param {Branch} branch  That has just got its value. */
function comparison(row, branch) {
  if (row.valued.length === 1) return '';
  const tie = row.best.includes(branch) ? 'tiesBest' : 'worseThanBest';
  return say(row.best[0] === branch ? 'newBest' : tie, valuesOf(row, branch));
}

/** @param {Row} row @param {boolean} isPruned @returns {Word} */
function conclusionFor({ branches, best, mover }, isPruned) {
  if (branches.length === 1) return 'onlyMove';
  const ties = branches.filter(({ value }) => value === best[0].value).length;
  const worth = worthOf(best[0], mover);
  if (worth < 0) return 'choiceAllLose';
  if (worth > 0) return ties > 1 ? 'choiceQuickest' : 'choiceOnlyWin';
  if (isPruned && ties > best.length) return 'choiceUnseenTie';
  if (ties === branches.length) return 'choiceAllTie';
  if (ties > 1) return 'choiceTie';
  return isPruned ? 'choiceNoneBetter' : 'choiceOnlyDraw';
}

/**
 * What the computer saw and let pass, and how its move compares with the best.
 * @param {Round} round
 * @param {Row} row
 * @param {Decision} look
 */
function explanation(round, row, { taken, overlooked }) {
  const played = row.branches.find(({ cell }) => cell === round.moves.at(-1)) ?? row.best[0];
  const values = { ...valuesOf(row, played), name: plainText(playerName(round, row.mover)) };
  const best = valuesOf(row, row.best[0]);
  const isBest = played.value === row.best[0].value;
  const ties = row.branches.filter(({ value }) => value === played.value).length;
  // A link may hold a move that the computer would not have made. Then no motive is claimed.
  const isOwn = taken.cell === played.cell;
  const oversight = isOwn && OVERSIGHTS[overlooked.motive];
  return [
    say(isOwn ? taken.motive : 'tookCell', values),
    oversight && say(oversight, { ...values, cell: placeName(overlooked.cell) }),
    isBest && say(ties > 1 ? 'wasAsGood' : 'wasBest', values),
    !isBest && say('wasMistake', { does: values.does, cell: best.cell, better: best.does }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** @param {Thinking} thinking @param {{ isPruned?: boolean, questioned?: Round }} lesson */
export function commentOn(
  { step: { kind, path }, rows, look, isWaiting },
  { isPruned = false, questioned },
) {
  const [root] = rows;
  if (kind === 'start')
    return say('walkStarts', { mark: MARK_LETTERS[root.mover], n: root.branches.length });
  if (isWaiting) return say('looking');
  if (kind === 'skip') return say('skipsRest', valuesOf(rows[path.length], root.branches[0]));
  if (path.length === 0 && questioned)
    return look ? explanation(questioned, root, look) : say('looking');
  if (path.length === 0) {
    const values = { ...valuesOf(root, root.best[0]), n: root.best.length };
    return capitalised(say(conclusionFor(root, isPruned), values));
  }

  const row = rows[path.length - 1];
  const branch = row?.branches.find(({ cell }) => cell === path.at(-1));
  if (!branch) return say('looking');
  const values = valuesOf(row, branch);
  if (kind === 'down') return say('goesDown', values);
  if (kind === 'choice') return say('jumpsToEnd', values);
  if (branch.finding) return say(branch.finding === 'noBetter' ? 'isNoBetter' : 'isEnough', values);
  const word = /** @type {const} */ ({ end: 'reachesEnd', jump: 'jumpsToEnd', up: 'passesUp' })[
    kind
  ];
  return `${say(word, values)} ${comparison(row, branch)}`.trim();
}
