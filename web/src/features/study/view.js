// The panel beside a study's board. A narrow screen shows one of its three parts at a time.
import {
  byId,
  dialogById,
  fieldById,
  onChange,
  setAttributes,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { language } from '../../ui/words.js';
import { alter, analyseGame } from './actions.js';
import { drawDraft, wireDraft } from './draft.js';
import { drawLines, wireLines } from './lines-view.js';
import { drawStudies } from './list.js';
import { mountMoves } from './moves-view.js';
import { chooseSparring, drawSparring } from './retry.js';
import { chooseRule, drawRule } from './rule.js';
import { firstEffort } from './search.js';
import { drawVerdict, wireVerdict } from './verdict-view.js';

/**
 * @import { Act, Draw, Scene, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

const TABS = /** @type {const} */ (['verdict', 'moves', 'lines']);

/** @param {Act<Own>} act @param {Act<Own>} actAtPause @returns {Draw<Own, Details>} */
export function mount(act, actAtPause) {
  /** @type {State<Own>} */
  let latest;
  /** @type {(Scene<Own> & Details) | undefined} */
  let shown;
  const drawMoves = mountMoves(act, actAtPause);
  wireVerdict(act);
  wireLines(act, () => shown?.search);
  wireDraft(act);
  onChange('rule', (variant) => act(chooseRule, variant));
  onChange('sparring', (level) => act(chooseSparring, level));
  for (const tab of TABS)
    onChange(`${tab}-tab`, () => {
      act((state) => alter(state, { tab, effort: firstEffort(state.time) }));
      byId('body').scrollTop = 0;
    });
  byId('open-analysis').onclick = () => {
    dialogById('menu').close();
    act(analyseGame);
  };
  document.addEventListener('visibilitychange', () => {
    if (shown && !document.hidden)
      act((state) => alter(state, { effort: firstEffort(state.time) }));
  });
  const redrawStudies = whenChanged(
    (/** @type {State<Own>} */ { studies }) => [studies, language],
    (state) => drawStudies(state, act),
  );
  byId('open-recent').addEventListener('click', () => redrawStudies(latest));

  return (state, _, own) => {
    const hasArrived = own && latest && !shown;
    [latest, shown] = [state, own];
    const record = own?.record;
    const draft = own && state.studying.draft;
    show({ study: record, 'study-tabs': record, 'rule-field': record, 'draft-panel': draft });
    show({ 'open-analysis': !own, 'sparring-field': record && own.next && !own.isBrief });
    if (dialogById('recent').open) redrawStudies(state);
    if (draft) drawDraft(draft);
    if (!record) return;

    const { studying } = state;
    const { search, review, board, round, isBrief } = own;
    fieldById(`${studying.tab}-tab`).checked = true;
    setAttributes(byId('study'), { 'data-tab': studying.tab, 'data-brief': isBrief || '' });
    show({ 'lines-part': !studying.rule.unplayed, 'lines-choice': !studying.rule.unplayed });
    show({ 'best-lines': search });
    drawRule(state);
    drawSparring(studying);
    drawVerdict(studying, own);
    if (search) drawLines(search, board.position);
    const mistakes = review?.mistakes.map(({ step }) => step + 1) ?? [];
    drawMoves({ ...record, names: board.position.names, mistakes }, round, studying.tab);
    if (hasArrived) byId('earlier').focus();
  };
}
