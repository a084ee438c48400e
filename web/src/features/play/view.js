// The match's settings, beside the board and in the Menu.

import { HOME } from '../../model/addresses.js';
import { mustXStart } from '../../model/boards.js';
import { setUp } from '../../model/changes.js';
import { FIRST_RULES } from '../../model/match.js';
import {
  byId,
  dialogById,
  fieldById,
  fillSelect,
  onChange,
  onPress,
  setAttributes,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { reviewInPlay, setFirstRule } from './actions.js';

/**
 * @import { FirstRule } from '../../model/match.js'
 * @import { Opponent } from '../../model/round.js'
 * @import { Act, Draw, State } from '../feature.js'
 */

/** @param {FirstRule} rule */
const ruleName = (rule) => (rule === 'x' || rule === 'o' ? rule.toUpperCase() : say(rule));

/** @param {State} state */
function drawSettings({ match: { round, firstRule } }) {
  const rules = FIRST_RULES.map((rule) => [rule, ruleName(rule)]);
  fillSelect('first', rules, firstRule);
  fieldById('own-mark').value = `${round.side}`;
}

/** @param {State} state */
function settingsOf({ match: { round, firstRule }, preferences }) {
  return [round.side, firstRule, preferences];
}

/** @param {Act} act @returns {Draw} */
export function mount(act) {
  /** @type {State} */
  let latest;
  /** @param {Opponent} opponent */
  const playAgainst = (opponent) => act((state) => ({ ...setUp(state, { opponent }), go: HOME }));
  onChange('friend', () => playAgainst('friend'));
  onChange('computer', () => playAgainst(latest.preferences.level));
  onChange('afar', () => act(() => ({ go: { hash: '#friend' } })));
  onChange('first', (rule) => act(setFirstRule, /** @type {FirstRule} */ (rule)));
  onChange('own-mark', (side) => act(setUp, { side: Number(side) }));
  onPress('review-now', () => {
    dialogById('menu').close();
    act(reviewInPlay);
  });
  const redrawSettings = whenChanged(settingsOf, drawSettings);

  return (state, { setup }, own) => {
    latest = state;
    const isMatch = own && !state.outside;
    const hasComputer = state.match.round.opponent !== 'friend';
    show({
      setup: isMatch || setup,
      'first-field': isMatch && !mustXStart(state.rules, state.match.round),
      'side-field': isMatch && hasComputer,
      'review-now': own && !own.board.position.result,
    });
    setAttributes(byId('review-now'), { 'aria-disabled': !own?.round.moves.length });
    fieldById(setup ? 'afar' : hasComputer ? 'computer' : 'friend').checked = true;
    redrawSettings(state);
  };
}
