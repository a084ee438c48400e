// The classic game: so many in a row, on a board of any size.

/** @type {import('./game.js').GameKind} */
export const classic = {
  name: 'classic',
  order: 1,
  note: 'classicNote',
  diagram: { cells: 'X.O .X. O.X' },
  board: '3x3',
  plays: ({ variant }) => !variant,
  hasSizes: true,
  sizes: ['3x3/3', '4x4/4', '5x5/4'],
  isClassic: true,
};
