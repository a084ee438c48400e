import { writeLink } from '../../web/src/game/link.js';
import { newMatch } from '../../web/src/game/match.js';
import { engine } from './engine.js';

export const write = (played) => writeLink(engine, played);

/** A link of a game by link on 3x3, with X first, unless told otherwise. */
export const linkTo = ({ score = [0, 0, 0], ...round }) =>
  write({ kind: 'link', score, round: { ...newMatch(2).round, ...round } });
