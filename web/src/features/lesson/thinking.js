// The last chapter at one moment: the rows of the tree, and what the big board shows of them.
import { after, O, X } from '../../engine/rules.js';
import { ghostsOf } from '../parts.js';
import { isValued, treeSteps } from './walks.js';

/**
 * @import { BoardView } from '../../board/cells.js'
 * @import { Ask } from '../../engine/answers.js'
 * @import { Branch, Engine, Decision } from '../../engine/engine.js'
 * @import { Lesson } from './actions.js'
 * @import { TreeStep } from './walks.js'
 *
 * @typedef {object} Row  The moves of one position.
 * @property {number[]} path  That leads to it.
 * @property {number} mover
 * @property {Branch[]} branches
 * @property {Branch[]} valued  Those that the walk has finished with.
 * @property {Branch[]} best  Those of them that tie for the best, as far as the search knows.
 *
 * @typedef {object} Thinking
 * @property {TreeStep} step  With the opened path, once the choice is made.
 * @property {number} index  Of that step.
 * @property {number} skipped  Up to and including it.
 * @property {Row[]} rows
 * @property {boolean} isWaiting  For the choice between equal wins.
 * @property {number[]} visited  By each search, from the root.
 * @property {Decision} [look]  What led the computer to the move in question.
 * @property {Partial<BoardView>} decorations
 */

/**
 * A value as its player sees it: the higher, the better.
 * @param {Branch} branch
 * @param {number} mover
 */
export const worthOf = ({ value }, mover) => (mover === X ? value : -value);

/** @param {Branch[]} valued @param {number} mover */
function bestAmong(valued, mover) {
  const known = valued.filter(({ finding }) => finding !== 'skipped' && finding !== 'noBetter');
  const top = Math.max(...known.map((branch) => worthOf(branch, mover)));
  return known.filter((branch) => worthOf(branch, mover) === top);
}

/**
 * The moves being tried. After a jump to a win, the rest of that win shows why.
 * @param {Lesson} lesson
 * @param {TreeStep} step
 * @param {Row[]} rows
 * @param {Ask} ask
 */
function imagined({ round, questioned }, { kind, path }, rows, ask) {
  if (kind === 'choice' && path.length === 0)
    return questioned?.moves.slice(-1) ?? [rows[0].best[0].cell];
  const branch = rows[path.length - 1]?.branches.find(({ cell }) => cell === path.at(-1));
  if (kind !== 'jump' || !branch?.value || branch.finding) return path;
  const reply = ask('hint', after(round, ...path));
  if (!reply) return path;
  const answered = [...path, reply.cell];
  const win = ask('winningLine', after(round, ...answered), branch.value > 0 ? X : O);
  return [...answered, ...(win?.cells ?? [])];
}

/**
 * For a 3x3 game in play.
 * @param {Engine} engine
 * @param {Lesson} lesson
 * @param {Ask} ask
 * @returns {Thinking | undefined}
 */
export function thinkingOf(engine, lesson, ask) {
  const { round, isPruned = false, questioned } = lesson;
  /** @param {number[]} path */
  const levelAt = (path) => ask('treeLevel', after(round, ...path), round.moves.length, isPruned);
  const steps = treeSteps(levelAt);
  if (!steps) return;

  const index = Math.min(lesson.step ?? 0, steps.length - 1);
  const step = { ...steps[index], ...(lesson.path && { path: lesson.path }) };
  const rows = [...step.path, -1].flatMap((_, depth) => {
    const path = step.path.slice(0, depth);
    const branches = levelAt(path)?.branches ?? [];
    const mover = engine.replay(after(round, ...path)).turn;
    const valued = branches.filter(({ cell }) => isValued(step, depth, cell));
    return branches.length > 0
      ? { path, mover, branches, valued, best: bestAmong(valued, mover) }
      : [];
  });
  // Minimax counts all wins alike. Between two, the computer takes the quicker, and the slower loss.
  const isDecided = step.kind === 'choice' && rows[0].best[0].value !== 0;
  const [chosen] = rows.map((row, depth) => {
    const isSettled = row.valued.length === row.branches.length && row.best[0]?.value;
    const hint = (depth > 0 ? isSettled : isDecided)
      ? ask('hint', after(round, ...row.path))
      : undefined;
    const branch = row.branches.find(({ cell }) => cell === hint?.cell);
    if (branch && (depth === 0 || !branch.finding)) row.best = [...new Set([branch, ...row.best])];
    return branch;
  });
  const cells = imagined(lesson, step, rows, ask);
  const { winning } = engine.read(after(round, ...cells));
  return {
    ...{ step, index, rows },
    isWaiting: isDecided && !chosen,
    skipped: steps.slice(0, index + 1).reduce((sum, each) => sum + each.skipped, 0),
    visited: levelAt([])?.visited ?? [],
    look:
      questioned && ask('explain', round, questioned.opponent, questioned.seed, questioned.step),
    decorations: {
      ghosts: ghostsOf(engine, round, cells, 'imagined'),
      lit: step.kind === 'choice' && cells.length === 1 ? cells : winning,
      lastMove: undefined,
    },
  };
}
