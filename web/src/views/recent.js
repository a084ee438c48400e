// The list of recent games.
import { O, X } from '../engine/engine.js';
import { language, say } from '../languages/words.js';
import { mustSend } from '../model/by-link.js';
import { confirm } from './dialogs.js';
import { byId, create, dialogById, show, whenChanged } from './dom.js';
import { playerName, resultWords, sizeName } from './labels.js';
import { cornerOf, innerLines, isDense } from './overlay.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Position } from '../engine/engine.js'
 * @import { RecentGame } from '../model/recent.js'
 * @import { Round } from '../model/round.js'
 * @import { Scene } from '../model/scene.js'
 */

/** Each mark as a path from its cell's corner. */
const SHAPES = {
  [X]: 'm.25 .25l.5 .5m0-.5l-.5 .5',
  [O]: 'm.23 .5a.27 .27 0 0 0 .54 0a.27 .27 0 0 0-.54 0',
};

/**
 * [x, y, width, height]: a small board whole, and of a big one the part that was played on.
 * @param {Round} round
 */
function viewOf(round) {
  if (!isDense(round) || round.moves.length === 0) return [0, 0, round.columns, round.rows];
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const places = round.moves.map((cell) => cornerOf(round, cell)[axis]);
    return [Math.min(...places) - 1, Math.max(...places) + 2];
  });
  return [left, top, right - left, bottom - top];
}

/** @param {Round} round @param {Position} position */
function miniature(round, { marks }) {
  const paths = /** @type {const} */ ([X, O]).map((mark) => {
    const cells = round.moves.filter((cell) => marks[cell] === mark);
    const d = cells.map((cell) => `M${cornerOf(round, cell)}${SHAPES[mark]}`).join('');
    return create('path', { class: `mark${mark}`, d });
  });
  const attributes = { class: 'miniature', viewBox: `${viewOf(round)}`, 'aria-hidden': true };
  return create('svg', attributes, create('path', { d: innerLines(round) }), ...paths);
}

/** @param {RecentGame} game @param {Position} position */
function manner(game, position) {
  if (game.kind !== 'link') return game.kind === 'trial' ? say('unscored') : '';
  if (mustSend(game, position)) return say('unsent');
  return say(position.turn === game.round.side ? 'yourMove' : 'byLink');
}

/** @param {Actions} actions */
export function createRecent(actions) {
  const dialog = dialogById('recent');
  /** @type {Scene} */
  let scene;

  /** @param {RecentGame} game @param {number} index @param {Intl.DateTimeFormat} dates */
  function item(game, index, dates) {
    const { round } = game;
    const position = actions.positionOf(round);
    const [x, o] = [X, O].map((mark) => create('bdi', {}, playerName(round, mark)));
    const outcome = position.result ? resultWords(round, position.result) : [say('unfinished')];
    const how = manner(game, position);
    const open = create(
      'button',
      { type: 'button', class: 'game', id: `game${index}` },
      miniature(round, position),
      create('span', { class: 'unseen' }, `${say('review')}: `),
      create('strong', {}, x, ' – ', o),
      create('span', {}, ...outcome, how && ` (${how})`),
      create(
        'span',
        { class: 'small' },
        `${sizeName(round)}, ${dates.format(new Date(game.date))}`,
      ),
    );
    open.onclick = () => {
      dialog.close();
      actions.review(game);
      byId('earlier').focus();
    };
    const resume = create('button', { type: 'button', 'aria-describedby': open.id }, say('resume'));
    resume.onclick = () => {
      dialog.close();
      actions.resume(game);
    };
    const isOpen = !position.result || (game.kind === 'link' && mustSend(game, position));
    return create('li', {}, open, isOpen ? resume : '');
  }

  function draw() {
    const { recent } = scene;
    const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle: 'short' });
    byId('games').replaceChildren(...recent.map((game, index) => item(game, index, dates)));
    show({ 'no-games': recent.length === 0, games: recent.length, 'clear-recent': recent.length });
  }

  byId('open-recent').onclick = () => {
    dialogById('menu').close();
    draw();
    dialog.showModal();
  };
  byId('clear-recent').onclick = () =>
    confirm(say('clearQuestion'), say('clearYes'), actions.clearRecent);

  const redraw = whenChanged(
    /** @param {Scene} scene */
    ({ recent }) => [recent],
    () => dialog.open && draw(),
  );
  /** @param {Scene} next */
  return (next) => {
    scene = next;
    redraw(scene);
  };
}
