// The list of recent games. game/recent.js decides what is in it.
import { miniature } from '../../board/miniature.js';
import { O, X } from '../../engine/engine.js';
import { playerName, resultPhrase, sizeName } from '../../game/labels.js';
import { mustSend } from '../../game/outside.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, create, dialogById, show } from '../../ui/dom.js';
import { language, phrase, say } from '../../ui/words.js';
import { clear, resume, review } from './actions.js';

/**
 * @import { Position } from '../../engine/engine.js'
 * @import { RecentGame } from '../../game/recent.js'
 * @import { Act, Feature, Now } from '../feature.js'
 */

/** @param {RecentGame} game @param {Position} position */
function manner(game, position) {
  if (game.kind !== 'link') return game.kind === 'trial' ? say('unscored') : '';
  if (mustSend(game, position)) return say('unsent');
  return say(position.turn === game.round.side ? 'yourMove' : 'byLink');
}

/** @param {Now} now @param {Act} act */
function drawList({ engine, recent }, act) {
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short', timeStyle: 'short' });

  /** @param {RecentGame} game @param {number} index */
  function item(game, index) {
    const { round } = game;
    const position = engine.read(round);
    const outcome = position.result ? resultPhrase(round, position.result) : phrase('unfinished');
    const how = manner(game, position);
    const open = create(
      'button',
      { type: 'button', class: 'game', id: `game${index}` },
      miniature(position),
      create('span', { class: 'unseen' }, `${say('review')}: `),
      create('strong', {}, ...playerName(round, X), ' – ', ...playerName(round, O)),
      create('span', {}, ...outcome, how && ` (${how})`),
      create('span', { class: 'small' }, `${sizeName(position)}, ${dates.format(game.date)}`),
    );
    open.onclick = () => {
      dialogById('recent').close();
      act(review, game);
    };
    const goOn = create('button', { type: 'button', 'aria-describedby': open.id }, say('resume'));
    goOn.onclick = () => {
      dialogById('recent').close();
      act(resume, game);
    };
    const isOpen = !position.result || (game.kind === 'link' && mustSend(game, position));
    return create('li', {}, open, isOpen ? goOn : '');
  }

  byId('games').replaceChildren(...recent.map(item));
  show({ 'no-games': recent.length === 0, games: recent.length, 'clear-recent': recent.length });
}

/** @type {Feature} */
export const recent = {
  mount(act) {
    const dialog = dialogById('recent');
    /** @type {Now} */
    let latest;
    byId('open-recent').onclick = () => {
      dialogById('menu').close();
      drawList(latest, act);
      dialog.showModal();
    };
    byId('clear-recent').onclick = () =>
      confirm(say('clearQuestion'), say('clearYes'), () => act(clear));

    return (now) => {
      if (dialog.open && now.recent !== latest.recent) drawList(now, act);
      latest = now;
    };
  },
};
