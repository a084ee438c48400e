// Moving about a study, and adding to it. Nothing here changes the game that was played.
import { studyAddress } from '../../model/addresses.js';
import { inPlay, isLive } from '../../model/outside.js';
import { allMoves, movesMade, roundOf, stepTo } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { studyOf, withoutStudy, withStudy } from '../../model/study.js';
import {
  BARE_TREE,
  childrenOf,
  continued,
  fitsRecord,
  nodeAt,
  sharedLength,
  startsWith,
  withComment,
  withLine,
  withMainLine,
  withoutBranch,
} from '../../model/tree.js';
import { say } from '../../ui/words.js';
import { firstEffort } from './search.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Study } from '../../model/study.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own, Studying } from './index.js'
 */

/** @param {State<Own>} state @param {Partial<Studying>} change @returns {Change<Own>} */
export const alter = ({ studying }, change) => ({ studying: { ...studying, ...change } });

/** @param {State<Own>} state */
const lineOnShow = (state) => state.studying.line ?? state.scene().round;

/**
 * The tree as any tab has left it, with the line on the board, and with the game as its main line.
 * @param {State<Own>} state
 */
export function treeOnShow({ studies, studying: { game, line = game, nodes } }) {
  const tree = withLine(studyOf(studies, game)?.nodes ?? nodes, allMoves(line));
  return withMainLine(withLine(tree, game.moves), game.moves);
}

/**
 * A line with what follows it: the rest of the game, or of its own variation.
 * @param {Round} game
 * @param {TreeNode[]} nodes
 * @param {number[]} moves
 */
export function lineTo(game, nodes, moves) {
  const isPlayed = movesMade(game) > 0 && startsWith(game.moves, moves);
  return stepTo({ ...game, moves: isPlayed ? game.moves : continued(nodes, moves) }, moves.length);
}

/** @param {State<Own>} state @param {Round} line @param {TreeNode[]} [nodes] */
const show = (state, line, nodes = treeOnShow(state)) => ({
  ...alter(state, {
    line,
    nodes,
    effort: firstEffort(state.time),
    showsWin: undefined,
    previewed: undefined,
  }),
  notice: undefined,
});

/** @param {State<Own>} state @param {number[]} moves  A line that the tree has. */
export const showLine = (state, moves) =>
  show(state, lineTo(state.studying.game, treeOnShow(state), moves));

/** So many moves into the game. @param {State<Own>} state @param {number} step */
export function showPlayed(state, step) {
  const { game } = state.studying;
  return show(state, stepTo(game, Math.max(step, game.opening ?? 0)));
}

/**
 * So many moves into the line. Once back on the game, the way on is the game's, if it has one.
 * @param {State<Own>} state
 * @param {number} step
 */
export function showStep(state, step) {
  const { game } = state.studying;
  const line = stepTo(lineOnShow(state), Math.max(step, game.opening ?? 0));
  const rejoins = line.moves.length < game.moves.length && startsWith(game.moves, line.moves);
  return rejoins ? showPlayed(state, line.moves.length) : show(state, line);
}

/** The move of the game that the variation on show replaces. @param {State<Own>} state */
export const leaveVariation = (state) =>
  showPlayed(state, sharedLength(lineOnShow(state).moves, state.studying.game.moves) + 1);

/**
 * The variation after or before this one, at the latest fork that has one.
 * @param {State<Own>} state
 * @param {1 | -1} step
 */
export function showSibling(state, step) {
  const [nodes, { moves }] = [treeOnShow(state), lineOnShow(state)];
  for (let count = moves.length; count > 0; count--) {
    const before = moves.slice(0, count - 1);
    const siblings = childrenOf(nodes, nodeAt(nodes, before));
    const sibling = siblings[siblings.indexOf(nodeAt(nodes, moves.slice(0, count))) + step];
    if (sibling) return showLine(state, [...before, nodes[sibling][1]]);
  }
}

/**
 * Stores a changed tree.
 * @param {State<Own>} state
 * @param {TreeNode[]} nodes
 * @param {Round} [line]  If another is to be shown.
 * @returns {Change<Own>}
 */
