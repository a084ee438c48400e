// The moves' part of the panel: the list, the comment, and what can be done with a line.
import { allMoves, movesMade } from '../../model/round.js';
import { endOf, linesOf, nodeAt, startsWith } from '../../model/tree.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, fieldById, onPress, setAttributes, show, whenChanged } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import {
  comment,
  deleteMove,
  holdLine,
  makeMainLine,
  showLine,
  showSibling,
  showStep,
  studyLine,
  treeOnShow,
} from './actions.js';
import { drawComments, drawList, markMove } from './move-list.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Act } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Listing } from './move-list.js'
 */

/**
 * @param {Act<Own>} act
 * @param {Act<Own>} actAtPause
 * @returns {(listing: Listing, line: Round, tab: string) => void}
 */
export function mountMoves(act, actAtPause) {
  /** @type {TreeNode[]} The move on the board, and all that came of it. */
  let branch = [];
  byId('moves').onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (button)
      act((state) => showLine(state, linesOf(treeOnShow(state))[Number(button.value)] ?? []));
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowUp: () => act(showSibling, -1),
    ArrowDown: () => act(showSibling, 1),
    Home: () => act(showStep, 0),
    End: () => act(showStep, Infinity),
    Delete: () => byId('delete-move').click(),
  };
  byId('moves').onkeydown = (event) => {
    if (event.key in keys) event.preventDefault();
    keys[event.key]?.();
  };
  // After a click on the board, the arrow keys should go through the moves, and not the cells.
  byId('grid').addEventListener('click', ({ detail }) => {
    if (detail > 0) byId('moves').focus({ preventScroll: true });
  });
  byId('comment').onfocus = () => act(holdLine);
  byId('comment').oninput = () => actAtPause(comment, fieldById('comment').value);
  onPress('make-main', () => act(makeMainLine));
  onPress('new-study', () => act(studyLine));
  onPress('delete-move', () => {
    if (branch.length === 1 && !branch[0][2]) act(deleteMove);
    else confirm(say('deleteQuestion', { n: branch.length }), say('delete'), () => act(deleteMove));
  });
  const redrawList = whenChanged(
    (/** @type {Listing & { tab: string }} */ { nodes, game, names, mistakes, tab }) => [
      nodes.map(([depth, cell]) => `${depth} ${cell}`).join(),
      game,
      names[0],
      `${mistakes}`,
      tab,
    ],
    drawList,
  );

  const redrawComments = whenChanged((nodes) => [nodes], drawComments);

  return (listing, line, tab) => {
    const { nodes, game } = listing;
    const index = nodeAt(nodes, line.moves);
    branch = nodes.slice(index, endOf(nodes, index));
    // A list that was hidden has to scroll to its move afresh.
    redrawList({ ...listing, tab });
    redrawComments(nodes);
    markMove(index);
    const [, , text = ''] = nodes[index];
    if (fieldById('comment').value !== text) fieldById('comment').value = text;
    setAttributes(byId('comment'), { placeholder: say('addComment') });
    const whole = allMoves(line);
    show({ 'make-main': movesMade(game) === 0 });
    setAttributes(byId('make-main'), { 'aria-disabled': nodeAt(nodes, whole) === whole.length });
    setAttributes(byId('delete-move'), { 'aria-disabled': startsWith(game.moves, line.moves) });
  };
}
