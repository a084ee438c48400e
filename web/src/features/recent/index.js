// The list of recent games. model/recent.js decides what is in it.

import { recentWithRound } from '../../model/changes.js';
import { resultPhrase } from '../../model/labels.js';
import { resultOf } from '../../model/outside.js';
import { isFinished, MOST_FINISHED } from '../../model/recent.js';
import { withCurrentNames } from '../../model/roster.js';
import { confirm } from '../../ui/dialogs.js';
import { afterPaint, byId, dialogById, fill, show } from '../../ui/dom.js';
import { phrase, say, sentences } from '../../ui/words.js';
import { dateFormat, fillRows, leaving, rowMaker } from '../game-row.js';
import { toReview } from '../parts.js';
import { clear, remove, resume } from './actions.js';

/**
 * @import { RecentGame } from '../../model/recent.js'
 * @import { Act, Feature, State, WithEngine } from '../feature.js'
 */

/** @param {State} state @param {RecentGame} game */
function modeOf({ match }, { kind, round }) {
  if (kind === 'match') return round.seed === match.round.seed ? 'onTheBoard' : undefined;
  return kind === 'link' ? 'byLink' : 'unscored';
}

/** @param {State} state @param {RecentGame} game @param {Act} act */
function buttonsFor({ match }, game, act) {
  const ask = () => confirm(say('removeRoundQuestion'), say('remove'), () => act(remove, game));
  const resuming = { label: say('resume'), press: leaving(() => act(resume, game)) };
  return game.round.seed === match.round.seed
    ? [resuming]
    : [resuming, { label: say('remove'), press: ask }];
}

/** @param {State<WithEngine>} state @param {Act} act */
function drawList(state, act) {
  const { engine, roster, viewed } = state;
  const row = rowMaker();

  /** @param {RecentGame} game @param {string} id @param {boolean} isOwn */
  function rowOf(game, id, isOwn) {
    const round = withCurrentNames(roster, game.round);
    const position = engine.read(round);
    // A record's result may not be on its board, as when a player resigned.
    const recorded = round.sgf && !isOwn ? engine.listRecords(round.sgf, 0).games[0]?.result : 0;
    const result = resultOf(engine, round) || recorded;
    const outcome = result
      ? resultPhrase(round, result)
      : phrase(isOwn ? 'unfinished' : 'noResult');
    const mode = isOwn && modeOf(state, game);
    return row(
      {
        id,
        round,
        position,
        standing: sentences(outcome, mode && `(${say(mode)})`),
        date: game.date,
      },
      { label: say('review'), press: leaving(() => act(toReview, { ...game, round })) },
      ...(isOwn && !result ? buttonsFor(state, game, act) : []),
    );
  }
  const rows = recentWithRound(state);
  fillRows(byId('games'), rows, (game, index) => rowOf(game, `game${index}`, true));
  fillRows(byId('viewed'), viewed, (game, index) => rowOf(game, `viewed${index}`, false));
  fill(byId('rounds-note'), say(rows.length > 0 ? 'roundsKept' : 'noGames', { n: MOST_FINISHED }));
  show({
    games: rows.length,
    'viewed-section': viewed.length,
    'clear-recent': viewed.length || state.recent.some((game) => isFinished(engine, game)),
  });
}

/** @type {Feature<WithEngine>} */
export const recent = {
  mount(act) {
    const dialog = dialogById('recent');
    /** @type {State<WithEngine>} */
    let latest;
    byId('open-recent').onclick = () => {
      dialogById('menu').close();
      drawList(latest, act);
      dialog.showModal();
    };
    // A browser is slow to make its first date format, so that is done while the menu is being read.
    byId('open-menu').addEventListener('click', () => afterPaint(dateFormat), { once: true });
    byId('clear-recent').onclick = () =>
      confirm(say('clearQuestion'), say('clearYes'), () => act(clear));

    return (state) => {
      if (
        dialog.open &&
        (state.recent !== latest.recent ||
          state.viewed !== latest.viewed ||
          state.match !== latest.match)
      )
        drawList(state, act);
      latest = state;
    };
  },
};