function withTree(state, nodes, line) {
  if (!fitsRecord(nodes)) return { notice: () => say('studyFull') };
  const { studies, studying, time } = state;
  const shown = line ?? lineOnShow(state);
  const study = { round: studying.game, nodes, line: shown.moves, date: time };
  return {
    ...(line ? show(state, line, nodes) : alter(state, { line: shown, nodes })),
    studies: withStudy(studies, { ...studyOf(studies, studying.game), ...study }),
    notice: undefined,
  };
}

/**
 * Tries a move. Nothing, if it is refused.
 * @param {State<Own>} state
 * @param {number} cell
 * @param {number[]} [from]  The moves before it, if they are not those on the board.
 * @returns {Change<Own> | undefined}
 */
export function branch(state, cell, from = lineOnShow(state).moves) {
  const [before, { game }] = [treeOnShow(state), state.studying];
  const moves = [...from, cell];
  if (!state.engine.accepts({ ...game, moves })) return;
  const nodes = withLine(before, moves);
  const played = lineTo(game, nodes, moves);
  return { ...(nodes === before ? show(state, played) : withTree(state, nodes, played)), played };
}

/** A game that was played stays the main line. @param {State<Own>} state */
export const makeMainLine = (state) =>
  movesMade(state.studying.game) > 0
    ? undefined
    : withTree(state, withMainLine(treeOnShow(state), allMoves(lineOnShow(state))));

/**
 * The last move on the board and all that came of it, if it was only tried.
 * @param {State<Own>} state
 */
export function deleteMove(state) {
  const [before, { game }, { moves }] = [treeOnShow(state), state.studying, lineOnShow(state)];
  if (startsWith(game.moves, moves)) return;
  const nodes = withoutBranch(before, nodeAt(before, moves));
  return withTree(state, nodes, lineTo(game, nodes, moves.slice(0, -1)));
}

/** The board stops following the verdict. @param {State<Own>} state */
export const holdLine = (state) => alter(state, { line: lineOnShow(state) });

/** @param {State<Own>} state @param {string} text */
export function comment(state, text) {
  const nodes = treeOnShow(state);
  return withTree(state, withComment(nodes, nodeAt(nodes, lineOnShow(state).moves), text));
}

/**
 * Stores and opens a study that is nobody's game.
 * @param {State<Own>} state
 * @param {Round} from  Its opening is where the study starts, and its other moves are the main line.
 * @returns {Change<Own>}
 */
export function beginStudy({ engine, studies, studying, time }, from) {
  const { opening = 0, moves } = from;
  const round = { ...roundOf(stepTo(from, opening)), seed: newSeed(), ...(opening && { opening }) };
  const line = allMoves(from);
  const view = { step: moves.length, line };
  const address = studyAddress(engine, 'analysis', { kind: 'trial', round }, view);
  return {
    studies: withStudy(studies, {
      round,
      nodes: withLine(BARE_TREE, line),
      line: moves,
      date: time,
    }),
    // The level is the player's choice, and so outlasts the study.
    go: { ...address, memo: { sparring: studying.sparring } },
  };
}

/** @param {State<Own>} state @returns {Change<Own>} */
export const studyLine = (state) => ({
  ...beginStudy(state, lineOnShow(state)),
  notice: () => say('studyBegun'),
});

/**
 * From the Menu: the position on show. A puzzle is not given away, and nor is a round by link.
 * @param {State<Own>} state
 * @returns {Change}
 */
export function analyseGame(state) {
  const { engine } = state;
  const played = inPlay(state);
  const round = { ...roundOf(stepTo(played.round, 0)), seed: newSeed() };
  const game = isLive(engine, played) ? { kind: /** @type {const} */ ('trial'), round } : played;
  return { go: studyAddress(engine, 'analysis', game, { step: game.round.moves.length }) };
}

/** @param {State<Own>} state @param {Study} study @returns {Change<Own>} */
export const remove = ({ studies }, study) => ({ studies: withoutStudy(studies, study) });
