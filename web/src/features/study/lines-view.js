// The engine's part of the panel: the best few lines from the position on the board.
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, fill, onPress, range, setAttributes } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { alter, branch } from './actions.js';
import { thinkLonger } from './search.js';
import { provenStanding, standingOf } from './values.js';

/**
 * @import { Position } from '../../engine/rules.js'
 * @import { Act } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Search } from './search.js'
 */

const LINES = range(3);

/** @param {Act<Own>} act @param {() => Search | undefined} searchOnShow */
export function wireLines(act, searchOnShow) {
  /** @type {number | undefined} */
  let pointed;
  /** @param {number} [previewed] */
  function preview(previewed) {
    if (searchOnShow() && pointed !== previewed) act(alter, { previewed });
    pointed = previewed;
  }
  for (const index of LINES) {
    const button = byId(`line${index}`);
    button.onclick = () => act(branch, searchOnShow()?.analysis?.variations[index]?.cells[0] ?? -1);
    // A mouse that merely rests where the line has appeared is not asking to see it.
    button.onpointermove = ({ pointerType }) => pointerType === 'mouse' && preview(index);
    button.onfocus = () => button.matches(':focus-visible') && preview(index);
    // A button that a drawing hides loses the focus in the middle of that drawing.
    button.onpointerleave = button.onblur = () => queueMicrotask(preview);
  }
  onPress('think-longer', () => act(thinkLonger, searchOnShow()?.looks ?? 0));
}

/** @param {Search} search @param {Position} position */
export function drawLines({ analysis, isBusy, canGoOn }, { names, turn, result: ending }) {
  const depth = analysis?.depth && say(isBusy ? 'deepening' : 'depth', { n: analysis.depth });
  fill(
    byId('lines-for'),
    turn ? say('linesFor', { mark: MARK_LETTERS[turn] }) : provenStanding(ending).text,
  );
  fill(byId('depth'), depth || '');
  setAttributes(byId('think-longer'), { 'aria-disabled': isBusy || !canGoOn });
  for (const index of LINES) {
    const variation = analysis?.variations[index];
    const button = byId(`line${index}`);
    button.toggleAttribute('disabled', !variation && button !== document.activeElement);
    const { result = 0, text = say('looking') } = variation ? standingOf(variation, turn) : {};
    const cells = variation?.cells.map((cell) => names[cell]).join(' ') ?? '';
    fill(
      button,
      create('span', { class: 'rank' }, `${index + 1} `),
      create('span', { class: 'cells', translate: 'no' }, `${cells} `),
      create(result ? 'strong' : 'em', {}, variation || isBusy ? text : '–'),
    );
  }
}
