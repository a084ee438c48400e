// The verdict's part of the panel: who was ahead, what the move on show did, and the other mistakes.

import { puzzleAddress } from '../../model/addresses.js';
import { stepTo } from '../../model/round.js';
import { sharedLength } from '../../model/tree.js';
import { byId, create, fieldById, fill, onPress, setAttributes, show } from '../../ui/dom.js';
import { phrase, say, sentences, verbatim } from '../../ui/words.js';
import { winByMoves } from '../parts.js';
import { alter, leaveVariation, showPlayed } from './actions.js';
import { addressOf } from './address.js';
import { drawChart } from './chart.js';
import { blame, findings, variationLead } from './findings.js';
import { summaryOf } from './values.js';

/**
 * @import { Act, Change, Scene, State } from '../feature.js'
 * @import { Own, Studying } from './index.js'
 * @import { Details } from './scene.js'
 */

/** @param {State<Own>} state @returns {Scene & Details} */
const sceneOf = (state) => state.scene();

/** @param {State<Own>} state @returns {Change<Own> | undefined} */
export function toggleWin(state) {
  const { played, showsWin } = state.studying;
  if (showsWin) return showPlayed(state, showsWin.askedAt);
  const { round, verdict } = sceneOf(state);
  const { review, winStep } = verdict ?? {};
  if (!review || winStep === undefined) return;
  const { studying } = showPlayed(state, winStep);
  const from = { ...played, round: stepTo(played.round, winStep) };
  return (
    winByMoves(state, from, review.results[winStep]) ??
    alter(state, { ...studying, showsWin: { askedAt: round.moves.length } })
  );
}

/** The position before the move that let a win slip. @param {State<Own>} state */
function asPuzzle(state) {
  const { round } = state.scene();
  const before = stepTo(round, round.moves.length - 1);
  return { go: puzzleAddress(state.engine, before, addressOf(state, round)) };
}

/** @param {Act<Own>} act */
export function wireVerdict(act) {
  byId('scrubber').oninput = () => act(showPlayed, fieldById('scrubber').valueAsNumber);
  byId('as-puzzle').onclick = () => act(asPuzzle);
  byId('leave-variation').onclick = () => {
    act(leaveVariation);
    byId('earlier').focus();
  };
  byId('go-deeper').onclick = () =>
    act((state) => alter(state, { tab: sceneOf(state).isBrief ? 'moves' : 'verdict' }));
  onPress('review-win', () => act(toggleWin));
  byId('mistakes').onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (!button) return;
    act(showPlayed, Number(button.value));
    byId('try-again').focus();
  };
}

/** @param {Studying} studying @param {Scene<Own> & Details} scene */
function wordsOf(studying, { board, round, review, verdict, standing, winEnding }) {
  const { rule, showsWin } = studying;
  if (rule.unplayed) return phrase('unplayedRule', { rule: verbatim(rule.unplayed) });
  if (!verdict) {
    const summary = standing ? summaryOf(standing, board.position) : say('looking');
    const lead = review && variationLead(studying, review, round.moves, standing?.result);
    return lead ? [create('strong', {}, lead), ' ', summary] : [summary];
  }
  const { lead, rest } = findings(studying, board.position, verdict);
  const isBusy = verdict.review.progress < 1 || verdict.better === 'undecided';
  const awaited = showsWin && !verdict.win ? say('findingWin') : isBusy && say('looking');
  return [
    ...(lead ? [create('strong', {}, ...lead), ' '] : []),
    ...sentences(rest, winEnding, awaited),
  ];
}

/** @param {Studying} studying @param {Scene<Own> & Details} scene */
export function drawVerdict(studying, scene) {
  const { review, verdict, board, round, isBrief } = scene;
  const { mistakes = [], progress = 1 } = review ?? {};
  const others = mistakes.filter((each) => each !== verdict?.mistake);
  const hasChart = review && !board.position.isSmall;
  show({
    progress: review,
    chart: hasChart,
    'review-win': verdict?.winStep !== undefined,
    'as-puzzle': verdict?.better === 'asked',
    'leave-variation': review && !verdict,
    'go-deeper': review && board.position.isSmall && studying.tab !== 'lines',
    mistakes: others.length > 0 && (!isBrief || (verdict && !verdict.mistake)),
  });
  if (hasChart) drawChart(review, sharedLength(round.moves, studying.game.moves));
  setAttributes(byId('progress'), { value: progress, class: progress < 1 ? '' : 'done' });
  fill(byId('review-win'), say(studying.showsWin ? 'hideWin' : 'showWin'));
  fill(byId('go-deeper'), say(isBrief ? 'goDeeper' : 'goBrief'));
  fill(byId('findings'), ...wordsOf(studying, scene));
  setAttributes(byId('findings'), { 'aria-busy': progress < 1 });
  fill(
    byId('mistakes'),
    ...others.map((each) => {
      const words = blame(studying, board.position, each);
      return create('button', { type: 'button', class: 'link', value: each.step + 1 }, ...words);
    }),
  );
}
