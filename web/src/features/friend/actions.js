// What happens to a series: an invitation, a link from the friend, a move, a resignation and a rematch.

import { X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { gameAddress } from '../../model/addresses.js';
import { shorten } from '../../model/labels.js';
import {
  byMark,
  inviterOf,
  isInviter,
  resultOf,
  roundsPlayed,
  scoreAfter,
} from '../../model/outside.js';
import { isSameGame, withKept } from '../../model/recent.js';
import { nameOf, withCurrentNames } from '../../model/roster.js';
import { movesMade, play, roundOf, withResult } from '../../model/round.js';
import { newId, newSeed } from '../../model/seed.js';
import { phrase, say } from '../../ui/words.js';
import { endingPhrase } from './caption.js';
import { newSecret } from './cipher.js';
import { nextRound, roundAt, seatsOf } from './rounds.js';
import { asSent, bestFit, isSameState, seriesAfter, withSeries } from './series.js';

/**
 * @import { Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Chosen } from './rounds.js'
 * @import { Series } from './series.js'
 */

export const LOBBY = { hash: '#friend' };

/** @param {State<Own>} state @param {Series} series @returns {Series} */
export const named = ({ roster }, series) => ({
  ...series,
  round: withCurrentNames(roster, series.round),
});

/**
 * The series in play, as far as any tab has taken it. Nothing, for an older link.
 * @param {State<Own>} state
 */
export function seriesOnShow(state) {
  const game = /** @type {Series | undefined} */ (state.outside);
  // If another tab has removed it, the next move here keeps it again.
  return game?.id ? named(state, state.series.find(({ id }) => id === game.id) ?? game) : undefined;
}

/**
 * What this player last called themselves to a friend, or else who plays here.
 * @param {State<Own>} state
 */
export function selfIn({ preferences, roster, match }) {
  const name = preferences.name || (nameOf(roster, match.lone) ?? '');
  // Until the match has begun, its names form may still be handed to someone else.
  return { name, id: !preferences.name && match.begun ? match.lone : '' };
}

/** @param {State<Own>} state @param {Round} round @returns {Round} */
function withSelf(state, round) {
  const { name, id } = selfIn(state);
  if (round.names[round.side - 1] || !name) return round;
  const inSeat = (/** @type {string} */ own, /** @type {string[]} */ all) =>
    all.map((each, index) => (index + 1 === round.side ? own : each));
  return { ...round, names: inSeat(name, round.names), people: inSeat(id, ['', '']) };
}

/** The round before, as a game of its own. @param {Rules} rules @param {LinkGame} game */
function gameBefore(rules, { round, before, score }) {
  if (!before) return;
  const ended = { ...before, ...seatsOf(round, inviterOf(before)) };
  const point = byMark(ended, withResult([0, 0, 0], resultOf(rules, ended)));
  return { round: ended, score: score.map((count, index) => Math.max(count - point[index], 0)) };
}

/**
 * Stores a series. A round goes to Recent games when it has ended for both players, and in any
 * case when the series leaves it. One whose end never came here is kept as a trial.
 * @param {State<Own>} state
 * @param {Series} series
 */
function stored({ rules, recent, series: all }, series) {
  const isLeft = (/** @type {Series} */ held) =>
    held.id === series.id && roundsPlayed(held) < roundsPlayed(series);
  const left = all.filter(isLeft).map((held) => {
    const before = gameBefore(rules, series);
    return before && `${before.score}` === `${held.score}` ? before : held;
  });
  const ended = series.isSent && resultOf(rules, series.round) ? [series] : [];
  let kept = recent;
  for (const { round, score } of [...left, ...ended]) {
    /** @type {LinkGame} */
    const game = { kind: 'link', round, score, isSent: true };
    // A resignation and a last move that crossed it are one round, and the later account stands.
    const others = kept.filter(
      (each) =>
        !(round.resigned || each.round.resigned) ||
        each.kind !== 'link' ||
        each.round.seed !== round.seed ||
        `${each.score}` !== `${score}`,
    );
    kept = withKept(
      rules,
      others,
      resultOf(rules, round) ? game : { kind: 'trial', round },
      series.date,
    );
  }
  return { series: withSeries(all, series), recent: kept };
}

/** @param {State<Own>} state @param {Series} series @returns {Change<Own>} */
const shown = (state, series) => ({ ...stored(state, series), outside: series, isOwnLink: false });

/**
 * Something of this player's, which the friend has yet to be given.
 * @param {State<Own>} state
 * @param {Series} series
 * @param {Partial<Series>} change
 */
function changed(state, series, change) {
  const guest = series.guest ?? (isInviter(series.round) ? undefined : newId());
  const own = { ...series, guest, isSent: false, isKnown: false, date: state.time, ...change };
  return { ...shown(state, own), notice: undefined };
}

/** The inviter starts. @param {State<Own>} state @param {Chosen} chosen @returns {Change<Own>} */
export function invite(state, chosen) {
  const { rules, time } = state;
  const players = withSelf(state, {
    ...roundOf({ ...chosen, first: X, moves: [] }),
    seed: newSeed(),
  });
  const round = roundAt(rules, chosen, players, 0, true);
  const secret = RELAY_URL ? newSecret() : undefined;
  /** @type {Series} */
  const series = {
    kind: 'link',
    round,
    score: [0, 0, 0],
    isSent: true,
    secret,
    id: newId(),
    date: time,
  };
  return { ...stored(state, series), go: gameAddress(rules, series) };
}

/**
 * Takes in a game from the friend. The news is of a round that has ended meanwhile.
 * @param {State<Own>} state
 * @param {ReturnType<typeof bestFit>} fit
 * @param {LinkGame} game
 */
export function taken(state, fit, game) {
  const after = seriesAfter(fit, game, state.time);
  const { round } = after;
  const series = {
    ...after,
    round: fit ? round : withSelf(state, round),
    isInvited: true,
    isUnread: false,
  };
  const isNamed =
    shorten(game.round.names[game.round.side - 1]) === shorten(series.round.names[round.side - 1]);
  if (fit?.relation !== 'older') series.isKnown = isNamed;
  const before =
    fit && roundsPlayed(game) > roundsPlayed(fit.held) && gameBefore(state.rules, series);
  const news = before
    ? () => phrase('lastRound', { ending: endingPhrase(state.rules, before.round) })
    : undefined;
  const change = {
    ...stored(state, series),
    waiting: { ...state.waiting, [fit?.held.id ?? '']: undefined },
  };
  return { series, news, change };
}

/**
 * Takes in a link for the side that it names.
 * @param {State<Own>} state
 * @param {LinkGame} game
 * @returns {Change<Own>}
 */
export function take(state, game) {
  const fit = bestFit(state.rules, state.series, game);
  const relation = fit?.relation;
  // Through a relay there is only one link, so it is also the way back to the game.
  const leadsOn = fit && ((RELAY_URL && game.secret) || isSameGame(asSent(fit.held), game));
  if (relation === 'older' && !leadsOn) return { outside: { ...game, id: undefined } };
  const { change, series, news } = taken(state, fit, game);
  const isFork = relation === 'differs' || relation === 'otherFriend';
  return {
    ...change,
    outside: series,
    isOwnLink: false,
    notice: isFork ? () => say(relation) : news,
  };
}

/** @param {LinkGame} game @returns {LinkGame} */
const fromOtherSide = (game) => ({
  ...game,
  round: { ...game.round, side: otherMark(game.round.side), people: undefined },
});

/**
 * A link is for the side that it names, unless this browser plays the other side of that game.
 * @param {State<Own>} state
 * @param {LinkGame} game
 * @returns {Change<Own>}
 */
export function receive(state, game) {
  const fitOf = (/** @type {LinkGame} */ each) => bestFit(state.rules, state.series, each);
  const own = !fitOf(game) && fitOf(fromOtherSide(game));
  if (!own) return take(state, game);
  // That one's own link is opened does not show that the friend has it.
  const change = own.relation === 'same' ? { outside: own.held } : take(state, fromOtherSide(game));
  return { ...change, isOwnLink: true };
}

/**
 * For two who share one browser. Each then has a series of their own.
 * @param {State<Own>} state
 * @param {Series} series
 */
export const takeOtherSide = (state, series) =>
  take(state, { ...fromOtherSide(series), isSent: true });

/**
 * @param {State<Own>} state
 * @param {Series} series
 * @param {number} cell
 * @returns {Change<Own> | undefined}
 */
export function move(state, series, cell) {
  const played = play(state.rules, series.round, cell);
  // A friend who has moved in this round knows how the last one ended.
  const before = movesMade(series.round) > 0 ? undefined : series.before;
  return played && { ...changed(state, series, { round: played, before }), played };
}

/** @param {State<Own>} state @param {Series} series */
export const takeBack = (state, series) =>
  shown(state, { ...series, round: { ...series.round, moves: series.round.moves.slice(0, -1) } });

/** @param {State<Own>} state @param {Series} series */
export const resign = (state, series) =>
  changed(state, series, { round: { ...series.round, resigned: series.round.side } });

/**
 * Either player may start it.
 * @param {State<Own>} state
 * @param {Series} series
 * @param {Chosen} chosen
 */
export const rematch = (state, series, chosen) => ({
  ...changed(state, series, {
    round: nextRound(state.rules, series, chosen),
    before: series.round,
    score: scoreAfter(state.rules, series),
  }),
  chosen: undefined,
});

/**
 * @param {State<Own>} state
 * @param {Series} series
 * @param {string[]} names
 * @returns {Change<Own>}
 */
export const rename = (state, series, names) => ({
  preferences: { ...state.preferences, name: names[series.round.side - 1] },
  series: withSeries(state.series, {
    ...series,
    round: { ...series.round, names, people: undefined },
    isKnown: false,
  }),
});

/**
 * The share sheet may have stayed open while another tab played on.
 * @param {State<Own>} state
 * @param {Series} sent
 * @param {boolean} [isByHand]
 * @returns {Change<Own> | undefined}
 */
export function markSent(state, sent, isByHand) {
  const held = state.series.find(({ id }) => id === sent.id);
  if (!held) return;
  const isSent = held.isSent || isSameState(held, sent);
  return stored(state, { ...held, isSent, isInvited: held.isInvited || isByHand });
}

/** @param {State<Own>} state @param {Series} series @returns {Change<Own>} */
export const open = ({ rules }, series) => ({ go: gameAddress(rules, series) });

/**
 * The relay may still hold its messages, which must not bring it back beside another of its invitation.
 * @param {State<Own>} state
 * @param {Series} removed
 * @returns {Change<Own>}
 */
export function remove({ series, outside }, { id, secret, guest }) {
  const dismiss = (/** @type {Series} */ each) =>
    guest && secret && each.secret === secret
      ? { ...each, dismissed: [...(each.dismissed ?? []), guest] }
      : each;
  const isInPlay = outside?.kind === 'link' && outside.id === id;
  return {
    series: series.filter((each) => each.id !== id).map(dismiss),
    ...(isInPlay && { outside: undefined, go: LOBBY }),
  };
}
