// Keeps the match and the recent games in step with the people, when those are joined or removed.

import { seatsFor } from './match.js';
import { GUESTS, withCurrentNames } from './roster.js';

/**
 * @import { Games } from './changes.js'
 * @import { RecentGame } from './recent.js'
 */

/**
 * The games, with each person's id replaced. A round that is left without two players is no longer scored.
 * @param {Pick<Games, 'match' | 'recent' | 'roster'>} games
 * @param {(id: string) => string} idOf  It gives a blank for someone who has gone.
 */
export function withPeopleAs({ match, recent, roster }, idOf) {
  const isChanged = (/** @type {string} */ id) => idOf(id) !== id;

  /** @param {RecentGame} game @returns {RecentGame} */
  function recast(game) {
    const [x, o] = game.round.people?.map(idOf) ?? [];
    if (x && o && x !== o) return { ...game, round: { ...game.round, people: [x, o] } };
    return { kind: 'trial', round: { ...game.round, people: undefined }, date: game.date };
  }
  const isAffected = (/** @type {RecentGame} */ { kind, round }) =>
    kind === 'match' && round.people?.some(isChanged);

  // A seat that falls empty gets a guest.
  const [x, o] = match.pair.map(idOf);
  const first = x || (o === GUESTS[0] ? GUESTS[1] : GUESTS[0]);
  const second = o && o !== first ? o : GUESTS[Number(first !== GUESTS[1])];
  const seats = { pair: [first, second], lone: idOf(match.lone) || first };
  const isReseated = [...match.pair, match.lone].some(isChanged);
  const people = seatsFor(seats, match.round);
  const round = withCurrentNames(
    roster,
    isReseated ? { ...match.round, people, names: ['', ''] } : match.round,
  );
  return {
    roster,
    match: round === match.round ? match : { ...match, ...seats, round },
    recent: recent.some(isAffected)
      ? recent.map((game) => (isAffected(game) ? recast(game) : game))
      : recent,
  };
}
