// The invitation, the list of games with friends, the dots, and the tab's title.

import { focusBoard } from '../../board/pointing.js';
import { otherMark } from '../../games/marks.js';
import { playerName } from '../../model/labels.js';
import { byMark, scoreAfter } from '../../model/outside.js';
import { prefer } from '../../model/preferences.js';
import { closeDialogs, confirm } from '../../ui/dialogs.js';
import {
  byId,
  fieldById,
  fill,
  setAttributes,
  setClasses,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { language, phrase, plainText, say } from '../../ui/words.js';
import { fillRows, rowMaker } from '../game-row.js';
import { invite, named, open, remove, selfIn, seriesOnShow } from './actions.js';
import { createCourier } from './courier.js';
import { standingOf } from './series.js';

/**
 * @import { Act, Draw, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/** @param {State<Own>} state @param {Series} series */
const isDue = ({ rules, waiting }, series) =>
  Boolean(waiting[series.id] || series.isUnread) ||
  ['yourMove', 'unsent'].includes(standingOf(rules, series));

/** @param {Series} series @param {Act<Own>} act */
function askToRemove(series, act) {
  const { round } = series;
  const friend = otherMark(round.side);
  const word = round.names[friend - 1] ? 'removeWithQuestion' : 'removeQuestion';
  confirm(say(word, { name: playerName(round, friend) }), say('remove'), () => act(remove, series));
}

/** @param {State<Own>} state @param {Act<Own>} act */
function drawLobby(state, act) {
  const { rules } = state;
  fill(byId('invite-note'), say(RELAY_URL ? 'inviteOnce' : 'inviteNote'));
  fill(byId('relay-note'), RELAY_URL && say('relayNote', { host: new URL(RELAY_URL).host }));
  const row = rowMaker();
  const rows = state.series
    .map((series) => named(state, series))
    .sort(
      (one, other) =>
        Number(isDue(state, other)) - Number(isDue(state, one)) || other.date - one.date,
    );
  fillRows(byId('series'), rows, (series) => {
    const { id, round, date } = series;
    const [xWins, oWins] = byMark(round, scoreAfter(rules, series));
    const standing = phrase('seriesStanding', {
      standing: say(standingOf(rules, series)),
      xWins,
      oWins,
    });
    return row(
      { id: `series-${id}`, round, position: rules.read(round), standing, date },
      { label: say('open'), press: () => act(open, series) },
      { label: say('remove'), press: () => askToRemove(series, act) },
    );
  });
  show({ 'series-section': rows.length });
}

/**
 * @param {State<Own>} state
 * @param {string | undefined} shown  The id of the series on the board.
 */
function drawDots(state, shown) {
  const isDotted = state.series.some((series) => series.id !== shown && isDue(state, series));
  for (const [dotted, described] of [
    ['go-play', 'go-play'],
    ['afar-choice', 'afar'],
  ]) {
    setClasses(byId(dotted), { dotted: isDotted });
    setAttributes(byId(described), { 'aria-description': isDotted ? say('moveIsDue') : '' });
  }
}

/** The game on the board, or the one that was chosen. @param {State<Own>} state */
function inviteToScene(state) {
  const { setup, round, board } = state.scene();
  const isFair = Boolean(
    !state.outside && state.match.round.opening && round.seed === state.match.round.seed,
  );
  return invite(state, setup?.chosen ?? { ...board.position, isFair });
}

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  const { title } = document;
  const deliver = createCourier(act);
  const nameField = fieldById('own-name');
  nameField.oninput = () => act(prefer, { name: nameField.value.trim() });
  byId('invitation').onsubmit = byId('invite-here').onclick = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialogs();
    act(inviteToScene);
    focusBoard();
    // With a relay, the link is all that is needed to begin.
    if (RELAY_URL) byId('send').click();
  };
  const redrawLobby = whenChanged(
    (/** @type {State<Own>} */ { series, roster, waiting }) => [
      series,
      roster.people,
      waiting,
      language,
    ],
    (state) => drawLobby(state, act),
  );
  const redrawDots = whenChanged(
    (/** @type {{ state: State<Own>, id?: string }} */ { state, id }) => [
      state.series,
      state.waiting,
      id,
      language,
    ],
    ({ state, id }) => drawDots(state, id),
  );

  return (state, _, own) => {
    const series = own && seriesOnShow(state);
    const isLobby = own && !state.outside;
    show({ lobby: isLobby });
    if (state.shareRequest) show({ 'invite-here': !state.shareRequest.text && !own });
    if (isLobby) redrawLobby(state);
    if (isLobby && document.activeElement !== nameField) nameField.value = selfIn(state).name;
    redrawDots({ state, id: series?.id });
    const wanted = series ? `${plainText(own.status.headline)} · ${title}` : title;
    if (document.title !== wanted) document.title = wanted;
    deliver(state);
  };
}
