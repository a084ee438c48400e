// The review's panel: who was ahead, what the move on show did, and the other mistakes.
import { byId, create, fieldById, fill, onPress, setAttributes, show } from '../../ui/dom.js';
import { say, sentences } from '../../ui/words.js';
import { drawChart } from '../study/chart.js';
import { blame, findings } from '../study/findings.js';
import { showStep } from './scene.js';

/**
 * @import { Act, Draw, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

/** @param {Scene<Own> & Details} shown */
function drawPanel(shown) {
  const { review, round, board, mistake, line, showsWin, toggleWin, asPuzzle } = shown;
  const hasChart = !board.position.isSmall;
  const isBusy = review.progress < 1;
  const hasOthers = review.mistakes.some((each) => each !== mistake);
  show({ chart: hasChart, 'as-puzzle': asPuzzle, mistakes: hasOthers });
  if (hasChart) drawChart(review, round.moves.length);
  setAttributes(byId('progress'), { value: review.progress, class: isBusy ? '' : 'done' });
  setAttributes(byId('review-win'), { 'aria-pressed': showsWin, 'aria-disabled': !toggleWin });

  const { verdict, rest } = findings(shown);
  const awaited = showsWin && !line ? say('findingWin') : isBusy && say('looking');
  const lead = verdict ? [create('strong', {}, ...verdict), ' '] : [];
  fill(byId('findings'), ...lead, ...sentences(rest, awaited));
  setAttributes(byId('findings'), { 'aria-busy': isBusy });
  fill(
    byId('mistakes'),
    ...review.mistakes.map((each) =>
      create(
        'button',
        { type: 'button', class: 'link', value: each.step + 1, 'aria-current': each === mistake },
        ...blame(shown, each),
      ),
    ),
  );
}

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {Details | undefined} */
  let shown;
  let isFirstDrawing = true;
  byId('scrubber').oninput = () => act(showStep, fieldById('scrubber').valueAsNumber);
  byId('try-again').onclick = () => act(() => ({ go: shown?.tryAgain() }));
  byId('as-puzzle').onclick = () => act(() => ({ go: shown?.asPuzzle?.() }));
  onPress('review-win', () => act(() => shown?.toggleWin?.()));
  byId('mistakes').onclick = ({ target }) => {
    const button = /** @type {Element} */ (target).closest('button');
    if (!button) return;
    act(showStep, Number(button.value));
    byId('try-again').focus();
  };

  return (_, __, own) => {
    show({ 'review-panel': own, 'try-again': own });
    if (own) drawPanel(own);
    if (own && !shown && !isFirstDrawing) byId('earlier').focus();
    [shown, isFirstDrawing] = [own, false];
  };
}
