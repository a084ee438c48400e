// A tree of variations, as one list. The root comes first, and each node is followed by all that can
// come of it, the main line first. A line is the cells from the root on. Pure transitions.

/** @import { TreeNode } from '../engine/engine.js' */

// As much as a record can hold: see core/records/record.h.
const MOST_MOVES = 5000;
const MOST_COMMENT_BYTES = 64 * 1024 - 2;

/** @type {TreeNode[]} */
export const BARE_TREE = [[0, -1]];

/** @param {TreeNode[]} nodes */
export const fitsRecord = (nodes) =>
  nodes.length - 1 <= MOST_MOVES &&
  new TextEncoder().encode(nodes.flatMap(([, , comment]) => comment ?? []).join(' ')).length <=
    MOST_COMMENT_BYTES;

/** How many moves two lines have in common. @param {number[]} one @param {number[]} other */
export function sharedLength(one, other) {
  const fork = one.findIndex((cell, index) => cell !== other[index]);
  return fork < 0 ? one.length : fork;
}

/** @param {number[]} line @param {number[]} start */
export const startsWith = (line, start) => sharedLength(start, line) === start.length;

/** Where a node's branch has ended. @param {TreeNode[]} nodes @param {number} index */
export function endOf(nodes, index) {
  let end = index + 1;
  while (nodes[end]?.[0] > nodes[index][0]) end++;
  return end;
}

/**
 * The moves tried from a node, the main one first.
 * @param {TreeNode[]} nodes
 * @param {number} index
 */
export function childrenOf(nodes, index) {
  const children = [];
  for (let child = index + 1; nodes[child]?.[0] > nodes[index][0]; child = endOf(nodes, child))
    children.push(child);
  return children;
}

/**
 * The node that a line ends in, as far as the tree has it.
 * @param {TreeNode[]} nodes
 * @param {number[]} line
 */
export function nodeAt(nodes, line) {
  let index = 0;
  for (const cell of line) {
    const child = childrenOf(nodes, index).find((each) => nodes[each][1] === cell);
    if (child === undefined) break;
    index = child;
  }
  return index;
}

/** The line that ends in each node. @param {TreeNode[]} nodes */
export function linesOf(nodes) {
  /** @type {number[]} */
  let line = [];
  return nodes.map(([depth, cell]) => {
    line = depth > 0 ? [...line.slice(0, depth - 1), cell] : [];
    return line;
  });
}

/**
 * A line, continued by the main moves to its end.
 * @param {TreeNode[]} nodes
 * @param {number[]} line
 */
export function continued(nodes, line) {
  const whole = [...line];
  for (let next = nodeAt(nodes, line) + 1; nodes[next]?.[0] === whole.length + 1; next++)
    whole.push(nodes[next][1]);
  return whole;
}

/**
 * What is new in the line comes after the moves tried before.
 * @param {TreeNode[]} nodes
 * @param {number[]} line
 */
export function withLine(nodes, line) {
  const last = nodeAt(nodes, line);
  const [known] = nodes[last];
  if (known === line.length) return nodes;
  /** @type {TreeNode[]} */
  const added = line.slice(known).map((cell, index) => [known + index + 1, cell]);
  const end = endOf(nodes, last);
  return [...nodes.slice(0, end), ...added, ...nodes.slice(end)];
}

/** Without a node, and all that came of it. @param {TreeNode[]} nodes @param {number} index */
export const withoutBranch = (nodes, index) => [
  ...nodes.slice(0, index),
  ...nodes.slice(endOf(nodes, index)),
];

/** @param {TreeNode[]} nodes @param {number[]} line */
export function withMainLine(nodes, line) {
  if (nodeAt(nodes, line) === line.length) return nodes;
  // Each move's branch goes straight after its parent, which by then stands at its own depth.
  return line.reduce((tree, _, depth) => {
    const index = nodeAt(tree, line.slice(0, depth + 1));
    const rest = withoutBranch(tree, index);
    const branch = tree.slice(index, endOf(tree, index));
    return [...rest.slice(0, depth + 1), ...branch, ...rest.slice(depth + 1)];
  }, nodes);
}

/** @param {TreeNode[]} nodes @param {number} index @param {string} comment @returns {TreeNode[]} */
export function withComment(nodes, index, comment) {
  const [depth, cell] = nodes[index];
  return nodes.map((node, at) =>
    at !== index ? node : comment ? [depth, cell, comment] : [depth, cell],
  );
}

/** Has the lines and the comments of both. @param {TreeNode[]} ours @param {TreeNode[]} theirs */
export const mergeTrees = (ours, theirs) =>
  linesOf(theirs).reduce((tree, line, at) => {
    const grown = withLine(tree, line);
    const index = nodeAt(grown, line);
    const [own = '', other = ''] = [grown[index][2], theirs[at][2]];
    if (own.includes(other)) return grown;
    return withComment(grown, index, other.includes(own) ? other : `${own}\n${other}`);
  }, ours);
