// The list of recent games.

import { miniature } from '../../board/miniature.js';
import { O, X } from '../../engine/engine.js';
import { playerName, resultWords, sizeName } from '../../game/labels.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, create, dialogById, show, whenChanged } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { mustSend } from '../by-link/series.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Position } from '../../engine/engine.js'
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Scene } from '../../shell/scene.js'
 */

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
