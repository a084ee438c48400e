// The changes of state that several actions share. Each returns the parts that differ.
import { replaceRound } from './match.js';
import { MATCH_MODE } from './mode.js';
import { without } from './recent.js';
import { isComputer, play } from './round.js';

/**
 * @import { Engine } from '../engine/engine.js'
 * @import { Match } from './match.js'
 * @import { Mode } from './mode.js'
 * @import { Played } from './recent.js'
 * @import { Round } from './round.js'
 * @import { Scene, State } from '../shell/scene.js'
 */

/** @param {Mode} mode @returns {Partial<State>} */
export const withMode = (mode) => ({
  mode,
  wants: undefined,
  miss: undefined,
  isOwnLink: false,
  notice: undefined,
});

/** @param {Match} match @returns {Partial<State>} */
export const withMatch = (match) => ({ match, wants: undefined });

/**
 * The round on the board, changed.
 * @param {Scene} scene
 * @param {Round | undefined} round
 * @returns {Partial<State> | undefined}
 */
export function withRound({ mode, match }, round) {
  if (!round || 'from' in mode) return;
  if (mode.kind === 'match') return withMatch({ ...match, round });
  const edited = mode.kind === 'trial' ? { kind: mode.kind, round } : { ...mode, round };
  return { ...withMode(edited), isEdit: true };
}

/**
 * A move by a person or by the computer, unless it is refused.
 * @param {Engine} engine
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Partial<State> | undefined}
 */
export function withMove(engine, scene, cell) {
  const played = play(engine, scene.round, cell);
  if (!played) return;
  if (scene.isThinking) return { ...withRound(scene, played), played };

  const { match, mode } = scene;
  const underWay = {
    ...scene,
    match: { ...match, begun: true, replaced: undefined },
    mode: mode.kind === 'link' ? { ...mode, isSent: false } : mode,
  };
  return { ...withRound(underWay, played), played, notice: undefined };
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
 * @param {Scene} scene
 * @param {Played & { date?: number }} game
 * @returns {Partial<State>}
 */
export function withResumed({ match, result, recent }, { date, ...game }) {
  if (game.kind !== 'match') return withMode(game);
  const rest = without(recent, game);
  if (!hasSamePlayers(game.round, match))
    return { ...withMode({ kind: 'trial', round: game.round }), recent: rest };
  const round = { ...game.round, names: match.round.names };
  return { ...withMode(MATCH_MODE), match: replaceRound(match, result, round), recent: rest };
}
