// What a study shows: one line on the board, the verdict on it, and the engine's best moves from there.

import { keyOfGame } from '../../engine/rules.js';
import { cardOf, kindOf } from '../../games/index.js';
import { gameAddress } from '../../model/addresses.js';
import { isPlain, playerName, turnPhrase } from '../../model/labels.js';
import { playerIn } from '../../model/outside.js';
import { movesMade, roundOf, stepTo } from '../../model/round.js';
import { studyOf } from '../../model/study.js';
import { startsWith } from '../../model/tree.js';
import { phrase, say, verbatim } from '../../ui/words.js';
import { ghostsOf, numberedIn, positionOf, shareTool, stepTools, tool } from '../parts.js';
import { refusalOf, situationIn } from '../situation.js';
import { branch, showStep, treeOnShow } from './actions.js';
import { addressOf } from './address.js';
import { beginDraft, draftScene } from './draft.js';
import { tryAgain } from './retry.js';
import { reviewOf } from './review.js';
import { searchOf } from './search.js';
import { badgesOf, provenStanding, standingOf } from './values.js';
import { verdictOn } from './verdict.js';

/**
 * @import { BoardView } from '../../board/cells.js'
 * @import { Queue } from '../../engine/answers.js'
 * @import { Proven, Variation, WinningLine } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Round } from '../../model/round.js'
 * @import { Scene, State, Status } from '../feature.js'
 * @import { Own, Studying } from './index.js'
 * @import { Review } from './review.js'
 * @import { Search } from './search.js'
 * @import { Standing } from './values.js'
 * @import { Verdict } from './verdict.js'
 *
 * @typedef {object} Details  There are none while a position is set up.
 * @property {Review} [review]  Of the game, if one was played by a rule of ours.
 * @property {Verdict} [verdict]  While the board shows a step of that game.
 * @property {Search} [search]
 * @property {Standing} [standing]
 * @property {string} [winEnding]  How the win on show ends, where the board does not make that plain.
 * @property {boolean} [isBrief]  Whether the verdict stands alone, as it does at first on a small board.
 */

const RESULTS = ['', '1-0', '0-1', '½-½'];

/** @param {Studying} studying */
function titleOf({ game, result, door }) {
  const hasPlayers =
    movesMade(game) > 0 && (game.names.some(Boolean) || game.opponent !== 'friend');
  const title = hasPlayers ? [...playerName(game, 1), ' – ', ...playerName(game, 2)] : phrase(door);
  return result && movesMade(game) > 0 ? [...title, ', ', ...verbatim(RESULTS[result])] : title;
}

/**
 * A stored study keeps the names that its comments were written in. By a rule that is not ours,
 * nothing is known of a position but its marks.
 * @param {State<Own>} state
 * @param {Round} line
 * @returns {Position}
 */
function positionIn({ rules, studies, preferences, studying }, line) {
  const hasOldNames = studyOf(studies, line)?.hasOldNames;
  const coordinates = line.coordinates ?? (hasOldNames ? preferences.coordinates : undefined);
  const position = positionOf(rules, { ...line, coordinates });
  const unjudged = { result: 0, winning: [], strikes: [], legal: [] };
  return studying.rule.unplayed ? { ...position, ...unjudged } : position;
}

/**
 * A review may have pieced together a proof that is out of this search's reach.
 * @param {Position} position
 * @param {Proven | undefined} proven
 * @param {Variation | undefined} best
 */
function standingIn({ result, turn }, proven, best) {
  if (result) return provenStanding(result);
  if (proven?.result && !best?.value) return provenStanding(proven.result, proven.moves);
  return best && standingOf(best, turn);
}

/** @param {State<Own>} state @param {Round} line @param {WinningLine} win */
function winEndingOf({ rules }, line, { cells }) {
  if (cells.length === 0) return;
  const after = (/** @type {number[]} */ moves) => positionOf(rules, { ...line, moves });
  return kindOf(line).explainWin?.([...line.moves, ...cells], after);
}

/** @param {State<Own>} state @param {Round} line @param {Position} position @returns {Status} */
function statusOf({ studying: { game, tab }, isEmbedded }, line, position) {
  const step = line.moves.length;
  const isPlayed = movesMade(game) > 0 && startsWith(game.moves, line.moves);
  const saysRule = position.turn && kindOf(line).rules && (tab === 'lines' || isEmbedded);
  const subline = saysRule ? situationIn(line, position) : '';
  if (isPlayed && !isEmbedded) {
    const headline = phrase(step ? 'step' : 'start', { move: step, n: game.moves.length });
    return { headline, subline, mark: position.movers.at(-1) ?? position.turn };
  }
  // What is only tried is laid at no player's door.
  const turn = turnPhrase(isPlayed ? line : roundOf(line), position);
  const headline = isPlayed || movesMade(game) === 0 ? turn : phrase('inVariation', { turn });
  return { headline, subline, mark: position.result || position.turn };
}

