// A backup: every stored format, in one file. web/docs/storage.md documents it.

import { withNewRound } from '../../model/changes.js';
import { upgradeSeats } from '../../model/migrations.js';
import { idIn } from '../../model/roster.js';
import { personHasMoved } from '../../model/round.js';
import { jsonOf, readStored } from '../../model/schema.js';
import { withPeopleAs } from '../../model/seats.js';
import { mergedWith, snapshotOf } from '../../model/snapshot.js';

/**
 * @import { Games } from '../../model/changes.js'
 * @import { RecentGame } from '../../model/recent.js'
 * @import { Fields } from '../../model/schema.js'
 * @import { Pairing } from '../../model/scores.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Change, State } from '../feature.js'
 */

export const KIND = 'M-Tic A-Tac X-Toe backup';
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
  /** @type {RecentGame[]} An older backup has these among its recent games. */
  let viewed = [];
  for (const [field, format] of Object.entries(formats)) {
    if (format.isOptional && !(format.key in json)) continue;
    const reading = readStored(format, rules, JSON.stringify(json[format.key]));
    if (reading === 'newer') return 'backupNewer';
    if (reading === 'damaged' || Object.values(reading.skipped ?? {}).flat().length > 0)
      return 'backupDamaged';
    fields[field] = reading.value;
    viewed = reading.others?.viewed ?? viewed;
  }
  return { viewed, ...fields, ...upgradeSeats(/** @type {Games} */ (fields)) };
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
  if (roster.people.length > 0 || personHasMoved(match.round)) return merged;
  const games = { ...state, ...merged, match: { ...backup.match, replaced: undefined } };
  const seated = { ...games, ...withPeopleAs(games, (id) => idIn(games.roster, id)) };
  if (`${seated.match.round.people}` === `${match.round.people}`) return merged;
  const { round } = withNewRound(seated).match;
  return { ...merged, match: { ...seated.match, round, date: undefined } };
}

/**
 * How much there is of each thing that a restore can add, by the word that counts it.
 * @param {State & Fields} state
 * @returns {[Word, number][]}
 */
export function countsOf(state) {
  const { roster, recent, viewed, series, studies, progress } = snapshotOf(state);
  /** @type {Pairing[]} */
  const pairings = roster.pairings;
  const restarted = new Set(roster.restarted);
  const results = pairings
    .flatMap(({ rounds }) => Object.entries(rounds))
    .flatMap(([key, score]) => (restarted.has(key) ? [] : score));
  return [
    ['peopleCount', roster.people.length],
    ['resultCount', results.reduce((sum, count) => sum + count, 0)],
    ['gameCount', recent.length + viewed.length],
    ['seriesCount', series.length],
    ['studyCount', studies.length],
    ['puzzleCount', Object.values(progress.puzzles).filter(({ isSolved }) => isSolved).length],
  ];
}
