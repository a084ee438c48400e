// The panel beside the analysis board.
import { kindOf } from '../../games/index.js';
import { allMoves, LEVELS } from '../../model/round.js';
import { endOf, linesOf, nodeAt } from '../../model/tree.js';
import { confirm } from '../../ui/dialogs.js';
import {
  byId,
  create,
  dialogById,
  fieldById,
  fill,
  fillSelect,
  onChange,
  onPress,
  range,
  setAttributes,
  setStyle,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import {
  analyseGame,
  branch,
  comment,
  deleteMove,
  makeMainLine,
  playFromHere,
  showLine,
  showSibling,
  showStep,
  treeOnShow,
} from './actions.js';
import { beginDraft, changeDraft } from './draft.js';
import { drawMoves, markMove } from './move-list.js';
import { firstEffort, thinkLonger } from './search.js';
import { drawStudies } from './list.js';
import { standingOf, summaryOf } from './values.js';

/**
 * @import { TreeNode } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { Opponent, Round } from '../../model/round.js'
 * @import { Act, Draw, State, Scene } from '../feature.js'
 * @import { Draft } from './draft.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 * @import { Search } from './search.js'
 * @import { Standing } from './values.js'
 */

const LINES = range(3);

/** @param {Search} search @param {Standing | undefined} standing @param {Position} position */
function drawSearch({ analysis, isBusy, canGoOn }, standing, { names, turn }) {
  setStyle(byId('balance'), { '--percent': `${standing?.percent ?? 50}%` });
  setAttributes(byId('evaluation'), {
    class: standing?.result ? 'proven' : '',
    'aria-busy': isBusy,
  });
  fill(byId('standing'), standing ? summaryOf(standing) : say('looking'));
  const depth = analysis?.depth && say(isBusy ? 'deepening' : 'depth', { n: analysis.depth });
  fill(byId('depth'), depth || '');
  setAttributes(byId('think-longer'), { 'aria-disabled': isBusy || !canGoOn });
  for (const index of LINES) {
    const variation = analysis?.variations[index];
    const button = byId(`line${index}`);
    button.toggleAttribute('disabled', !variation && button !== document.activeElement);
    const { result = 0, text = say('looking') } = variation ? standingOf(variation, turn) : {};
    fill(
      button,
      create('span', { class: 'rank' }, `${index + 1} `),
      create(result ? 'strong' : 'em', {}, `${variation || isBusy ? text : '–'} `),
      create(
        'span',
        { translate: 'no' },
        variation?.cells.map((cell) => names[cell]).join(' ') ?? '',
      ),
    );
  }
}

/** @param {Round} round @param {TreeNode[]} nodes @param {Position} position */
function drawEditing(round, nodes, position) {
  const index = nodeAt(nodes, round.moves);
  const [, , text = ''] = nodes[index];
  markMove(index);
  if (fieldById('comment').value !== text) fieldById('comment').value = text;
  setAttributes(byId('comment'), { placeholder: say('comment') });
  const line = allMoves(round);
  setAttributes(byId('make-main'), { 'aria-disabled': nodeAt(nodes, line) === line.length });
  setAttributes(byId('delete-move'), {
    'aria-disabled': round.moves.length <= (round.opening ?? 0),
  });
  setAttributes(byId('play-here'), { 'aria-disabled': !position.turn });
  const levels = LEVELS.map((level) => [level, say(level)]);
  fillSelect('sparring', levels, fieldById('sparring').value || 'expert');
  show({ 'set-up': kindOf(round).hasSizes });
}

/** @param {Draft} draft */
function drawDraft({ marks, brush, turn }) {
  fieldById(`brush${brush}`).checked = true;
  fieldById('draft-turn').value = `${turn}`;
  const [x, o] = [1, 2].map((mark) => marks.filter((each) => each === mark).length);
  show({ 'draft-turn-field': x === o }); // otherwise the marks say whose turn it is
}

/** @param {State<Own>} state @param {Act<Own>} act */
function askToDelete(state, act) {
  const nodes = treeOnShow(state);
  const index = nodeAt(nodes, state.analysing.round.moves);
  const n = endOf(nodes, index) - index;
  if (n === 1 && !nodes[index][2]) act(deleteMove);
  else confirm(say('deleteQuestion', { n }), say('delete'), () => act(deleteMove));
}

/** @param {Act<Own>} act @param {() => Details | undefined} shown */
function wireLines(act, shown) {
  /** @param {number} [previewed] */
  const preview = (previewed) =>
    shown() &&
    shown()?.previewed !== previewed &&
    act(({ analysing }) => ({ analysing: { ...analysing, previewed } }));
  for (const index of LINES) {
    const button = byId(`line${index}`);
    button.onclick = () =>
      act((state) => branch(state, shown()?.search?.analysis?.variations[index]?.cells[0] ?? -1));
    // A mouse that merely rests where the line has appeared is not asking to see it.
    button.onpointermove = ({ pointerType }) => pointerType === 'mouse' && preview(index);
    button.onfocus = () => button.matches(':focus-visible') && preview(index);
    // A button that a drawing hides loses the focus in the middle of that drawing.
    button.onpointerleave = button.onblur = () => queueMicrotask(preview);
  }
}

/** @param {Act<Own>} act @param {() => Details | undefined} shown */
function wireMoves(act, shown) {
  byId('moves').onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (button)
      act((state) => showLine(state, linesOf(treeOnShow(state))[Number(button.value)] ?? []));
  };
  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowUp: () => act(showSibling, -1),
    ArrowDown: () => act(showSibling, 1),
    Home: () => act(showStep, 0),
    End: () => act(showStep, Infinity),
    Delete: () => byId('delete-move').click(),
  };
  byId('moves').onkeydown = (event) => {
    if (event.key in keys) event.preventDefault();
    keys[event.key]?.();
  };
  // After a click on the board, the arrow keys should go through the moves, and not the cells.
  byId('grid').addEventListener('click', ({ detail }) => {
    if (detail > 0 && shown()?.search) byId('moves').focus({ preventScroll: true });
  });
}

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {State<Own>} */
  let latest;
  /** @type {(Scene<Own> & Details) | undefined} */
  let shown;
  wireLines(act, () => shown);
  wireMoves(act, () => shown);
  byId('open-analysis').onclick = () => {
    dialogById('menu').close();
    act(analyseGame);
  };
  byId('comment').oninput = () => act(comment, fieldById('comment').value);
  onPress('think-longer', () => act((state) => shown?.search && thinkLonger(state, shown.search)));
  onPress('make-main', () => act(makeMainLine));
  onPress('delete-move', () => askToDelete(latest, act));
  onPress('play-here', () =>
    act(playFromHere, /** @type {Opponent} */ (fieldById('sparring').value)),
  );
  onPress('set-up', () => act(beginDraft));
  for (const brush of [1, 2]) onChange(`brush${brush}`, () => act(changeDraft, { brush }));
  onChange('draft-turn', (turn) => act(changeDraft, { turn: Number(turn) }));
  document.addEventListener('visibilitychange', () => {
    if (shown || latest?.isHidden)
      act(({ analysing, time }) => ({
        isHidden: document.hidden,
        analysing: { ...analysing, effort: firstEffort(time) },
      }));
  });
  const redrawMoves = whenChanged(
    (
      /** @type {{ nodes: TreeNode[], round: Round, names: string[] }} */ { nodes, round, names },
    ) => [nodes, round.seed, names[0]],
    ({ nodes, round, names }) => drawMoves(nodes, round, names),
  );
  const redrawStudies = whenChanged(
    (/** @type {State<Own>} */ { studies }) => [studies, language],
    (state) => drawStudies(state, act),
  );
  byId('open-recent').addEventListener('click', () => redrawStudies(latest));
  return (state, _, own) => {
    const isNew = !shown?.search || shown.round.seed !== own?.round.seed;
    [latest, shown] = [state, own];
    const draft = own && state.analysing.draft;
    show({ 'analysis-panel': own && !draft, 'draft-panel': draft, 'open-analysis': !own });
    if (dialogById('recent').open) redrawStudies(state);
    if (draft) drawDraft(draft);
    if (!own?.search || !own.tree) return;
    const { round, board, tree } = own;
    if (isNew) byId('analysis-panel').scrollTop = 0;
    drawSearch(own.search, own.standing, board.position);
    redrawMoves({ nodes: tree.nodes, round, names: board.position.names });
    drawEditing(round, tree.nodes, board.position);
  };
}
