// The changes to the games that several features share. Each returns the parts that differ.
import { gameAddress, HOME } from './addresses.js';
import { replaceRound } from './match.js';
import { without } from './recent.js';
import { isComputer } from './round.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Match } from './match.js'
 * @import { OutsideGame, Played } from './outside.js'
 * @import { RecentGame } from './recent.js'
 * @import { Round } from './round.js'
 * @typedef {{ match: Match, outside?: OutsideGame, recent: RecentGame[] }} Games
 */

/**
 * The round in play, changed.
 * @param {Games} games
 * @param {Round} round
 * @returns {Partial<Games>}
 */
export function withRound({ match, outside }, round) {
  if (!outside) return { match: { ...match, round } };
  return { outside: outside.kind === 'trial' ? { kind: 'trial', round } : { ...outside, round } };
}

/**
 * Whether a round's named players are still the match's.
 * @param {Round} round
 * @param {Match} match
 */
const hasSamePlayers = (round, match) =>
  round.names.every(
    (name, index) => !name || isComputer(round, index + 1) || name === match.round.names[index],
  );

/**
 * Puts a recent game back on the board. One of other players is played out unscored.
 * @param {Games & { engine: Engine }} games
 * @param {Played} game
 */
export function withResumed({ engine, match, recent }, game) {
  if (game.kind !== 'match') return { go: gameAddress(engine, game) };
  const rest = without(recent, game);
  if (!hasSamePlayers(game.round, match))
    return { go: gameAddress(engine, { kind: 'trial', round: game.round }), recent: rest };
  const round = { ...game.round, names: match.round.names };
  const { result } = engine.replay(match.round);
  return { go: HOME, match: replaceRound(match, result, round), recent: rest };
}
