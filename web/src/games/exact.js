// Exactly five: five in a row in which six or more, an overline, do not win.
import { say } from '../ui/words.js';
import { five } from './five.js';

/** @type {import('./game.js').GameKind} */
export const exact = {
  name: 'exact',
  order: 5,
  note: 'exactNote',
  rules: 'exactRules',
  diagram: { cells: '...O... xxxxx.. .O..O.. ....... XXXXXX. ..O.O.. .......' },
  board: 'exact15x15',
  plays: ({ variant }) => variant === 'exact',
  family: five,
  hasSizes: true,
  goal: 'runExact',

  remark({ lines, run }) {
    const overline = lines?.find(({ length, wins }) => length > run && !wins);
    return overline ? say('overline', { n: overline.length }) : '';
  },
};
