// Whose turn it is, or the result. This is also the status region that screen readers hear.

import { O, X } from '../engine/rules.js';
import { MARK_LETTERS } from '../games/marks.js';
import { byId, fill, markPicture, setAttributes, setClasses } from '../ui/dom.js';
import { facePicture } from '../ui/faces.js';
import { phrase, say, verbatim } from '../ui/words.js';

/**
 * @import { BoardView } from '../board/cells.js'
 * @import { DrawPart } from './page.js'
 */

/** Classes of turn.css, each of which makes more room for a long name. */
const FITTING_STEPS = [
  'smaller',
  'no-subline',
  'no-mark',
  'smaller-still',
  'smallest',
  'broken',
  'tiny',
];

function fitHeadline() {
  const status = byId('status');
  const overflows = () =>
    status.scrollWidth > status.clientWidth || status.scrollHeight > status.clientHeight + 1;
  byId('turn').classList.remove(...FITTING_STEPS);
  for (const step of FITTING_STEPS) if (overflows()) byId('turn').classList.add(step);
}

/** It names the cell as its label does. @param {BoardView} board */
function lastMovePhrase({ position, lastMove }) {
  if (lastMove === undefined) return [];
  const mark = MARK_LETTERS[position.movers[position.movers.length - 1]];
  return [...phrase('played', { mark, cell: verbatim(position.names[lastMove]) }), ' '];
}

/** @param {boolean} isAiming */
export const drawAim = (isAiming) => fill(byId('aim-note'), isAiming ? say('tapAgain') : '');

/** @returns {DrawPart} */
export function mountTurn() {
  // Measuring waits for the frame, whose layout has to be worked out anyway.
  const refit = () => requestAnimationFrame(fitHeadline);
  addEventListener('resize', refit);

  return (_, { board, status }) => {
    const marks = board.ending === 'draw' ? [X, O] : [status.mark];
    fill(byId('spoken'), ...lastMovePhrase(board));
    fill(byId('headline'), ...status.headline);
    fill(byId('subline'), status.subline ?? '');
    fill(
      byId('turn-marks'),
      ...marks.map((mark) => markPicture(mark)),
      status.face ? facePicture(status.face) : '',
    );
    setAttributes(byId('turn'), { 'data-ending': board.ending ?? '' });
    setClasses(byId('turn'), { thinking: status.isThinking });
    refit();
  };
}
