import { writeLink } from '../../web/src/model/link.js';
import { roundOf } from '../../web/src/model/round.js';
import { engine } from './engine.js';

export const write = (played) => writeLink(engine, played);

/** A link of a game by link on 3x3, with X first, unless told otherwise. */
export const linkTo = ({ score = [0, 0, 0], ...round }) =>
  write({
    kind: 'link',
    score,
    round: { ...roundOf({ rows: 3, columns: 3, run: 3, first: 1, moves: [] }), seed: 2, ...round },
  });
