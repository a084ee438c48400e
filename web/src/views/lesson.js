// "How it works": the engine's state and its last check, as the game is played.
import { DRAW } from '../engine/engine.js';
import { say } from '../languages/words.js';
import { byId, create, fill, range } from './dom.js';
import { MARK_LETTERS } from './labels.js';

/**
 * @import { Line } from '../engine/engine.js'
 * @import { Scene } from '../model/scene.js'
 */

const MOST_LINES = 4;

/** @param {Scene} scene @param {number[]} lit */
function drawArrays({ round: { rows, columns }, position: { marks, names } }, lit) {
  const quote = columns > 5 ? '' : '"';
  /** @param {number} cell */
  const item = (cell) => [
    cell % columns ? `,${quote && ' '}` : `${names[cell][0]} = [`,
    create(
      'span',
      { class: lit.includes(cell) ? 'lit' : '' },
      quote + (MARK_LETTERS[marks[cell]] || ' ') + quote,
    ),
    (cell + 1) % columns ? '' : ']\n',
  ];
  fill(byId('arrays'), ...range(rows * columns).flatMap(item));
}

/** @param {Scene} scene */
function drawFacts({ round, position: { turn, result } }) {
  const facts = [
    [say('currentPlayer'), MARK_LETTERS[turn] || say('nobody')],
    [say('winner'), MARK_LETTERS[result] || say('nobody')],
    [say('isDraw'), say(result === DRAW ? 'yes' : 'no')],
    [say('moveCount'), `${round.moves.length}`],
  ];
  fill(
    byId('facts'),
    ...facts.flatMap(([name, value]) => [create('dt', {}, name), create('dd', {}, value)]),
  );
}

/**
 * @param {Scene} scene
 * @param {Line} line
 */
function checkText({ round, position: { names } }, { direction, cells, length, wins }) {
  const ends = [...new Set([cells[0], cells[cells.length - 1]])].map((cell) => names[cell]);
  const found = say('found', {
    line: say(direction),
    cells: ends.join('–'),
    n: length,
    run: round.run,
  });
  return wins ? `${found} — ${say('foundWin')}` : found;
}

/** @param {(cells: number[]) => void} lightBoard */
export function createLesson(lightBoard) {
  /** @type {Scene} */
  let scene;
  let pointedAt = -1;

  /** @param {number} direction  -1 for none. */
  function point(direction) {
    pointedAt = direction;
    const cells = scene.position.lines[direction]?.cells ?? [];
    drawArrays(scene, cells);
    lightBoard(cells);
  }

  const nothingYet = create('p');
  const checks = range(MOST_LINES).map((direction) => {
    const button = create('button', { type: 'button' });
    button.onmouseenter = button.onfocus = button.onclick = () => point(direction);
    button.onmouseleave = button.onblur = () => point(-1);
    return button;
  });
  byId('checks').append(nothingYet, ...checks);
  fill(byId('move-code'), C_SOURCE.move);
  fill(byId('check-code'), C_SOURCE.check);

  /** @param {Scene} next */
  function draw(next) {
    scene = next;
    if (scene.place !== 'learn') {
      if (pointedAt >= 0) point(-1);
      return;
    }
    const { lines } = scene.position;
    point(pointedAt);
    drawFacts(scene);
    fill(nothingYet, lines.length > 0 ? '' : say('noChecks'));
    checks.forEach((button, direction) => {
      button.toggleAttribute('hidden', !lines[direction]);
      if (lines[direction]) fill(button, checkText(scene, lines[direction]));
    });
  }
  return draw;
}
