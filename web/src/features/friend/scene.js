// What a game with a friend shows. There is no help of any kind until the round ends.

import { kindOf } from '../../games/index.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { playerName } from '../../model/labels.js';
import { writeLink } from '../../model/link.js';
import { byMark, resultOf, scoreAfter } from '../../model/outside.js';
import { endingOf, movesMade, roundOf } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { continueButton, positionOf, reviewTool, shareTool, tool, undoTool } from '../parts.js';
import { endingIn, refusalOf, situationIn } from '../situation.js';
import {
  LOBBY,
  markSent,
  move,
  named,
  open,
  rematch,
  rename,
  resign,
  seriesOnShow,
  take,
  takeBack,
  takeOtherSide,
} from './actions.js';
import { coveringNote, endingPhrase, gameName, introduction, resignationText } from './caption.js';
import { isRelayed } from './messages.js';
import { bestFit, standingOf } from './series.js';

/**
 * @import { Position, Rules } from '../../engine/rules.js'
 * @import { LinkGame } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Advice, Button, Scene, ShareRequest, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Chosen } from './rounds.js'
 * @import { Series } from './series.js'
 */

/**
 * The game of the next round, which is that of this one until another is chosen.
 * @param {State<Own>} state
 * @param {Round} round
 * @returns {Chosen}
 */
const chosenAfter = ({ chosen }, round) => chosen ?? { ...round, isFair: Boolean(round.opening) };

/**
 * A resignation ends a round as a line does.
 * @param {Rules} rules
 * @param {Round} round
 * @returns {Position}
 */
function positionIn(rules, round) {
  const ending = round.resigned && { result: resultOf(rules, round), turn: 0, legal: [] };
  return { ...positionOf(rules, round), ...ending };
}

/**
 * Whether only a link can take the game further.
 * @param {State<Own>} state
 * @param {Series} series
 */
const needsLink = (state, series) =>
  isRelayed(state, series)
    ? !series.isInvited || (!series.isSent && Boolean(state.refused[series.id]))
    : standingOf(state.rules, series) === 'unsent';

/** It says only what is known. @param {State<Own>} state @param {Series} series */
function deliveryOf(state, series) {
  if (!isRelayed(state, series)) return series.isSent ? say('waitForLink') : '';
  if (!series.isInvited) return say('sendOnce');
  if (state.refused[series.id] && !series.isKnown) return say('notDelivered');
  if (!series.isSent) return say('sending');
  return state.isCutOff ? say('cutOff') : series.isKnown ? '' : say('sent');
}

/** @param {State<Own>} state @param {Series} series @param {Position} position */
function sublineOf(state, series, position) {
  const { round } = series;
  const isOwnTurn = position.turn === round.side;
  const isByHand = !isRelayed(state, series);
  const parts = [
    position.turn && movesMade(round) < (isOwnTurn ? 2 : 1) && introduction(series),
    round.resigned && resignationText(round),
    position.result &&
      !round.resigned &&
      endingIn(position, byMark(round, scoreAfter(state.rules, series))),
    isOwnTurn && movesMade(round) > 0 && situationIn(round, position),
    isOwnTurn && movesMade(round) === 0 && isByHand && say('moveThenSend'),
    position.turn && !isOwnTurn && kindOf(position).remark?.(position),
    (isByHand ? position.turn && !isOwnTurn : true) && deliveryOf(state, series),
  ];
  const said = parts.flatMap((part) => part || []);
  return said.map((part, index) => (said[index + 1] ? part.replace(/\d$/, '$&.') : part)).join(' ');
}

/**
 * The link for the friend: the only one that holds the secret.
 * @param {State<Own>} state
 * @param {Series} series
 * @returns {ShareRequest}
 */
function letterOf(state, series) {
  const { round, secret, before } = series;
  const isMove = !series.isSent && movesMade(round) > 0 && !round.resigned;
  const isFirst = isRelayed(state, series) && !series.isInvited;
  return {
    title: say(isMove && !isFirst ? 'sendMove' : 'sendLink'),
    hash: writeLink(state.rules, series, otherMark(round.side), { secret, before }),
    text: coveringNote(series, positionIn(state.rules, round)),
    isMove: true,
    skipsDialog: true,
    onSent: (later) => markSent(/** @type {State<Own>} */ (later), series, true),
    renew(later) {
      const now = /** @type {State<Own>} */ (later);
      return letterOf(now, named(now, now.series.find(({ id }) => id === series.id) ?? series));
    },
  };
}

/** @param {State<Own>} state @param {Series} series @returns {Button<Own> | undefined} */
function nextButton(state, series) {
  if (needsLink(state, series)) {
    const shareRequest = letterOf(state, series);
    return {
      id: 'send',
      label: shareRequest.title,
      needsGesture: true,
      press: () => ({ shareRequest }),
    };
  }
  if (standingOf(state.rules, series) === 'rematchDue')
    return continueButton(() => rematch(state, series, chosenAfter(state, series.round)));
}

