// A game by link is a series of rounds with one friend, kept from its invitation until the player
// removes it. Each link holds the score and the round in play. Pure transitions.

import { comparable } from '../../model/labels.js';
import { isRound } from '../../model/match-formats.js';
import { roundsPlayed } from '../../model/outside.js';
import { continues } from '../../model/recent.js';
import { withResult } from '../../model/round.js';
import { isDate, isScore, isText, partition } from '../../model/schema.js';
import { newId } from '../../model/seed.js';

/**
 * @import { Outcome, Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Format } from '../../model/schema.js'
 * @typedef {LinkGame & { id: string, date: number }} Series
 * @typedef {typeof RELATIONS[number]} Relation
 */

/**
 * How a link stands to a series, from the best fit to the worst. One that skips is in a later
 * round, though the series never saw its own round end.
 */
const RELATIONS = /** @type {const} */ ([
  'same',
  'ahead',
  'older',
  'skips',
  'differs',
  'otherFriend',
]);

/**
 * @param {LinkGame} game
 * @param {Outcome} outcome
 * @returns {'yourMove' | 'unsent' | 'rematchDue' | 'waiting'}
 */
export function standingOf({ round, isSent }, { turn, result }) {
  if (turn === round.side) return 'yourMove';
  if (!isSent) return 'unsent';
  return result ? 'rematchDue' : 'waiting';
}

/** @param {Rules} rules @param {Series} held @param {LinkGame} game @returns {Relation} */
function relationOf(rules, held, game) {
  if (held.guest && game.guest && held.guest !== game.guest) return 'otherFriend';
  const lead = roundsPlayed(game) - roundsPlayed(held);
  if (lead === 0) {
    if (continues(game, held)) return continues(held, game) ? 'same' : 'ahead';
    return continues(held, game) ? 'older' : 'differs';
  }
  const [earlier, later] = lead > 0 ? [held, game] : [game, held];
  const { result } = rules.replay(earlier.round);
  if (withResult(earlier.score, result).some((count, index) => count > later.score[index]))
    return 'differs';
  if (lead < 0) return 'older';
  return result ? 'ahead' : 'skips';
}

/**
 * The series that a game fits best, among those of its invitation in which this player has its side.
 * @param {Rules} rules
 * @param {Series[]} all
 * @param {LinkGame} game
 * @returns {{ held: Series, relation: Relation } | undefined}
 */
export const bestFit = (rules, all, game) =>
  all
    .filter(({ round }) => round.seed === game.round.seed && round.side === game.round.side)
    .map((held) => ({ held, relation: relationOf(rules, held, game) }))
    .sort(
      (one, other) =>
        RELATIONS.indexOf(one.relation) - RELATIONS.indexOf(other.relation) ||
        roundsPlayed(other.held) - roundsPlayed(one.held),
    )[0];

/**
 * This player's name is what they call themselves here. The friend's comes with each link, unless
 * a chat has only turned it into one letter case.
 * @param {Series} held
 * @param {LinkGame} game
 * @param {boolean} isSameFriend
 */
function namesFor(held, { round }, isSameFriend) {
  return round.names.map((name, index) => {
    const known = held.round.names[index];
    if (index + 1 === round.side) return known || name;
    const isOneCase = name === name.toUpperCase() || name === name.toLowerCase();
    const isRecased = isOneCase && comparable(name) === comparable(known);
    return isSameFriend && (isRecased || !name) ? known : name;
  });
}

/**
 * The series as a game leaves it. A game that fits none starts one of its own, beside any that it
 * differs from.
 * @param {ReturnType<typeof bestFit>} fit
 * @param {LinkGame} game
 * @param {number} date
 * @returns {Series}
 */
export function seriesAfter(fit, game, date) {
  if (!fit) return { ...game, id: newId(), date };
  const { held, relation } = fit;
  if (relation === 'older') return held;
  if (relation === 'same')
    return { ...held, isSent: held.isSent || game.isSent, guest: held.guest ?? game.guest };
  const isSameFriend = relation !== 'otherFriend';
  const round = {
    ...game.round,
    names: namesFor(held, game, isSameFriend),
    people: held.round.people,
  };
  const id = relation === 'ahead' || relation === 'skips' ? held.id : newId();
  return { ...game, round, guest: game.guest ?? held.guest, id, date };
}

/**
 * The series as the friend knows it, without a move that is still to be sent.
 * @param {Series} series
 */
export const asSent = (series) =>
  series.isSent
    ? series
    : { ...series, round: { ...series.round, moves: series.round.moves.slice(0, -1) } };

/** @param {Series[]} all @param {Series} series  In place of its earlier self. */
export const withSeries = (all, series) =>
  all.some(({ id }) => id === series.id)
    ? all.map((each) => (each.id === series.id ? series : each))
    : [series, ...all];

/**
 * @param {Rules} rules
 * @param {Series[]} all
 * @param {Series} game  From a backup, or an older release.
 */
function mergedIn(rules, all, game) {
  const fit = bestFit(rules, all, game);
  // A move that was never sent, and that another has since replaced, is no second game.
  if (fit?.relation === 'differs' && relationOf(rules, fit.held, asSent(game)) === 'older')
    return all;
  return withSeries(all, seriesAfter(fit, game, game.date));
}

/** @type {Format<Series[]>} web/docs/storage.md documents it. */
export const SERIES_FORMAT = {
  key: 'series',
  version: 2,
  read(rules, /** @type {{ series: Series[] }} */ json) {
    const [value, series] = partition(
      json.series,
      ({ kind, id, round, score, date, guest = '' }) =>
        kind === 'link' &&
        isText(id) &&
        isText(guest) &&
        isRound(rules, round) &&
        isScore(score) &&
        isDate(date),
    );
    return { value, skipped: { series } };
  },
  write: (all, { series = [] }) => ({ series: [...all, ...series] }),
  merge: (rules, ours, theirs) => theirs.reduce((all, game) => mergedIn(rules, all, game), ours),
  problems: { damaged: 'seriesUnreadable', newer: 'seriesUnreadable' },
  isWorthKeeping: (all) => all.length > 0,
};
