// The list to choose from, when a record holds several games.

import { O, X } from '../../engine/rules.js';
import { playerName, resultPhrase } from '../../model/labels.js';
import { byId, create, dialogById, fill, show } from '../../ui/dom.js';
import { rowButton } from '../../ui/rows.js';
import { phrase, say } from '../../ui/words.js';
import { linkIn } from './record.js';

/**
 * @import { Engine, RecordSummary } from '../../engine/engine.js'
 * @import { Players } from '../../model/round.js'
 * @import { Row } from '../../ui/rows.js'
 */

/** @param {RecordSummary} game @param {number} index @returns {Row} */
function rowOf({ names, date, result, moveCount, hasFault }, index) {
  /** @type {Players} */
  const players = { names, opponent: 'friend', side: X };
  const title = [`${index + 1}. `, ...playerName(players, X), ' – ', ...playerName(players, O)];
  const outcome = result ? resultPhrase(players, result) : phrase('noResult');
  const length = say('recordMoves', { n: moveCount });
  const details = hasFault ? say('faultyGame') : [length, date].filter(Boolean).join(', ');
  return { title, notes: [outcome, [details]] };
}

/**
 * Returns whether there was a choice to offer.
 * @param {Engine} engine
 * @param {string} text
 * @param {(index: number) => string | undefined} choose  Returns the problem, if there is one.
 */
export function offerGames(engine, text, choose) {
  const { count, games } = engine.listRecords(text, 0);
  if (count < 2 || linkIn(text)) return false;
  const rows = byId('record-rows');

  /** @param {RecordSummary[]} more */
  function append(more) {
    const from = rows.children.length;
    const buttons = more.map((game, offset) =>
      rowButton(rowOf(game, from + offset), () =>
        fill(byId('record-list-error'), choose(from + offset) ?? ''),
      ),
    );
    rows.append(...buttons.map((button) => create('li', {}, button)));
    buttons[0].focus();
    show({ 'more-games': rows.children.length < count });
  }

  rows.replaceChildren();
  fill(byId('record-error'));
  fill(byId('record-list-error'));
  fill(byId('record-count'), say('gamesInRecord', { n: count }));
  byId('more-games').onclick = () => append(engine.listRecords(text, rows.children.length).games);
  if (!dialogById('record-list').open) dialogById('record-list').showModal();
  append(games);
  show({ 'last-list': true });
  return true;
}
