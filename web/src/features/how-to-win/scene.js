// What a page of How to win shows, and how a try at it is going.

import { after } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { cellName, isPlain } from '../../model/labels.js';
import { phrase, say } from '../../ui/words.js';
import { judgedRound, judgingJob, missDecorations, missPhrase, movesLeftIn } from '../judging.js';
import { agesIn, hintTool, positionOf, shareTool, stepTools, tool } from '../parts.js';
import { refusalOf, situationIn } from '../situation.js';
import { openPage, pageAddress, takeReply, tryMove, withTry } from './actions.js';
import { PAGES } from './pages.js';

/**
 * @import { BoardView } from '../../board/cells.js'
 * @import { Ask, Queue } from '../../engine/answers.js'
 * @import { Game, Position, Rules } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Phrase } from '../../ui/words.js'
 * @import { State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 *
 * @typedef {object} Judged
 * @property {boolean} isDone
 * @property {Phrase} [remark]
 * @property {Partial<BoardView>} decorations
 * @property {Scene<Own>['pressCell']} [pressCell]  While the player may move.
 * @property {Scene<Own>['awaited']} [awaited]
 */

/**
 * The cells on which the player could have won next, after their first move.
 * @param {Rules} rules
 * @param {Game} start
 * @param {Round} round
 */
function threatsIn(rules, start, round) {
  if (round.moves.length === start.moves.length) return [];
  const tried = after(start, round.moves[start.moves.length]);
  const { legal, marks } = rules.read(tried);
  // Of any two replies, one leaves the cell free.
  return [...marks.keys()].filter((cell) =>
    legal
      .slice(0, 2)
      .some((reply) => rules.replay(after(tried, reply, cell)).result === round.side),
  );
}

/**
 * A win or a defence.
 * @param {State<Own>} state
 * @param {Position} position
 * @param {Ask} ask
 * @returns {Judged}
 */
function judgeLine(state, position, ask) {
  const { index, start, round, miss, showsHint, isDone = false } = state.practice;
  if (isDone) return { isDone, decorations: {} };
  const task = PAGES[index].aim === 'win' ? ask('winLength', start, round.side) : undefined;
  const movesLeft = PAGES[index].aim === 'win' ? task && movesLeftIn(task, start, round) : 0;
  const { threat } = PAGES[index];
  const lit = threat && !miss ? threatsIn(state.engine, start, round) : [];
  const told = threat && lit.length > 0 ? phrase(threat) : undefined;
  if (position.turn !== round.side) {
    const job = movesLeft === undefined ? undefined : judgingJob(round, movesLeft);
    return {
      isDone,
      decorations: { lit },
      awaited: job && { job, take: (reply) => takeReply(state, reply) },
    };
  }
  const hint = showsHint ? ask('hint', round) : undefined;
  const cell = hint && cellName(position, hint.cell);
  return {
    isDone,
    remark: miss
      ? missPhrase(miss, position, movesLeft)
      : cell
        ? phrase('playCell', { cell })
        : told,
    decorations: {
      ...(told && { lit }),
      ...missDecorations(state.engine, round, miss),
      picked: hint?.cell,
    },
    pressCell: (chosen) => tryMove(state, round, chosen) ?? refusalOf(state, round, chosen),
  };
}

/**
 * No first move wins by force, so the best is the one that leaves the most replies that lose.
 * @param {State<Own>} state
 * @param {Position} position
 * @param {Ask} ask
 * @returns {Judged}
 */
function judgeOpening(state, position, ask) {
  const { start, round, showsHint } = state.practice;
  const traps = position.marks.map((_, cell) =>
    ask('analyse', after(start, cell), 0)?.worths.flatMap(({ value }, reply) =>
      value === 'loss' ? reply : [],
    ),
  );
  const counts = traps.map((cells) => cells?.length ?? Number.NaN);
  const best = counts.indexOf(Math.max(...counts)); // -1, until all are known
  const [tried] = round.moves;
  const lit = best < 0 ? undefined : traps[tried];
  const isDone = lit?.length === counts[best] && best >= 0;
  return {
    isDone,
    remark: lit && phrase(isDone ? 'mostTraps' : 'someTraps', { n: lit.length }),
    decorations: { lit, picked: showsHint && best >= 0 ? best : undefined },
    pressCell: isDone ? undefined : (cell) => tryMove(state, judgedRound(start, round.side), cell),
  };
}

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own>} */
export function pageScene(state, { ask }) {
  const { index, start, round } = state.practice;
  const { name, aim } = PAGES[index];
  const position = positionOf(state.rules, round);
  const judged = (aim === 'open' ? judgeOpening : judgeLine)(state, position, ask);
  const { isDone, remark, pressCell, awaited } = judged;
  const hasMoved = round.moves.length > start.moves.length;
  const isLast = index === PAGES.length - 1;
  const goOn = () => (isLast ? { go: { hash: '#puzzle=1' } } : openPage(state, index + 1));
  return {
    round,
    board: {
      position,
      legal: pressCell ? position.legal : [],
      lastMove: hasMoved ? round.moves.at(-1) : undefined,
      showsNames: !isPlain(position),
      numbered: agesIn(round, position),
      ending: isDone ? 'win' : undefined,
      ...judged.decorations,
    },
    pressCell: (cell) => pressCell?.(cell),
    status: {
      headline: phrase(isDone ? 'wellDone' : `${name}Task`),
      subline: isDone
        ? ''
        : `${say('youAre', { mark: MARK_LETTERS[round.side] })} ${kindOf(round).rules ? situationIn(round, position) : ''}`.trim(),
      mark: round.side,
      isThinking: Boolean(awaited),
    },
    tools: [
      ...stepTools(index, PAGES.length - 1, (to) => openPage(state, to)),
      hintTool(Boolean(pressCell) && (() => withTry(state, { showsHint: true }))),
      tool('again', 'again', 'again', hasMoved && (() => openPage(state, index))),
      shareTool(() => ({
        ...pageAddress(index),
        embeddedHash: '',
        text: say('coverLesson', { chapter: say(`${name}Title`) }),
      })),
    ],
    next: isDone
      ? { id: 'continue', label: say(isLast ? 'toPuzzles' : 'continue'), press: goOn }
      : undefined,
    advice: (state.practice.isRead ? undefined : remark) && {
      text: remark ?? [],
      dismiss: () =>
        aim === 'open' && !isDone ? openPage(state, index) : withTry(state, { isRead: true }),
    },
    awaited,
    layout: 'framed',
  };
}
