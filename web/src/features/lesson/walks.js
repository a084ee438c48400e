// The lesson's two walks: the check a cell at a time, and minimax a move at a time.

/**
 * @import { TreeLevel } from '../../engine/engine.js'
 * @import { Line, Position } from '../../engine/rules.js'
 * @typedef {{ line: Line, cell: number, counted: number[] }} CheckStep
 *
 * @typedef {object} TreeStep
 * @property {'start' | 'down' | 'end' | 'jump' | 'skip' | 'up' | 'choice'} kind  A jump values a
 *   move without showing the work, where that would take too many steps.
 * @property {number[]} path  The moves that are being tried.
 * @property {number} skipped  The branches that this step leaves out.
 */

/** @param {Position} position */
export const hasTree = ({ marks }) => marks.length === 9;

/**
 * The cells that the check looked at, in order: each way from the last move, up to the first that
 * is not part of the streak. It stops at a direction that wins.
 * @param {Position} position
 * @param {number | undefined} last
 * @returns {CheckStep[]}
 */
export const checkSteps = ({ lines = [] }, last = -1) =>
  lines.slice(0, lines.findIndex(({ wins }) => wins) + 1 || undefined).flatMap((line) => {
    const { cells, from, to } = line;
    const [start, middle, end] = [from, last, to].map((cell) => cells.indexOf(cell));
    const behind = cells.slice(Math.max(start - 1, 0), middle).reverse();
    const walked = [...behind, ...cells.slice(middle + 1, end + 2)];
    const streak = cells.slice(start, end + 1);
    return walked.map((cell, index) => {
      const counted = [last, ...walked.slice(0, index + 1)].filter((each) => streak.includes(each));
      return { line, cell, counted };
    });
  });

/**
 * How many moves deep a walk can go in about twenty steps.
 * @param {number} moveCount  At its start.
 */
const depthFor = (moveCount) => (moveCount <= 3 ? 3 : Math.max(6 - moveCount, 1));

/**
 * Every step of minimax, from the first move that it tries to its choice.
 * @param {(path: number[]) => TreeLevel | undefined} levelAt
 * @returns {TreeStep[] | undefined} Nothing, until all the levels are known.
 */
export function treeSteps(levelAt) {
  const depth = depthFor(levelAt([])?.branches.length ?? 0);
  let isWhole = true;

  /** @param {number[]} from @returns {TreeStep[]} */
  function stepsBelow(from) {
    const level = levelAt(from);
    isWhole &&= level !== undefined;
    const branches = level?.branches ?? [];
    const tried = branches.filter(({ finding }) => finding !== 'skipped');
    const steps = tried.flatMap(({ cell, visited, skipped }) => {
      const path = [...from, cell];
      /** @param {TreeStep['kind']} kind @returns {TreeStep} */
      const step = (kind) => ({ kind, path, skipped: kind === 'jump' ? skipped : 0 });
      if (visited === 1) return step('end');
      return path.length < depth ? [step('down'), ...stepsBelow(path), step('up')] : step('jump');
    });
    const skipped = branches.length - tried.length;
    return skipped > 0 ? [...steps, { kind: 'skip', path: from, skipped }] : steps;
  }

  const steps = stepsBelow([]);
  if (!isWhole) return;
  return [
    { kind: 'start', path: [], skipped: 0 },
    ...steps,
    { kind: 'choice', path: [], skipped: 0 },
  ];
}

/**
 * Whether a step has finished with a move, at a depth along its path.
 * @param {TreeStep} step
 * @param {number} depth
 * @param {number} cell
 */
export function isValued({ kind, path }, depth, cell) {
  if (kind === 'choice') return true;
  if (depth === path.length) return kind !== 'start' && kind !== 'down';
  const isJustDone = depth === path.length - 1 && ['end', 'jump', 'up'].includes(kind);
  return cell < path[depth] || (cell === path[depth] && isJustDone);
}
