// The rule that a game is judged by. Choosing another reads the game's record again under that rule.

import { cardOf, GAMES, kindOf } from '../../games/index.js';
import { studyAddress } from '../../model/addresses.js';
import { withViewed } from '../../model/recent.js';
import { allMoves, movesMade } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { studyOf, withoutStudy, withStudy } from '../../model/study.js';
import { linesOf } from '../../model/tree.js';
import { byId, fillPicker, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { writeRecord } from '../writing.js';
import { lineTo, showLine, treeOnShow } from './actions.js';
import { addressOf, ownGame } from './address.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

const UNPLAYED = 'unplayed';
/** The reader's remarks that tell why a game has become shorter. */
const CUTS = ['movesPastEnd', 'forbiddenLastMove'];

/** The rules that can be played on this board. @param {State<Own>} state */
const rulesFor = ({ engine, studying: { game } }) =>
  GAMES.filter((kind) => (kind.family ?? kind) === cardOf(game))
    .map((kind) => ({ kind, variant: engine.readBoard(kind.board).variant }))
    .filter(({ variant }) => engine.accepts({ ...game, variant, moves: [] }));

/** @param {State<Own>} state */
export function drawRule(state) {
  const { game, rule } = state.studying;
  const ours = rulesFor(state).map(({ kind }) => [kind.name, say((kind.ownRule ?? kind).name)]);
  const options = [...ours, ...(rule.unplayed ? [[UNPLAYED, rule.unplayed]] : [])];
  fillPicker('rule', options, rule.unplayed ? UNPLAYED : kindOf(game).name);
  setAttributes(byId('rule'), { disabled: options.length < 2 || '' });
  show({ 'rule-assumed': rule.isAssumed });
}

/** @param {number} move @param {Word} cause @returns {Change<Own>} */
const refused = (move, cause) => ({
  notice: () => say('ruleRefused', { n: move, cause: say(cause) }),
});

/**
 * A record keeps the moves that a rule does not reach. A study with no game has none to keep them in.
 * @param {State<Own>} state
 * @param {string | undefined} variant
 */
function refusedByTree(state, variant) {
  const { engine, studying } = state;
  if (movesMade(studying.game) > 0) return;
  for (const moves of linesOf(treeOnShow(state))) {
    const { refusal } = engine.replay({ ...studying.game, variant, moves });
    // Several variations may have a move of that number, so the board shows the one that is meant.
    if (refusal) return { ...showLine(state, moves), ...refused(moves.length, refusal) };
  }
}

/**
 * A record takes its study along. A game that was played here stays as it was, and is copied.
 * @param {State<Own>} state
 * @param {string} name  Of the rule.
 * @returns {Change<Own> | undefined}
 */
export function chooseRule(state, name) {
  const { engine, studies, studying, time } = state;
  const { game, door } = studying;
  const chosen = rulesFor(state).find(({ kind }) => kind.name === name);
  if (!chosen) return;
  const refusal = refusedByTree(state, chosen.variant);
  if (refusal) return refusal;
  const written = writeRecord(state, { game, nodes: treeOnShow(state) });
  const record = engine.readRecord(written.sgf, 0, chosen.variant ?? '');
  const { fault, nodes, sgf } = record;
  if (fault) return refused(record.move, fault);

  const isCopy = ownGame(state, game) !== undefined;
  const { variant: _, resigned: __, ...rest } = game;
  const ruled = movesMade(game) > 0 ? { sgf } : { moves: game.moves };
  const round = { ...rest, ...record.game, ...ruled, seed: isCopy ? newSeed() : game.seed };
  const stored = studyOf(studies, game);
  const left = stored && !isCopy ? withoutStudy(studies, stored) : studies;
  const viewed = state.viewed.filter((each) => each.round.seed !== game.seed);
  const cut = record.remarks.find(({ word }) => CUTS.includes(word));
  // The board stays where it is, if the new rule lets the game get there.
  const { moves } = studying.line ?? round;
  const line = lineTo(round, nodes, engine.accepts({ ...round, moves }) ? moves : round.moves);
  const view = studying.line && { step: line.moves.length, line: allMoves(line) };
  const address = studyAddress(engine, door, { kind: 'trial', round }, view);
  return {
    notice: cut && (() => say(cut.word, cut)),
    viewed: withViewed({ ...state, viewed }, round, time),
    studies: stored
      ? withStudy(left, { ...stored, round, nodes, line: line.moves, date: time })
      : left,
    go: { ...address, memo: addressOf(state).memo },
  };
}
