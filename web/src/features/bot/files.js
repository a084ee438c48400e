// Bots that arrive as files, chosen or dropped.
import { shorten } from '../../model/labels.js';
import { textOf } from '../../ui/files.js';
import { say } from '../../ui/words.js';
import { LONGEST_CODE } from './format.js';
import { MOST_ENTRANTS } from './tournament.js';

const MOST_BYTES = 4 * LONGEST_CODE;

/**
 * All of them, or else the reason why not.
 * @param {File[]} files
 * @returns {Promise<{ bots?: { name: string, code: string }[], problem?: string }>}
 */
export async function readBots(files) {
  if (files.length > MOST_ENTRANTS) return { problem: say('tooManyBots', { n: MOST_ENTRANTS }) };
  const bots = [];
  for (const file of files) {
    const name = shorten(file.name);
    const text = file.size > MOST_BYTES ? '' : await textOf(file).catch(() => undefined);
    if (text === undefined) return { problem: `${name}: ${say('fileUnreadable')}` };
    if (file.size > MOST_BYTES || text.length > LONGEST_CODE)
      return { problem: `${name}: ${say('codeTooLong', { n: LONGEST_CODE })}` };
    bots.push({ name, code: text.replace(/\r\n?/g, '\n') });
  }
  return { bots };
}
