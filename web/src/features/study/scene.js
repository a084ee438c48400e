// What the analysis board shows: one line of a study, and the engine's best moves from there.

import { keyOfGame } from '../../engine/rules.js';
import { kindOf } from '../../games/index.js';
import { gameAddress } from '../../model/addresses.js';
import { turnPhrase } from '../../model/labels.js';
import { endingOf } from '../../model/round.js';
import { phrase, say } from '../../ui/words.js';
import { ghostsOf, numberedIn, positionOf, reviewTool, shareTool, stepTools } from '../parts.js';
import { refusalOf, situationIn } from '../situation.js';
import { addressOf, branch, showStep, treeOnShow } from './actions.js';
import { draftScene } from './draft.js';
import { searchOf } from './search.js';
import { badgesOf, provenStanding, standingOf } from './values.js';

/**
 * @import { Queue } from '../../engine/answers.js'
 * @import { Variation } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Search } from './search.js'
 * @import { Standing } from './values.js'
 * @typedef {{ search?: Search, standing?: Standing, previewed?: number }} Details  None, while a position is set up.
 */

/**
 * A review may have pieced together a proof that is out of this search's reach.
 * @param {State<Own>} state
 * @param {Position} position
 * @param {Variation | undefined} best
 */
function standingIn({ proofs, analysing }, { result, turn }, best) {
  if (result) return provenStanding(result);
  const proven = proofs[keyOfGame(analysing.round)];
  if (proven?.result && !best?.value) return provenStanding(proven.result, proven.moves);
  return best && standingOf(best, turn);
}

/** @param {State<Own>} state @param {Queue} queue @returns {Scene<Own> & Details} */
export function analysisScene(state, { ask }) {
  const { round, draft, previewed } = state.analysing;
  if (draft) return draftScene(state, draft);
  const { moves, undone, opening = 0 } = round;
  const position = positionOf(state, round);
  const search = searchOf(state, position, ask);
  const { analysis } = search;
  // Where marks vanish, a picture of a line would show rows that are never made.
  const line = kindOf(round).reusesCells ? [] : analysis?.variations[previewed ?? -1]?.cells;
  const ghosts = ghostsOf(state.engine, round, line, 'imagined');
  const length = moves.length + undone.length - opening;
  return {
    round,
    board: {
      position,
      legal: position.legal,
      lastMove: moves.at(-1),
      ending: endingOf(position.result, 0),
      badges: analysis && !ghosts ? badgesOf(analysis, position.turn) : undefined,
      ghosts,
      numbered: opening ? [] : numberedIn(round, position),
      showsNames: true,
    },
    pressCell: (cell) => branch(state, cell) ?? refusalOf(state, round, cell),
    status: {
      headline: turnPhrase(round, position),
      subline: position.turn && kindOf(round).rules ? situationIn(round, position) : '',
      mark: position.result || position.turn,
    },
    tools: [
      ...stepTools(moves.length - opening, length, (step) => showStep(state, step)),
      reviewTool(state, length > 0 && { kind: 'trial', round }),
      shareTool(() => ({ hash: addressOf(state).hash, note: say('linkHoldsLine') })),
    ],
    caption: { text: phrase('analysis') },
    back: () => ({ go: gameAddress(state.rules, state.outside) }),
    layout: 'framed reviewing',
    tree: { nodes: treeOnShow(state), sgf: round.sgf },
    search,
    previewed,
    standing: standingIn(state, position, analysis?.variations[0]),
  };
}
