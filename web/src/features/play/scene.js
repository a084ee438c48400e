// What Play shows: a round in which moves may be taken back, and hints asked for.

import { gameOf } from '../../engine/rules.js';
import { otherMark } from '../../games/marks.js';
import { HOME, trialAddress } from '../../model/addresses.js';
import { mustXStart } from '../../model/boards.js';
import { matchScore, withNewRound, withResumed, withRound } from '../../model/changes.js';
import { turnPhrase } from '../../model/labels.js';
import { writeLink } from '../../model/link.js';
import { TOP_STEP } from '../../model/match-me.js';
import { playerIn } from '../../model/outside.js';
import { endingOf, isComputer, movesMade, redo, restarted, undo } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import {
  continueButton,
  hintTool,
  positionOf,
  REPLY_PAUSE_MS,
  redoTool,
  reviewTool,
  shareTool,
  tool,
  undoTool,
} from '../parts.js';
import { endingIn, refusalOf, situationIn } from '../situation.js';
import { move, personsMove } from './actions.js';
import { hintOf } from './coach.js';
import { suggestionIn } from './suggestion.js';
import { whyOf } from './why.js';

/**
 * @import { Ask } from '../../engine/answers.js'
 * @import { Position, Rules } from '../../engine/rules.js'
 * @import { Job } from '../../engine/thinker.js'
 * @import { Played, Trial } from '../../model/outside.js'
 * @import { Round } from '../../model/round.js'
 * @import { Face } from '../../ui/faces.js'
 * @import { Button, Change, State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Mode  How a round of the match differs from a trial.
 * @property {() => Change} goOn  What Continue does.
 * @property {Button} [restart]  The button that leaves an unfinished round for a new one.
 * @property {() => Change} [bringBack]  What Undo does while it can restore a replaced round.
 * @property {number[]} [score]
 */

/** @param {Round} round @param {Position} position @param {Mode} mode */
function sublineOf(round, position, { score, bringBack }) {
  if (position.result) return endingIn(position, score);
  const step = round.step && say('atStep', { step: round.step, n: TOP_STEP });
  const strength = round.opponent === 'expert' && position.isSmall ? say('perfect') : step;
  const isFair = score && round.opening; // in a trial, anyone may have set the marks out
  const opening = isFair && say('isReturn' in round ? 'returnRound' : 'fairRound');
  const aside = bringBack ? say('undoRestores') : movesMade(round) < 2 && (opening || strength);
  const situation = situationIn(round, position);
  return `${situation} ${aside || ''}`.trim();
}

/**
 * Names go with the link, but the computer does not: it is for a person.
 * @param {Rules} rules
 * @param {Round} round
 */
function linkFor(rules, round) {
  const names = round.names.map((name, index) => (isComputer(round, index + 1) ? '' : name));
  return writeLink(rules, { kind: 'trial', round: { ...round, names, opponent: 'friend' } });
}

/**
 * For a button that puts another round in play, if there is one.
 * @param {State} state
 * @param {Round | undefined} round
 */
const stepping = (state, round) => round && (() => withRound(state, round));

/** @param {Round} round @param {Position} position @returns {Face | undefined} */
function faceIn(round, { turn, result }) {
  const { opponent, side } = round;
  if (opponent === 'friend') return;
  if (result === side) return { level: opponent, mood: 'loses' };
  if (isComputer(round, result)) return { level: opponent, mood: 'wins' };
  return { level: opponent, mood: isComputer(round, turn) ? 'thinks' : 'waits' };
}

/** @param {Round} round @returns {Job} */
const computersMove = (round) => ({
  task: 'thinkByClock',
  game: gameOf(round),
  details: [round.opponent, round.seed, round.step ?? 0],
  pauseMs: REPLY_PAUSE_MS,
});

/**
 * @param {State<Own>} state
 * @param {Played} played
 * @param {Position} position
 * @param {Mode} mode
 * @param {Ask} ask
 * @returns {Scene<Own>}
 */
function roundScene(state, played, position, mode, ask) {
  const { rules } = state;
  const { round } = played;
  const { turn, result } = position;
  const isThinking = isComputer(round, turn);
  const canMove = turn > 0 && !isThinking;
  const why = isThinking ? undefined : whyOf(state, round, ask);
  const { advice = why?.advice, decorations } = canMove ? hintOf(state, played, position, ask) : {};
  const requestHint = () => ({
    hintRequest: { round, showsWin: false },
    whyRequest: undefined,
    notice: undefined,
  });
  return {
    round,
    board: {
      position,
      legal: canMove ? position.legal : [],
      lastMove: round.moves.at(-1),
      ending: endingOf(result, playerIn(played)),
      ...decorations,
    },
    pressCell: (cell) =>
      canMove ? (personsMove(state, cell) ?? refusalOf(state, round, cell)) : undefined,
    status: {
      headline: turnPhrase(round, position),
      subline: sublineOf(round, position, mode),
      mark: result || turn,
      isThinking,
      face: faceIn(round, position),
    },
    tools: [
      undoTool(mode.bringBack ?? stepping(state, undo(rules, round))),
      redoTool(stepping(state, redo(rules, round))),
      hintTool(canMove && requestHint),
      // Review takes the place of New game, so that Continue stands alone and nothing shifts.
      (!result && mode.restart) || reviewTool(state, round.moves.length > 0 && played),
      shareTool(() => ({
        hash: linkFor(rules, round),
        embeddedHash: writeLink(rules, {
          kind: 'trial',
          round: { ...round, names: ['', ''], seed: 0 },
        }),
      })),
    ],
    next: result ? continueButton(mode.goOn) : undefined,
    offer: advice ? undefined : why?.offer,
    advice,
    score: mode.score,
    awaited: isThinking
      ? { job: computersMove(round), take: (cell) => move(state, cell) }
      : undefined,
  };
}

/** @param {State<Own>} state @param {Ask} ask */
export function matchScene(state, ask) {
  const { match, recent } = state;
  const position = positionOf(state.rules, match.round);
  const replaced = recent.find(
    ({ kind, round }) => kind === 'match' && round.seed === match.replaced,
  );
  const mode = {
    goOn: () => withNewRound(state),
    restart: tool('new-game', 'newGame', 'new', () => withNewRound(state)),
    bringBack: replaced && (() => withResumed(state, replaced)),
    score: matchScore(state),
  };
  const scene = roundScene(state, { kind: 'match', round: match.round }, position, mode, ask);
  return { ...scene, advice: scene.advice ?? suggestionIn(state) };
}

/** @param {State<Own>} state @param {Trial} trial @param {Ask} ask @returns {Scene<Own>} */
export function trialScene(state, trial, ask) {
  const { round, origin } = trial;
  // The other player starts the next round, and where only X may start, they change sides for it.
  const otherSeats = { side: otherMark(round.side), names: [...round.names].reverse() };
  const rematch = mustXStart(state.rules, round)
    ? { ...restarted(round, round.first), ...otherSeats }
    : restarted(round, otherMark(round.first));
  // The trial is over once it is left, or the way back from its origin would lead here again.
  const back = () => ({ go: origin?.address ?? HOME, outside: undefined });
  const goOn = origin ? back : () => ({ go: trialAddress(state.rules, rematch) });
  return {
    ...roundScene(state, trial, positionOf(state.rules, round), { goOn }, ask),
    caption: { text: phrase('notScored') },
    back,
  };
}
