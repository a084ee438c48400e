// A pasted or chosen record as a round. The engine reads the clubs' forms; a link is read as a link.
import { reviewAddress } from '../../game/addresses.js';
import { badLinkText, readLink } from '../../game/link.js';
import { roundOf } from '../../game/round.js';
import { say } from '../../ui/words.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Round } from '../../game/round.js'
 * @import { Change, Now } from '../feature.js'
 */

/** @type {Partial<Record<Word, Word>>} The engine's causes speak of the article's cells. */
const REWORDED = { unreadable: 'unreadableRecord', offBoard: 'offRecordBoard' };

/** @param {string} text  Which may be a message from a chat, with one of our links in it. */
const hashIn = (text) => text.match(/^[^(;#]*(#\S*\b(v2|board|moves)(=|%3D)\S*)/i)?.[1];

/**
 * @param {Engine} engine
 * @param {string} text
 * @returns {{ round?: Round, series?: string, remark?: () => string, isClubForm?: boolean }}
 *   A game by link gives its link in place of a round. The remark says why there is no round, or not all of it.
 */
export function readRecord(engine, text) {
  const hash = hashIn(text);
  const link = hash && readLink(engine, hash);
  if (link && 'cause' in link) return { remark: () => badLinkText(link) };
  if (link) return link.kind === 'link' ? { series: hash } : { round: link.round };

  const { game, fault, move } = engine.readRecord(text.replace(/^\s*https?:\S*#\/?/, '')); // as Gomocalc's links have it
  const round = roundOf(game);
  if (!fault) return { round, isClubForm: !/\(\s*;|piskvorky/i.test(text) };
  if (fault === 'pastOverline')
    return { round, remark: () => say(fault, { move: game.moves.length }) };
  const cause = REWORDED[fault] ?? fault;
  return { remark: () => say(move ? 'badRecordMove' : 'badRecord', { move, cause: say(cause) }) };
}

/**
 * Shows a record in Review, or gives the reason why it cannot be opened.
 * @param {Now} now
 * @param {string} text
 * @returns {{ change?: Change, problem?: string }}
 */
export function openRecord({ engine, preferences }, text) {
  const { round, series, remark, isClubForm } = readRecord(engine, text);
  if (series) return { change: { go: { hash: series } } };
  if (!round) return { problem: remark?.() };
  const outside = /** @type {const} */ ({ kind: 'trial', round });
  const needsTip = isClubForm && preferences.coordinates === 'a0';
  const notice = remark ?? (needsTip ? () => say('otherCoordinates') : undefined);
  return { change: { outside, notice, go: reviewAddress(engine, outside) } };
}