/**
 * The board says one thing at a time: a win, a line, a mistake with its cure, or the best moves.
 * @param {State<Own>} state
 * @param {Round} line
 * @param {Position} position
 * @param {Details} details
 * @returns {BoardView}
 */
function boardOf({ engine, studying: { tab, previewed = -1 } }, line, position, details) {
  const { mistake, better, win } = details.verdict ?? {};
  const analysis = details.search?.analysis;
  // Where marks vanish, a picture of a line would show rows that are never made.
  const preview = kindOf(line).reusesCells ? [] : analysis?.variations[previewed]?.cells;
  const ghosts =
    ghostsOf(engine, line, preview, 'imagined') ?? ghostsOf(engine, line, win?.cells, 'ghost');
  const cure = !ghosts && mistake && tab !== 'lines';
  return {
    position,
    legal: position.legal,
    lastMove: line.moves.at(-1),
    blamed: mistake && line.moves.at(-1),
    picked: cure && better === 'told' ? mistake.better?.cell : undefined,
    badges: analysis && !ghosts && !cure ? badgesOf(analysis, position.turn) : undefined,
    ghosts,
    lit: ghosts?.label === 'ghost' ? win?.winning : [],
    numbered: line.opening && movesMade(line) <= 0 ? [] : numberedIn(line, position),
    showsNames: !details.isBrief || !isPlain(position),
  };
}

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own> & Details} */
export function studyScene(state, queue) {
  const { engine, studying, isEmbedded } = state;
  const { game, played, rule, door, tab, draft } = studying;
  if (draft) return draftScene(state, draft);

  // In another page, the engine says nothing unless a review was asked for.
  const isJudged = movesMade(game) > 0 && !rule.unplayed && (!isEmbedded || door === 'review');
  const review = isJudged
    ? reviewOf(game, engine.replay(game), playerIn(played), queue.ask)
    : undefined;
  const line = studying.line ?? stepTo(game, (review?.decisive?.step ?? Infinity) + 1);
  const position = positionIn(state, line);
  const verdict =
    review && startsWith(game.moves, line.moves)
      ? verdictOn(review, stepTo(game, line.moves.length), position, studying, queue)
      : undefined;
  const isBrief = Boolean(review) && tab === 'verdict' && position.isSmall;
  // The best reply to a missed win is often to take the winning cell, which would give it away.
  const mayAsk = verdict?.isAsking || verdict?.better === 'undecided';
  const needsSearch = !(isBrief && verdict) && !mayAsk && !rule.unplayed;
  const found = needsSearch ? searchOf(state, line, position, queue) : undefined;
  const proven = (review?.proofs ?? state.proofs)[keyOfGame(line)];
  const standing = standingIn(position, proven, found?.analysis?.variations[0]);
  const search = isBrief ? undefined : found;
  const winEnding = verdict?.win && winEndingOf(state, line, verdict.win);
  const details = { review, verdict, search, standing, isBrief, winEnding };
  const board = boardOf(state, line, position, details);

  const { moves, undone, opening = 0 } = line;
  const made = moves.length - opening;
  const retry = () => tryAgain(state, line, verdict);
  const share = () => ({ hash: addressOf(state, line).hash, note: say('linkHoldsLine') });
  return {
    ...details,
    round: line,
    board,
    pressCell(cell) {
      if (rule.unplayed) return;
      // The green cell, or an answer to the question, is tried in the place of the mistake.
      const isAnswer = verdict?.isAsking && !board.ghosts;
      const from = cell === board.picked || isAnswer ? moves.slice(0, -1) : moves;
      return branch(state, cell, from) ?? refusalOf(state, line, cell);
    },
    // The chart and the verdict show where a game stands.
    status: { ...statusOf(state, line, position), isUnseen: review && !isEmbedded },
    tools: [
      ...stepTools(made, made + undone.length, (step) => showStep(state, opening + step)),
      ...(cardOf(game).hasSizes
        ? [tool('set-up', 'setUp', 'analysis', () => beginDraft(state, line))]
        : []),
      shareTool(share),
    ],
    next: rule.unplayed ? undefined : { id: 'try-again', label: say('tryAgain'), press: retry },
    caption: { text: titleOf(studying) },
    back: () => ({ go: gameAddress(engine, state.outside) }),
    layout: 'framed studying',
    proofs: review?.proofs,
    record: { game, nodes: treeOnShow(state) },
  };
}
