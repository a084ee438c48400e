// What happens to a series: an invitation, a link from the friend, a move, and a rematch.

import { O, X } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { gameAddress, HOME } from '../../model/addresses.js';
import { inPlay, roundsPlayed } from '../../model/outside.js';
import { isSameGame, withKept } from '../../model/recent.js';
import { withCurrentNames } from '../../model/roster.js';
import { play, restarted, roundOf, starterOf, withResult } from '../../model/round.js';
import { newId, newSeed, seedOf } from '../../model/seed.js';
import { say } from '../../ui/words.js';
import { asSent, bestFit, seriesAfter, withSeries } from './series.js';

/**
 * @import { Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/** @param {State<Own>} state @param {Series} series @returns {Series} */
export const named = ({ roster }, series) => ({
  ...series,
  round: withCurrentNames(roster, series.round),
});

/**
 * Stores a series. A round goes to Recent games when it has ended for both players, and in any
 * case when the series leaves it. One whose end never came here is kept as a trial.
 * @param {State<Own>} state
 * @param {Series} series
 */
function stored({ rules, recent, series: all }, series) {
  const isOver = (/** @type {Series} */ { round }) => rules.replay(round).result > 0;
  const left = all.filter(
    (held) => held.id === series.id && roundsPlayed(held) < roundsPlayed(series),
  );
  const ended = series.isSent && isOver(series) ? [series] : [];
  let kept = recent;
  for (const each of [...left, ...ended]) {
    const { kind, round, score, date } = each;
    kept = withKept(
      rules,
      kept,
      isOver(each) ? { kind, round, score, isSent: true } : { kind: 'trial', round },
      date,
    );
  }
  return { series: withSeries(all, series), recent: kept };
}

/** @param {State<Own>} state @param {Series} series @returns {Change<Own>} */
const shown = (state, series) => ({ ...stored(state, series), outside: series, isOwnLink: false });

/**
 * A fair opening, after which X moves. It follows from the series, so both players get the same.
 * @param {Rules} rules
 * @param {Round} round
 * @param {number} roundsBefore
 * @returns {Round}
 */
function withOpening(rules, round, roundsBefore) {
  const moves = rules.fairOpening({ ...round, moves: [] }, seedOf(`${round.seed} ${roundsBefore}`));
  const opening = moves.length || undefined;
  return { ...round, moves, opening, first: starterOf({ first: X, opening }) };
}

/**
 * The inviter is X and starts, under the name that they have in their own match.
 * @param {State<Own>} state
 * @returns {Change<Own>}
 */
export function invite(state) {
  const { rules, match, time } = state;
  const seat = (match.round.opponent === 'friend' ? X : match.round.side) - 1;
  const empty = {
    ...roundOf({ ...inPlay(state).round, first: X, moves: [] }),
    names: [match.round.names[seat], ''],
    // Until the match has begun, its names form may still be handed to someone else.
    people: [match.begun ? match.round.people[seat] : '', ''],
    seed: newSeed(),
  };
  const round = !state.outside && match.round.opening ? withOpening(rules, empty, 0) : empty;
  const series = seriesAfter(
    undefined,
    { kind: 'link', round, score: [0, 0, 0], isSent: false },
    time,
  );
  return { ...stored(state, series), go: gameAddress(rules, series) };
}

/**
 * Takes in a link for the side that it names.
 * @param {State<Own>} state
 * @param {LinkGame} game
 * @param {boolean} [isOwnLink]
 * @returns {Change<Own>}
 */
function take(state, game, isOwnLink = false) {
  const { rules, time } = state;
  const fit = bestFit(rules, state.series, game);
  const relation = fit?.relation;
  const isNewest = fit && isSameGame(asSent(fit.held), game);
  if (relation === 'older' && !isNewest) return { outside: { ...game, id: undefined } };
  // That one's own link is opened does not show that the friend has it.
  const series = isOwnLink && fit?.relation === 'same' ? fit.held : seriesAfter(fit, game, time);
  const isFork = relation === 'differs' || relation === 'otherFriend';
  return {
    ...shown(state, series),
    isOwnLink,
    ...(isFork && { notice: () => say(relation) }),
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
 */
export function receive(state, game) {
  const isKnown = (/** @type {LinkGame} */ each) => bestFit(state.rules, state.series, each);
  const isOwnLink = !isKnown(game) && isKnown(fromOtherSide(game));
  return isOwnLink ? take(state, fromOtherSide(game), true) : take(state, game);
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
  if (!played) return;
  const guest = series.guest ?? (played.side === O ? newId() : undefined);
  const moved = { ...series, round: played, guest, isSent: false, date: state.time };
  return { ...shown(state, moved), played, notice: undefined };
}

/** @param {State<Own>} state @param {Series} series */
export const takeBack = (state, series) =>
  shown(state, { ...series, round: { ...series.round, moves: series.round.moves.slice(0, -1) } });

/**
 * Either player may start it: both get the same round.
 * @param {State<Own>} state
 * @param {Series} series
 */
export function rematch(state, series) {
  const { round, score } = series;
  const roundsBefore = roundsPlayed(series) + 1;
  const isOpeningSpent = round.opening && roundsBefore % 2 === 0; // each side has had it
  return shown(state, {
    ...series,
    round: isOpeningSpent
      ? withOpening(state.rules, round, roundsBefore)
      : restarted(round, otherMark(round.first)),
    score: withResult(score, state.rules.replay(round).result),
    isSent: false,
    date: state.time,
  });
}

/**
 * @param {State<Own>} state
 * @param {Series} series
 * @param {string[]} names
 * @returns {Change<Own>}
 */
export const rename = (state, series, names) => ({
  series: withSeries(state.series, {
    ...series,
    round: { ...series.round, names, people: undefined },
  }),
});

/**
 * The share sheet may have stayed open while another tab played on.
 * @param {State<Own>} state
 * @param {Series} sent
 * @returns {Change<Own> | undefined}
 */
export function markSent(state, sent) {
  const held = state.series.find(({ id }) => id === sent.id);
  return held && isSameGame(held, sent) ? stored(state, { ...held, isSent: true }) : undefined;
}

/** @param {State<Own>} state @param {Series} series @returns {Change<Own>} */
export const open = ({ rules }, series) => ({ go: gameAddress(rules, series) });

/** @param {State<Own>} state @param {Series} removed @returns {Change<Own>} */
export function remove({ series, outside }, removed) {
  const isInPlay = outside?.kind === 'link' && outside.round.seed === removed.round.seed;
  return { series: series.filter(({ id }) => id !== removed.id), go: isInPlay ? HOME : undefined };
}
