// A backup: every stored format, in one file. web/docs/storage.md documents it.
import { withNewRound } from '../../model/changes.js';
import { personHasMoved } from '../../model/round.js';
import { jsonOf, readStored } from '../../model/schema.js';
import { mergedWith, snapshotOf } from '../../model/snapshot.js';

/**
 * @import { Match } from '../../model/match.js'
 * @import { Fields } from '../../model/schema.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Change, State } from '../feature.js'
 */

const KIND = 'M-Tic A-Tac X-Toe backup';
const VERSION = 1;

/** @param {State} state */
export function writeBackup(state) {
  const snapshot = snapshotOf(state);
  const parts = Object.entries(state.formats).map(([field, format]) => [
    format.key,
    jsonOf(format, snapshot[field]),
  ]);
  return `${JSON.stringify({ kind: KIND, version: VERSION, ...Object.fromEntries(parts) })}\n`;
}

/**
 * All of it, or else what is wrong with it.
 * @param {State} state
 * @param {string} text
 * @returns {Fields | Word}
 */
export function readBackup({ rules, formats }, text) {
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    return text.includes(KIND) ? 'backupDamaged' : 'notBackup';
  }
  if (json?.kind !== KIND) return 'notBackup';
  if (json.version !== VERSION) return json.version > VERSION ? 'backupNewer' : 'backupDamaged';

  /** @type {Fields} */
  const fields = {};
  for (const [field, format] of Object.entries(formats)) {
    if (format.isOptional && !(format.key in json)) continue;
    const reading = readStored(format, rules, JSON.stringify(json[format.key]));
    if (reading === 'newer') return 'backupNewer';
    if (reading === 'damaged' || Object.values(reading.skipped ?? {}).flat().length > 0)
      return 'backupDamaged';
    fields[field] = reading.value;
  }
  return fields;
}

/**
 * Merges a backup into what is here. In a browser where nobody has a name yet, its players also
 * take their seats, so that their score is on show.
 * @param {State} state
 * @param {Fields} backup
 * @returns {Change}
 */
export function restore(state, backup) {
  const merged = mergedWith(state, backup);
  const { match, roster } = state;
  /** @type {Match} */
  const theirs = backup.match;
  const isSeated = `${match.round.people}` === `${theirs.round.people}`;
  if (isSeated || roster.people.length > 0 || personHasMoved(match.round)) return merged;
  const fresh = { ...theirs, replaced: undefined };
  const { match: next } = withNewRound({ ...state, ...merged, match: fresh });
  return { ...merged, match: { ...fresh, round: next.round, date: undefined } };
}
