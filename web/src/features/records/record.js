// A pasted or chosen record as a round. The engine reads the clubs' forms; a link is read as a link.

import { studyAddress } from '../../model/addresses.js';
import { badLinkText, readLink } from '../../model/link.js';
import { withViewed } from '../../model/recent.js';
import { roundOf } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { say } from '../../ui/words.js';

/**
 * @import { GameRecord } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Change, State, WithEngine } from '../feature.js'
 * @typedef {{ change?: Change, problem?: string }} Opening
 */

/** @type {Partial<Record<Word, Word>>} The engine's causes speak of the article's cells. */
const REWORDED = { unreadable: 'unreadableRecord', offBoard: 'offRecordBoard' };

/** @param {string} text  Which may be a message from a chat, with one of our links in it. */
export const linkIn = (text) => text.match(/^[^(;#]*(#\S*\b(v2|v3|board|moves)(=|%3D)\S*)/i)?.[1];

/** @param {GameRecord} record */
const remarksOn = ({ remarks }) =>
  remarks
    // The verdict says this, and goes on saying it.
    .filter(({ word }) => word !== 'otherRules')
    .map(({ word, quote }) => say(word, { quote: quote.replace(/^["“«]|["”»]$/g, '') }))
    .join(' ');

/** @param {GameRecord} record @param {Word} fault */
function refusalOf({ line, move, quote, remarks }, fault) {
  const located = move ? 'badRecordMove' : 'badRecordLine';
  const cause = say(REWORDED[fault] ?? fault);
  const claim = remarks.find(({ word }) => word === 'anotherGame');
  const refusal = say(line ? located : 'badRecord', { line, move, quote, cause });
  return claim ? `${refusal} ${say(claim.word, claim)}` : refusal;
}

/**
 * @param {State<WithEngine>} state
 * @param {Round} round
 * @param {() => string} [notice]
 * @returns {Opening}
 */
function reviewOf(state, round, notice) {
  const go = studyAddress(state.rules, 'review', { kind: 'trial', round });
  return { change: { viewed: withViewed(state, round, state.time), notice, go } };
}

/**
 * Shows a record in Review, or gives the reason why it cannot be opened.
 * @param {State<WithEngine>} state
 * @param {string} text
 * @param {number} [index]  Of the game, if the text holds several.
 * @returns {Opening}
 */
export function openRecord(state, text, index) {
  const { engine } = state;
  const hash = linkIn(text);
  const link = hash && readLink(engine, hash);
  if (link && !('cause' in link))
    return link.kind === 'link' ? { change: { go: { hash } } } : reviewOf(state, link.round);
  if (link && link.cause !== 'isRecord') return { problem: badLinkText(link) };

  const record = engine.readRecord(text, index);
  if (record.fault) return { problem: refusalOf(record, record.fault) };
  const { game, names, sgf, opening } = record;
  return reviewOf(
    state,
    {
      ...roundOf(game),
      names,
      sgf,
      seed: newSeed(),
      ...(opening > 0 && { opening }),
    },
    remarksOn(record) ? () => remarksOn(record) : undefined,
  );
}
