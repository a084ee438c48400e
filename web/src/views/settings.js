// The menus and switches.

import { dictionaries, language, say } from '../languages/words.js';
import { FIRST_RULES } from '../model/match.js';
import { visitOf } from '../model/mode.js';
import { OPPONENTS } from '../model/round.js';
import { askForBoard } from './dialogs.js';
import { byId, fieldById, fill, fillSelect, setAttributes, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Board } from '../engine/engine.js'
 * @import { FirstRule } from '../model/match.js'
 * @import { Scene } from '../model/scene.js'
 * @import { Opponent } from '../model/round.js'
 */

/** @type {Record<string, Board>} */
const PRESETS = {
  '3x3': { rows: 3, columns: 3, run: 3 },
  '4x4': { rows: 4, columns: 4, run: 4 },
  '5x5': { rows: 5, columns: 5, run: 4 },
  '10x10': { rows: 10, columns: 10, run: 5 },
  '15x15': { rows: 15, columns: 15, run: 5 },
};

/**
 * A custom board gets a line of its own, so that Custom can be chosen again.
 * @param {Board} board
 */
function drawBoardMenu({ rows, columns, run }) {
  const size = `${rows}x${columns}`;
  const chosen = PRESETS[size]?.run === run ? size : `${size}, ${run}`;
  const sizes = [...new Set([...Object.keys(PRESETS), chosen])];
  fillSelect(
    'size',
    [...sizes.map((each) => [each, each.replace('x', '×')]), ['custom', say('custom')]],
    chosen,
  );
}

/** @param {Actions} actions */
export function createSettings(actions) {
  /** @type {Board} */
  let board;
  /** @param {string} id @param {(value: string) => void} handle */
  const onChange = (id, handle) =>
    byId(id).addEventListener('change', () => handle(fieldById(id).value));

  onChange('opponent', (opponent) =>
    actions.setSeats({ opponent: /** @type {Opponent} */ (opponent) }),
  );
  onChange('side', (side) => actions.setSeats({ side: Number(side) }));
  onChange('first', (rule) => actions.setFirstRule(/** @type {FirstRule} */ (rule)));
  onChange('values', () => actions.set({ showValues: fieldById('values').checked }));
  onChange('language', actions.setLanguage);
  onChange('size', (size) => {
    if (PRESETS[size]) return actions.setBoard(PRESETS[size]);
    drawBoardMenu(board);
    askForBoard(board, actions);
  });

  /** @param {Scene} scene */
  return ({ match, mode, round, position }) => {
    const isVisit = Boolean(visitOf(mode));
    board = match.round;
    show({
      settings: !isVisit,
      'first-field': !isVisit,
      'side-field': match.round.opponent !== 'friend',
      visiting: isVisit,
      'visit-note': isVisit,
    });
    drawBoardMenu(board);
    fillSelect(
      'opponent',
      OPPONENTS.map((opponent) => [opponent, say(opponent)]),
      match.round.opponent,
    );
    fillSelect(
      'first',
      FIRST_RULES.map((rule) => [
        rule,
        rule === 'x' || rule === 'o' ? rule.toUpperCase() : say(rule),
      ]),
      match.firstRule,
    );
    fillSelect(
      'language',
      Object.entries(dictionaries).map(([code, words]) => [code, `${words.languageName}`]),
      language,
    );
    setAttributes(byId('language'), { 'aria-label': say('language') });
    fieldById('side').value = `${match.round.side}`;
    fieldById('values').checked = match.showValues;
    const isPerfect = round.opponent === 'expert' && position.isSmall;
    fill(byId('goal'), say('goal', { n: round.run }), isPerfect ? ` ${say('perfect')}` : '');
  };
}
