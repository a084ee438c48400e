// What marks the moment of a move: its sound, and confetti for a person's win.
import { X } from '../engine/rules.js';
import { afterPaint, byId, create, range, setStyle } from '../ui/dom.js';
import { playSound, switchSound } from '../ui/sound.js';

/** @import { DrawPart } from './page.js' */

const PIECES = 48;
const COLOURS = ['--gold', '--o', '--x', '--gold'];

/** @param {number} least @param {number} most */
const between = (least, most) => least + Math.random() * (most - least);

/** From the winner's mark, or from the board where that mark is small. */
function throwConfetti() {
  const mark = byId('turn-marks').getBoundingClientRect();
  const { x, y, width, height } = mark.height > 100 ? mark : byId('board').getBoundingClientRect();
  for (const index of range(PIECES)) {
    const [angle, reach] = [between(0, 2 * Math.PI), between(10, 38)];
    const piece = create('i');
    setStyle(piece, {
      left: `${x + width / 2}px`,
      top: `${y + height / 2}px`,
      '--right': `${reach * Math.cos(angle)}vmin`,
      '--down': `${reach * Math.sin(angle) - 6}vmin`,
      '--spin': `${between(-400, 400)}deg`,
      '--colour': `var(${COLOURS[index % COLOURS.length]})`,
    });
    piece.onanimationend = () => piece.remove();
    byId('confetti').append(piece);
  }
}

/** @returns {DrawPart} */
export function mountMoments() {
  /** @type {number[] | undefined} */
  let shownMoves;
  return ({ played, preferences }, { round, board: { ending, position } }) => {
    switchSound(preferences.sound === 'on');
    if (round.moves === shownMoves) return;
    shownMoves = round.moves;
    byId('confetti').replaceChildren();
    if (round !== played) return;
    // The mark is painted first: neither of these may hold it up.
    afterPaint(() => {
      playSound(ending ?? (position.movers.at(-1) === X ? 'x' : 'o'));
      const mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches;
      if (ending === 'win' && mayMove) throwConfetti();
    });
  };
}
