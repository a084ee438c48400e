// A message through the relay is what a link would have held, and is compared with its series as a link is.

import { otherMark } from '../../games/marks.js';
import { shorten } from '../../model/labels.js';
import { readLink, writeLink } from '../../model/link.js';
import { isInviter, resultOf, roundsPlayed } from '../../model/outside.js';
import { movesMade } from '../../model/round.js';
import { sharedLength } from '../../model/tree.js';
import { say } from '../../ui/words.js';
import { named, seriesOnShow, taken } from './actions.js';
import { bestFit, withSeries } from './series.js';

/**
 * @import { Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/** One address of the relay can name only so many topics. */
const MOST_RELAYED = 30;

/** @param {State<Own>} state @param {LinkGame} game */
export const isRelayed = ({ isEmbedded }, { secret }) =>
  Boolean(RELAY_URL && secret && !isEmbedded);

/**
 * The one on the board, even if storage has lost it, and the latest others.
 * @param {State<Own>} state
 */
export function relayedIn(state) {
  const shown = seriesOnShow(state);
  const others = state.series.filter(({ id }) => id !== shown?.id);
  return [...(shown ? [shown] : []), ...others.sort((one, other) => other.date - one.date)]
    .filter((series) => isRelayed(state, series))
    .slice(0, MOST_RELAYED);
}

/**
 * Long names are cut, so that the longest game fits a message.
 * @param {State<Own>} state
 * @param {Series} series
 */
export function messageOf(state, series) {
  const { round, before } = named(state, series);
  const short = { ...series, round: { ...round, names: round.names.map(shorten) } };
  return writeLink(state.rules, short, otherMark(round.side), { before });
}

/**
 * The game in a message, and the series that it fits. Nothing, for one's own, or for another guest's.
 * @param {State<Own>} state
 * @param {string} secret
 * @param {string} text
 */
function read(state, secret, text) {
  const game = readLink(state.rules, text);
  if (!game || 'cause' in game || game.kind !== 'link') return;
  const candidates = relayedIn(state).filter((series) => series.secret === secret);
  const fit = bestFit(state.rules, candidates, game);
  if (!fit) return;
  const { guest, dismissed = [] } = fit.held;
  const isAnothers = game.guest !== undefined && game.guest !== guest;
  const isUnwanted = !isInviter(game.round) || dismissed.includes(game.guest ?? '');
  if (isAnothers && isUnwanted) return;
  // If the scores disagree, the one who is behind is asked when this player's answer comes.
  const isPast = fit.relation === 'differs' && roundsPlayed(game) < roundsPlayed(fit.held);
  return { game, held: fit.held, relation: isPast ? 'older' : fit.relation };
}

/**
 * Which series a message speaks of, and whether its sender needs to hear from this player.
 * @param {State<Own>} state
 * @param {string} secret
 * @param {string} text
 */
export function sourceOf(state, secret, text) {
  const own = relayedIn(state).find((series) => messageOf(state, series) === text);
  const { held = own, relation } = read(state, secret, text) ?? {};
  return held && { id: held.id, isBehind: relation === 'older' };
}

/**
 * Whether it says that this player did something which they have not done here.
 * @param {Rules} rules
 * @param {Series} held
 * @param {LinkGame} game
 */
function speaksForReader(rules, held, game) {
  /** @param {Round} round @param {Round} [known] */
  function adds(round, known) {
    const from = Math.max(sharedLength(round.moves, known?.moves ?? []), round.opening ?? 0);
    const hasResigned = round.resigned === round.side && known?.resigned !== round.side;
    return hasResigned || rules.replay(round).movers.slice(from).includes(round.side);
  }
  const lead = roundsPlayed(game) - roundsPlayed(held);
  if (lead === 0) return adds(game.round, held.round);
  const ending = game.before && { ...game.before, side: held.round.side };
  const isEndingKnown = ending ? !adds(ending, held.round) : resultOf(rules, held.round);
  return lead > 1 || !isEndingKnown || adds(game.round);
}

/**
 * Unlike a link, a message never changes the screen.
 * @param {State<Own>} state
 * @param {string} secret
 * @param {string} text
 * @returns {Change<Own> | undefined}
 */
export function hear(state, secret, text) {
  const fit = read(state, secret, text);
  if (!fit || fit.relation === 'older') return;
  const { game, held, relation } = fit;
  const mustWait =
    relation === 'otherFriend'
      ? roundsPlayed(game) > 0 || movesMade(game.round) > 2
      : relation === 'differs' || speaksForReader(state.rules, held, game);
  const waiting = mustWait ? { ...game, secret } : undefined;
  if (waiting) return { waiting: { ...state.waiting, [held.id]: waiting } };

  const { change, series, news } = taken(state, fit, { ...game, secret });
  if (relation === 'otherFriend') return { ...change, notice: () => say(relation) };
  if (relation === 'same' && !held.isUnread) return change;
  const isOnShow = state.scene().setup && seriesOnShow(state)?.id === series.id;
  if (!isOnShow)
    return { ...change, series: withSeries(change.series, { ...series, isUnread: true }) };
  return {
    ...change,
    notice: news,
    played: movesMade(series.round) > 0 ? series.round : undefined,
  };
}
