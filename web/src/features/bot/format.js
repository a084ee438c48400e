// How the learner's work is stored. web/docs/storage.md documents it.
import { isText } from '../../model/schema.js';
import { STEPS } from './steps.js';

/**
 * @import { Format } from '../../model/schema.js'
 * @typedef {{ code: string, step: number }} Program
 */

export const LONGEST_CODE = 50000;

/** @type {Program} */
export const FIRST_PROGRAM = { code: STEPS[0].code, step: 0 };

/** Whether replacing it would lose anything. @param {string} code */
export const isOwnWork = (code) => STEPS.every((step) => step.code !== code);

/**
 * Two programs cannot be joined, so the other follows as a comment.
 * @param {Program} ours
 * @param {Program} theirs
 */
function merge(ours, theirs) {
  if (!isOwnWork(theirs.code) || ours.code.startsWith(theirs.code)) return ours;
  if (!isOwnWork(ours.code)) return theirs;
  const comment = theirs.code.trimEnd().replace(/^/gm, '// ');
  return ours.code.includes(comment) ? ours : { ...ours, code: `${ours.code}\n${comment}\n` };
}

/** @type {Format<Program>} */
export const BOT_FORMAT = {
  key: 'bot',
  version: 1,
  read: (_, { code, step }) =>
    isText(code) && Number.isInteger(step) && step in STEPS && { value: { code, step } },
  write: (program) => program,
  merge: (_, ours, theirs) => merge(ours, theirs),
  problems: { damaged: 'botUnreadable', newer: 'botUnreadable' },
  isOptional: true,
  isWorthKeeping: ({ code }) => isOwnWork(code),
};
