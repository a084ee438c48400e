// After three classic draws running, another game is offered. After three wins running against a
// character, the next one is. Each offer is made once.

import { DRAW } from '../../engine/rules.js';
import { cardOf } from '../../games/index.js';
import { ultimate } from '../../games/ultimate.js';
import { boardAt, boardKey } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { phrase, say } from '../../ui/words.js';

/**
 * @import { Level, Opponent, Round } from '../../model/round.js'
 * @import { Advice, Change, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

const RUN = 3;
/** @type {Partial<Record<Opponent, Level>>} */
const NEXT_LEVEL = { easy: 'medium', medium: 'hard', hard: 'expert' };

/** @param {State} state @param {Round} round  The round after a move. @returns {Change<Own>} */
export function suggestionAfter({ rules, recent, preferences, outside, match }, round) {
  if (outside || !rules.replay(round).result) return {};
  const earlier = recent.filter((game) => game.kind === 'match' && game.round.seed !== round.seed);
  const last = [round, ...earlier.map((game) => game.round)].slice(0, RUN);
  /** @param {(each: Round, result: number) => boolean} holds */
  const isRunOf = (holds) =>
    last.length === RUN && last.every((each) => holds(each, rules.replay(each).result));

  const areDraws = isRunOf((each, result) => result === DRAW && boardKey(each) === '3x3/3');
  if (areDraws && preferences.suggestion !== 'made')
    return { suggestion: { round }, preferences: { ...preferences, suggestion: 'made' } };

  const level = NEXT_LEVEL[round.opponent];
  const offer = `${match.lone}:${level}`;
  const areWins = isRunOf(
    (each, result) =>
      each.opponent === round.opponent &&
      cardOf(each) === cardOf(round) &&
      each.people?.[result - 1] === match.lone,
  );
  if (!level || !areWins || preferences.promoted.split(' ').includes(offer)) return {};
  const promoted = `${preferences.promoted} ${offer}`.trim();
  return { suggestion: { round, level }, preferences: { ...preferences, promoted } };
}

/** @param {State<Own>} state @returns {Advice<Own> | undefined} */
export function suggestionIn(state) {
  if (state.suggestion?.round !== state.match.round) return;
  const { level } = state.suggestion;
  const dismiss = () => ({ suggestion: undefined });
  if (level) {
    const label = say('tryLevel', { level: say(level) });
    const press = () => setUp(state, { opponent: level });
    return { text: phrase('threeWins'), button: { id: 'try-level', label, press }, dismiss };
  }
  const press = () => setUp(state, boardAt(state.rules, ultimate.board));
  return {
    text: phrase('threeDraws'),
    diagram: ultimate.diagram,
    button: { id: 'try-ultimate', label: say('tryUltimate'), press },
    dismiss,
  };
}
