// The list of recent games. model/recent.js decides what is in it.
import { recentWithRound } from '../../model/changes.js';
import { resultPhrase } from '../../model/labels.js';
import { withCurrentNames } from '../../model/roster.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, dialogById, show } from '../../ui/dom.js';
import { phrase, say, sentences } from '../../ui/words.js';
import { leaving, rowMaker } from '../game-row.js';
import { toReview } from '../parts.js';
import { clear, resume } from './actions.js';

/**
 * @import { RecentGame } from '../../model/recent.js'
 * @import { Act, Feature, State } from '../feature.js'
 */

/** @param {State} state @param {RecentGame} game */
function modeOf({ match }, { kind, round }) {
  if (kind === 'match') return round.seed === match.round.seed ? 'onTheBoard' : undefined;
  return kind === 'link' ? 'byLink' : 'unscored';
}

/** @param {State} state @param {Act} act */
function drawList(state, act) {
  const row = rowMaker();
  const rows = recentWithRound(state).map((game, index) => {
    const round = withCurrentNames(state.roster, game.round);
    const position = state.rules.read(round);
    const outcome = position.result ? resultPhrase(round, position.result) : phrase('unfinished');
    const mode = modeOf(state, game);
    const standing = sentences(outcome, mode && `(${say(mode)})`);
    return row(
      { id: `game${index}`, round, position, standing, date: game.date },
      { label: say('review'), press: leaving(() => act(toReview, { ...game, round })) },
      ...(position.result
        ? []
        : [{ label: say('resume'), press: leaving(() => act(resume, game)) }]),
    );
  });
  byId('games').replaceChildren(...rows);
  const { length } = rows;
  show({
    'no-games': !length,
    'rounds-title': length,
    games: length,
    'clear-recent': state.recent.length,
  });
}

/** @type {Feature} */
export const recent = {
  mount(act) {
    const dialog = dialogById('recent');
    /** @type {State} */
    let latest;
    byId('open-recent').onclick = () => {
      dialogById('menu').close();
      drawList(latest, act);
      dialog.showModal();
    };
    byId('clear-recent').onclick = () =>
      confirm(say('clearQuestion'), say('clearYes'), () => act(clear));

    return (state) => {
      if (dialog.open && (state.recent !== latest.recent || state.match !== latest.match))
        drawList(state, act);
      latest = state;
    };
  },
};