/**
 * A message that this player has to accept.
 * @param {State<Own>} state
 * @param {Series} series
 * @returns {Advice<Own> | undefined}
 */
function adviceOn(state, { id }) {
  const game = state.waiting[id];
  return (
    game && {
      text: phrase('gameWaits'),
      button: { id: 'take-waiting', label: say('openIt'), press: () => take(state, game) },
      dismiss: () => ({ waiting: { ...state.waiting, [id]: undefined } }),
    }
  );
}

/**
 * What a series and an older link of it have in common.
 * @param {State<Own>} state
 * @param {LinkGame} game
 * @param {Position} position
 */
const commonParts = (state, game, position) => ({
  round: game.round,
  board: {
    position,
    legal: [],
    lastMove: game.round.moves.at(-1),
    ending: endingOf(position.result, game.round.side),
  },
  pressCell: () => undefined,
  score: byMark(game.round, scoreAfter(state.rules, game)),
  tools: [
    tool('friends', 'friends', 'friend', () => ({ go: LOBBY })),
    shareTool(() => {
      const round = { ...roundOf(game.round), names: game.round.names };
      return { hash: writeLink(state.rules, { kind: 'trial', round }) };
    }),
  ],
  setup: {
    chosen: chosenAfter(state, game.round),
    take: (/** @type {Chosen} */ chosen) => ({
      chosen,
      notice: () => say('nextRoundIs', { game: gameName(chosen) }),
    }),
  },
});

/** @param {State<Own>} state @param {LinkGame} game @returns {Scene<Own>} */
function olderLinkScene(state, game) {
  const position = positionIn(state.rules, game.round);
  const newest = bestFit(state.rules, state.series, game)?.held;
  return {
    ...commonParts(state, game, position),
    status: {
      headline: phrase('olderLink'),
      subline: say('goneFurther'),
      mark: position.result || position.turn,
    },
    next: newest && { id: 'newest', label: say('openNewest'), press: () => open(state, newest) },
    rename: (names) => (newest ? { ...rename(state, newest, names), ...open(state, newest) } : {}),
  };
}

/** @param {State<Own>} state @param {Series} series @returns {Scene<Own>} */
function seriesScene(state, series) {
  const { rules } = state;
  const { round } = series;
  const position = positionIn(rules, round);
  const { turn, result } = position;
  const common = commonParts(state, series, position);
  const waiting = state.waiting[series.id];
  const canMove =
    turn === round.side && !(waiting && bestFit(rules, [series], waiting)?.relation !== 'differs');
  // A move through the relay is posted at once, and then the friend may have it.
  const mayUndo = standingOf(rules, series) === 'unsent' && movesMade(round) > 0 && !round.resigned;
  const otherSide = {
    id: 'other-side',
    label: say('playAsMark', { mark: MARK_LETTERS[otherMark(round.side)] }),
    press: () => takeOtherSide(state, series),
  };
  const byHand = () => ({ shareRequest: letterOf(state, series) });
  return {
    ...common,
    board: { ...common.board, legal: canMove ? position.legal : [] },
    pressCell: (cell) =>
      canMove ? (move(state, series, cell) ?? refusalOf(state, round, cell)) : undefined,
    status: {
      headline: result
        ? endingPhrase(rules, round)
        : phrase(turn === round.side ? 'yourTurn' : 'isNext', { name: playerName(round, turn) }),
      subline: sublineOf(state, series, position),
      mark: result || turn,
    },
    tools: [
      ...(isRelayed(state, series) ? [] : [undoTool(mayUndo && (() => takeBack(state, series)))]),
      result
        ? reviewTool(state, round.moves.length > 0 && series)
        : {
            ...tool('resign', 'resign', 'flag', () => resign(state, series)),
            question: say('resignQuestion'),
          },
      { ...tool('by-hand', 'byHand', 'link', byHand), needsGesture: true },
      ...common.tools,
    ],
    offer: state.isOwnLink ? otherSide : undefined,
    asksName: !state.isOwnLink && !round.names[round.side - 1],
    advice: adviceOn(state, series),
    next: nextButton(state, series),
    rename: (names) => rename(state, series, names),
  };
}

/** @param {State<Own>} state @returns {Scene<Own>} */
function lobbyScene(state) {
  const chosen = chosenAfter(state, state.match.round);
  const round = roundOf({ ...chosen, first: 1, moves: [] });
  return {
    round,
    board: { position: positionOf(state.rules, round), legal: [] },
    pressCell: () => undefined,
    status: { headline: phrase('playFriend', { game: gameName(chosen) }), mark: round.first },
    tools: [],
    setup: { chosen, take: (other) => ({ chosen: other }) },
    layout: 'framed lobby',
  };
}

/** @param {State<Own>} state @returns {Scene<Own>} */
export function friendScene(state) {
  const series = seriesOnShow(state);
  if (series) return seriesScene(state, series);
  return state.outside?.kind === 'link' ? olderLinkScene(state, state.outside) : lobbyScene(state);
}
