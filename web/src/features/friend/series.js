// A game with a friend is a series of rounds with one friend, kept from its invitation until the player
// removes it. Each link holds the score and the round in play. Pure transitions.

import { O, X } from '../../engine/rules.js';
import { comparable } from '../../model/labels.js';
import { isRound } from '../../model/match-formats.js';
import { inviterOf, isInviter, resultOf, roundsPlayed, scoreAfter } from '../../model/outside.js';
import { continues, isSameGame } from '../../model/recent.js';
import { movesMade, starterOf } from '../../model/round.js';
import { isDate, isList, isScore, isText, partition } from '../../model/schema.js';
import { newId } from '../../model/seed.js';
import { seatsOf } from './rounds.js';

/**
 * @import { Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Format } from '../../model/schema.js'
 * @typedef {LinkGame & Kept} Series
 * @typedef {object} Kept
 * @property {string} id
 * @property {number} date
 * @property {boolean} [isKnown]  Whether the friend has shown that they have all of it.
 * @property {boolean} [isUnread]  Whether a message has changed it since it was on the board.
 * @property {string[]} [dismissed]  Other guests of its invitation, whose series were removed.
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
 * @param {Rules} rules
 * @param {LinkGame} game
 * @returns {'yourMove' | 'unsent' | 'rematchDue' | 'waiting'}
 */
export function standingOf(rules, { round, isSent }) {
  const result = resultOf(rules, round);
  if (!result && rules.replay(round).turn === round.side) return 'yourMove';
  if (!isSent) return 'unsent';
  return result ? 'rematchDue' : 'waiting';
}

/** @param {LinkGame} one @param {LinkGame} other */
export const isSameState = (one, other) =>
  isSameGame(one, other) && one.round.resigned === other.round.resigned;

/**
 * Two accounts of one round. A resignation outranks a move that crosses it, and of two that cross, X's
 * stands. Where both players started a rematch, the game is the choice of the one who moves first.
 * @param {Series} held
 * @param {LinkGame} game
 * @returns {Relation}
 */
function relationInRound(held, game) {
  const [ours, theirs] = [held.round, game.round];
  const outranks = (/** @type {Round} */ one, /** @type {Round} */ other) =>
    one.resigned &&
    one.resigned !== other.resigned &&
    other.resigned !== X &&
    other.moves.length <= one.moves.length + 1;
  const [isOnward, isBackward] = [continues(game, held), continues(held, game)];
  if (isOnward || isBackward) {
    if (outranks(theirs, ours)) return 'ahead';
    if (outranks(ours, theirs)) return 'older';
    return isOnward && isBackward ? 'same' : isOnward ? 'ahead' : 'older';
  }
  const [isOursBegun, isTheirsBegun] = [ours, theirs].map(
    (each) => movesMade(each) || each.resigned,
  );
  if (roundsPlayed(held) === 0 || (isOursBegun && isTheirsBegun)) return 'differs';
  return isTheirsBegun || (!isOursBegun && starterOf(ours) !== ours.side) ? 'ahead' : 'older';
}

/** @param {Rules} rules @param {Series} held @param {LinkGame} game @returns {Relation} */
function relationOf(rules, held, game) {
  if (held.guest && game.guest && held.guest !== game.guest) return 'otherFriend';
  const lead = roundsPlayed(game) - roundsPlayed(held);
  if (lead === 0) return relationInRound(held, game);
  const [earlier, later] = lead > 0 ? [held, game] : [game, held];
  // A draw or a resignation may have crossed with a resignation. The account that went on then stands.
  const isWonOnBoard = [X, O].includes(rules.replay(earlier.round).result);
  const known = isWonOnBoard ? scoreAfter(rules, earlier) : earlier.score;
  if (known.some((count, index) => count > later.score[index])) return 'differs';
  if (lead < 0) return 'older';
  return resultOf(rules, earlier.round) ? 'ahead' : 'skips';
}

/**
 * The series that a game fits best, among those of its invitation in which this player has its part.
 * @param {Rules} rules
 * @param {Series[]} all
 * @param {LinkGame} game
 * @returns {{ held: Series, relation: Relation } | undefined}
 */
export const bestFit = (rules, all, game) =>
  all
    .filter(
      ({ round }) => round.seed === game.round.seed && isInviter(round) === isInviter(game.round),
    )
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
    const known = seatsOf(held.round, inviterOf(round)).names[index];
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
  const names = namesFor(held, game, relation !== 'otherFriend');
  const secret = held.secret ?? game.secret;
  if (relation === 'same') {
    const round = `${names}` === `${held.round.names}` ? held.round : { ...held.round, names };
    return {
      ...held,
      round,
      secret,
      isSent: held.isSent || game.isSent,
      guest: held.guest ?? game.guest,
    };
  }
  const round = { ...game.round, names, people: seatsOf(held.round, inviterOf(game.round)).people };
  const id = relation === 'ahead' || relation === 'skips' ? held.id : newId();
  return {
    ...game,
    round,
    secret,
    dismissed: held.dismissed,
    guest: game.guest ?? held.guest,
    id,
    date,
  };
}

/**
 * The series as the friend knows it, without a move that is still to be sent.
 * @param {Series} series
 */
export const asSent = (series) =>
  series.isSent || series.round.resigned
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
  // A backup may hold a name that the friend has since changed.
  const isStale = fit?.relation === 'same' && game.date <= fit.held.date;
  const round = isStale ? fit.held.round : game.round;
  return withSeries(all, seriesAfter(fit, { ...game, round }, game.date));
}

/** @type {Format<Series[]>} web/docs/storage.md documents it. */
export const SERIES_FORMAT = {
  key: 'series',
  version: 3,
  read(rules, /** @type {{ series: Series[] }} */ json) {
    const [value, series] = partition(
      json.series,
      ({ kind, id, round, score, date, guest = '', secret = '', before = round, dismissed = [] }) =>
        kind === 'link' &&
        isText(id) &&
        isText(guest) &&
        isText(secret) &&
        isList(dismissed, isText) &&
        isRound(rules, round) &&
        isRound(rules, before) &&
        isScore(score) &&
        isDate(date),
    );
    return { value, skipped: { series } };
  },
  write: (all, { series = [] }) => ({ series: [...all, ...series] }),
  merge: (rules, ours, theirs) => theirs.reduce((all, game) => mergedIn(rules, all, game), ours),
  problems: { damaged: 'seriesUnreadable', newer: 'seriesUnreadable' },
  isWorthKeeping: (all) => all.some((series) => roundsPlayed(series) > 0),
};
