// Who plays, at which level, and on which board.

import { goalName, sizeName } from '../../game/labels.js';
import { LEVELS } from '../../game/round.js';
import { askForBoard } from '../../ui/dialogs.js';
import {
  byId,
  create,
  fieldById,
  fill,
  fillSelect,
  onChange,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Board } from '../../engine/engine.js'
 * @import { Opponent } from '../../game/round.js'
 * @import { Scene } from '../../shell/scene.js'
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
function drawBoards(board) {
  const size = `${board.rows}x${board.columns}`;
  const chosen = PRESETS[size]?.run === board.run ? size : 'own';
  const options = Object.entries({ ...PRESETS, [chosen]: board }).map(([value, each]) => [
    value,
    `${sizeName(each)}, ${goalName(each)}`,
  ]);
  fillSelect('size', [...options, ['custom', `${say('custom')}…`]], chosen);
  fill(
    byId('size-shown'),
    sizeName(board),
    create('span', { class: 'when-wide' }, `, ${goalName(board)}`),
  );
}

/** @param {Opponent} opponent */
function drawOpponent(opponent) {
  fieldById(opponent === 'friend' ? 'friend' : 'computer').checked = true;
  show({ 'level-picker': opponent !== 'friend' });
  fillSelect(
    'level',
    LEVELS.map((level) => [level, say(level)]),
    opponent,
  );
  fill(byId('level-shown'), say(opponent));
}

/** @param {Actions} actions */
export function createSetup(actions) {
  /** @type {Scene} */
  let scene;
  onChange('friend', () => actions.setUp({ opponent: 'friend' }));
  onChange('computer', () => actions.setUp({ opponent: scene.preferences.level }));
  onChange('level', (level) => actions.setUp({ opponent: /** @type {Opponent} */ (level) }));
  onChange('size', (size) => {
    if (PRESETS[size]) return actions.setUp(PRESETS[size]);
    drawBoards(scene.match.round);
    askForBoard(scene.match.round, actions);
  });

  const drawChoices = whenChanged(
    /** @param {Scene} scene */
    ({ match: { round }, preferences }) => [
      round.rows,
      round.columns,
      round.run,
      round.opponent,
      preferences,
    ],
    ({ match: { round } }) => {
      drawBoards(round);
      drawOpponent(round.opponent);
    },
  );

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    show({ setup: scene.mode.kind === 'match' });
    drawChoices(scene);
  };
}
