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

/** It names the cell as its label does. @param {BoardView} board */
function lastMovePhrase({ position, lastMove }) {
  if (lastMove === undefined) return [];
  const mark = MARK_LETTERS[position.movers[position.movers.length - 1]];
  return [...phrase('played', { mark, cell: verbatim(position.names[lastMove]) }), ' '];
}

/** @param {boolean} isAiming */
export const drawAim = (isAiming) => fill(byId('aim-note'), isAiming ? say('tapAgain') : '');

/** @type {DrawPart} */
export function drawTurn(_, { board, status }) {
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
  setClasses(byId('turn'), { thinking: status.isThinking, unseen: status.isUnseen });
}
