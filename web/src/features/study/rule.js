// The rule that a game is judged by. Choosing another reads the game's record again under that rule.
import { cardOf, GAMES, kindOf } from '../../games/index.js';
import { studyAddress } from '../../model/addresses.js';
import { withViewed } from '../../model/recent.js';
import { movesMade } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { studyOf, withStudy } from '../../model/study.js';
import { byId, fill, fillSelect, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { writeRecord } from '../writing.js';
import { treeOnShow } from './actions.js';

/**
 * @import { Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

const UNPLAYED = 'unplayed';

/** The rules that can be played on this board, by their variants. @param {State<Own>} state */
const rulesFor = ({ engine, studying: { game } }) =>
  GAMES.filter((kind) => (kind.family ?? kind) === cardOf(game))
    .map((kind) => ({ ...game, moves: [], variant: engine.readBoard(kind.board).variant }))
    .filter((board) => !engine.replay(board).refusal)
    .map((board) => [board.variant ?? '', say(kindOf(board).ownRule?.name ?? kindOf(board).name)]);

/** @param {State<Own>} state */
export function drawRule(state) {
  const { game, rule } = state.studying;
  const options = [...rulesFor(state), ...(rule.unplayed ? [[UNPLAYED, rule.unplayed]] : [])];
  const chosen = rule.unplayed ? UNPLAYED : (game.variant ?? '');
  fillSelect('rule', options, chosen);
  setAttributes(byId('rule'), { disabled: options.length < 2 || '' });
  fill(byId('rule-shown'), options.find(([value]) => value === chosen)?.[1] ?? '');
  show({ 'rule-assumed': rule.isAssumed });
}

/**
 * The game under its former rule stays as it was, and so does its study.
 * @param {State<Own>} state
 * @param {string} variant
 * @returns {Change<Own> | undefined}
 */
export function chooseRule(state, variant) {
  const { engine, studies, studying, time } = state;
  const { game, door, tab } = studying;
  const written = writeRecord(state, { game, nodes: treeOnShow(state) });
  const record = engine.readRecord(written.sgf, 0, variant);
  const { fault, nodes, sgf } = record;
  if (fault) return { notice: () => say('ruleRefused', { n: record.move, cause: say(fault) }) };

  const isPlayed = movesMade(game) > 0;
  const { variant: _, sgf: __, ...rest } = game;
  const ruled = isPlayed ? { ...record.game, sgf } : { ...record.game, moves: game.moves };
  const round = { ...rest, ...ruled, seed: newSeed() };
  const others = state.viewed.filter((each) => each.round.seed !== game.seed);
  const study = { round, nodes, line: round.moves, date: time };
  return {
    viewed: withViewed({ ...state, viewed: others }, round, time),
    studies: studyOf(studies, game) ? withStudy(studies, study) : studies,
    go: { ...studyAddress(engine, door, { kind: 'trial', round }), memo: { tab } },
  };
}
