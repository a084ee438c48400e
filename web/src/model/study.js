// A study is a game with its variations and comments. It is stored once the player has added to it,
// and stays until they remove it.

import { gameOf } from '../engine/rules.js';
import { boardKey } from './boards.js';
import { isRound } from './match-formats.js';
import { isCount, isDate, isText, partition } from './schema.js';
import { seedOf } from './seed.js';
import { continued, fitsRecord, mergeTrees } from './tree.js';

/**
 * @import { TreeNode } from '../engine/engine.js'
 * @import { Rules } from '../engine/rules.js'
 * @import { Round } from './round.js'
 * @import { Format } from './schema.js'
 *
 * @typedef {object} Study
 * @property {Round} round  The game as it was played. If none was, it has only its opening.
 * @property {TreeNode[]} nodes
 * @property {number[]} line  The moves that were on the board at the last change.
 * @property {boolean} [hasOldNames]  Whether its comments name cells as the Coordinates setting did.
 * @property {number} date
 */

/** @param {{ round: Round }} study */
const keyOf = ({ round }) => `${round.seed} ${boardKey(round)} ${round.first}`;

/** @param {Round} one @param {Round} other */
export const isSameStudy = (one, other) =>
  one.seed === other.seed && keyOf({ round: one }) === keyOf({ round: other });

/** @param {Study[]} studies @param {Round} round */
export const studyOf = (studies, round) => studies.find((study) => isSameStudy(study.round, round));

/** @param {Study[]} studies @param {Study} study */
export const withoutStudy = (studies, study) =>
  studies.filter((each) => !isSameStudy(each.round, study.round));

/** In place of its earlier self, and first. @param {Study[]} studies @param {Study} study */
export const withStudy = (studies, study) => [study, ...withoutStudy(studies, study)];

/** @param {Rules} rules @param {Study} study */
function isStudy(rules, { round, nodes, line, date }) {
  /** @param {TreeNode} node @param {number} index */
  const isNode = ([depth, , comment = ''], index) =>
    isText(comment) &&
    (index === 0 ? depth === 0 : isCount(depth - 1) && depth <= nodes[index - 1][0] + 1);
  return (
    isRound(rules, round) &&
    isDate(date) &&
    nodes.length > 0 &&
    rules.accepts({ ...gameOf(round), moves: line }) &&
    nodes.every(isNode) &&
    rules.acceptsTree(round, nodes)
  );
}

/**
 * Version 1 knew no game from its variations. Where it has names, its main line is taken for the game.
 * @param {Study} study
 * @returns {Study}
 */
function fromVersion1(study) {
  const { round, nodes } = study;
  if (study.line) return study;
  const isPlayed = round.sgf || round.names.some(Boolean);
  const moves = continued(nodes, []).slice(0, isPlayed ? Infinity : (round.opening ?? 0));
  const hasOldNames = nodes.some(([, , comment]) => comment);
  return { ...study, round: { ...round, moves, undone: [] }, line: round.moves, hasOldNames };
}

/** @param {Study[]} studies @param {Study} theirs @returns {Study[]} */
function mergedIn(studies, theirs) {
  const ours = studyOf(studies, theirs.round);
  if (!ours) return [...studies, theirs];
  const nodes = mergeTrees(ours.nodes, theirs.nodes);
  if (fitsRecord(nodes)) return studies.map((each) => (each === ours ? { ...ours, nodes } : each));
  const seed = seedOf(keyOf(theirs));
  return mergedIn(studies, { ...theirs, round: { ...theirs.round, seed } });
}

/** @type {Format<Study[]>} web/docs/storage.md documents it. */
export const STUDIES_FORMAT = {
  key: 'studies',
  version: 2,
  read(rules, /** @type {{ studies: Study[] }} */ json) {
    const [sound, studies] = partition(json.studies, (study) =>
      isStudy(rules, fromVersion1(study)),
    );
    return { value: sound.map(fromVersion1), skipped: { studies } };
  },
  write: (all, { studies = [] }) => ({ studies: [...all, ...studies] }),
  merge: (_, ours, theirs) => theirs.reduce(mergedIn, ours),
  problems: { damaged: 'studiesUnreadable', newer: 'studiesUnreadable' },
  isOptional: true,
  isWorthKeeping: (all) => all.some(({ nodes }) => nodes.some(([, , comment]) => comment)),
};
