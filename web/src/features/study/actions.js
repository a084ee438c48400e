// Moving about a study, and changing it.
import { keyOfGame } from '../../engine/rules.js';
import { analysisAddress, trialAddress } from '../../model/addresses.js';
import { nextStep } from '../../model/changes.js';
import { inPlay, isLive, roundApart } from '../../model/outside.js';
import { recordOf } from '../../model/recent.js';
import { allMoves, roundOf, stepTo } from '../../model/round.js';
import { newSeed, seedOf } from '../../model/seed.js';
import { studyOf, withoutStudy, withStudy } from '../../model/study.js';
import {
  BARE_TREE,
  childrenOf,
  continued,
  fitsRecord,
  nodeAt,
  withComment,
  withLine,
  withMainLine,
  withoutBranch,
} from '../../model/tree.js';
import { say } from '../../ui/words.js';
import { firstEffort } from './search.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Address } from '../../model/addresses.js'
 * @import { Opponent, Round } from '../../model/round.js'
 * @import { Study } from '../../model/study.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/**
 * The tree as any tab has left it, with the line on the board.
 * @param {State<Own>} state
 */
export const treeOnShow = ({ studies, analysing: { round, nodes } }) =>
  withLine(studyOf(studies, round)?.nodes ?? nodes, allMoves(round));

/** @param {State<Own>} state @returns {Address} */
export function addressOf({ engine, studies, analysing: { round, draft } }) {
  const names = studyOf(studies, round) ? ['', ''] : round.names;
  return { ...analysisAddress(engine, { ...round, names }), memo: { draft } };
}

/**
 * Puts a line on the board. What has been stored about its game, or what its record holds, comes too.
 * @param {State<Own>} state
 * @param {Round} linked
 * @returns {Own['analysing']}
 */
export function opened(state, linked) {
  const { engine, studies, time } = state;
  const seed = linked.seed || seedOf(keyOfGame(stepTo(linked, Infinity)));
  const study = studyOf(studies, { ...linked, seed });
  const sgf = study?.round.sgf ?? recordOf(state, linked);
  const record = sgf && !study ? engine.readRecord(sgf) : undefined;
  const nodes = withLine(study?.nodes ?? record?.nodes ?? BARE_TREE, allMoves(linked));
  const undone = continued(nodes, allMoves(linked)).slice(linked.moves.length);
  const { names } = study?.round ?? linked;
  const round = { ...linked, names, seed, undone, ...(sgf && { sgf }) };
  return { round, nodes, effort: firstEffort(time) };
}

/** @param {State<Own>} state @param {Round} round @returns {Change<Own>} */
const show = (state, round) => ({
  analysing: { round, nodes: treeOnShow(state), effort: firstEffort(state.time) },
  notice: undefined,
});

/** @param {Round} round @param {TreeNode[]} nodes @param {number[]} moves @returns {Round} */
const roundAt = (round, nodes, moves) => ({
  ...round,
  moves,
  undone: continued(nodes, moves).slice(moves.length),
});

/** @param {State<Own>} state @param {number[]} moves  A line that the tree has. */
export const showLine = (state, moves) =>
  show(state, roundAt(state.analysing.round, treeOnShow(state), moves));

/**
 * So many moves into the line, not counting its opening.
 * @param {State<Own>} state
 * @param {number} step
 */
export function showStep(state, step) {
  const { round } = state.analysing;
  return show(state, stepTo(round, (round.opening ?? 0) + step));
}

/**
 * The variation after or before this one, at the latest fork that has one.
 * @param {State<Own>} state
 * @param {1 | -1} step
 */
export function showSibling(state, step) {
  const [nodes, { moves }] = [treeOnShow(state), state.analysing.round];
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
 * @param {Round} [round]
 * @returns {Change<Own>}
 */
function withTree({ analysing, studies, time }, nodes, round = analysing.round) {
  if (!fitsRecord(nodes)) return { notice: () => say('studyFull') };
  const effort = round === analysing.round ? analysing.effort : firstEffort(time);
  return {
    analysing: { round, nodes, effort },
    studies: withStudy(studies, { round, nodes, date: time }),
    notice: undefined,
  };
}

/**
 * Nothing, if the move is refused.
 * @param {State<Own>} state
 * @param {number} cell
 * @returns {Change<Own> | undefined}
 */
export function branch(state, cell) {
  const [before, { round }] = [treeOnShow(state), state.analysing];
  const moves = [...round.moves, cell];
  if (state.engine.replay({ ...round, moves }).refusal) return;
  const nodes = withLine(before, moves);
  const played = roundAt(round, nodes, moves);
  return { ...(nodes === before ? show(state, played) : withTree(state, nodes, played)), played };
}

/** @param {State<Own>} state */
export const makeMainLine = (state) =>
  withTree(state, withMainLine(treeOnShow(state), allMoves(state.analysing.round)));

/** The last move on the board, and all that came of it. @param {State<Own>} state */
export function deleteMove(state) {
  const [before, { round }] = [treeOnShow(state), state.analysing];
  if (round.moves.length <= (round.opening ?? 0)) return;
  const nodes = withoutBranch(before, nodeAt(before, round.moves));
  return withTree(state, nodes, roundAt(round, nodes, round.moves.slice(0, -1)));
}

/** @param {State<Own>} state @param {string} text */
export function comment(state, text) {
  const nodes = treeOnShow(state);
  return withTree(state, withComment(nodes, nodeAt(nodes, state.analysing.round.moves), text));
}

/**
 * The player has the move, and the computer the other side.
 * @param {State<Own>} state
 * @param {Opponent} opponent
 * @returns {Change}
 */
export function playFromHere(state, opponent) {
  const { engine, analysing } = state;
  const { sgf, ...round } = analysing.round;
  const side = engine.replay(round).turn;
  const origin = { address: addressOf(state), proofs: {} };
  const step = opponent === 'matched' ? nextStep(state, round) : undefined;
  const trial = { ...round, names: ['', ''], opponent, side, step };
  return { go: trialAddress(engine, trial, { isCopy: true, origin }) };
}

/**
 * From the Menu: the position on show. A puzzle is not given away, and nor is a round by link.
 * @param {State<Own>} state
 * @returns {Change}
 */
export function analyseGame(state) {
  const { engine, screen } = state;
  const scene = state.scene();
  const played = inPlay(state);
  const blank = { ...roundOf({ ...played.round, moves: [] }), seed: newSeed() };
  const isApart = screen.place === 'play' && scene.round.seed !== played.round.seed;
  const own = isLive(engine, played) ? blank : roundApart(played);
  return { go: analysisAddress(engine, isApart ? scene.round : own) };
}

/** @param {State<Own>} state @param {Study} study @returns {Change<Own>} */
export const remove = ({ studies }, study) => ({ studies: withoutStudy(studies, study) });
