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
 * @import { Act, Feature, Now } from '../feature.js'
 */

/** @param {Now} now @param {RecentGame} game */
function mannerOf({ match }, { kind, round }) {
  if (kind === 'match') return round.seed === match.round.seed ? 'onTheBoard' : undefined;
  return kind === 'link' ? 'byLink' : 'unscored';
}

/** @param {Now} now @param {Act} act */
function drawList(now, act) {
  const row = rowMaker();
  const rows = recentWithRound(now).map((game, index) => {
    const round = withCurrentNames(now.roster, game.round);
    const position = now.engine.read(round);
    const outcome = position.result ? resultPhrase(round, position.result) : phrase('unfinished');
    const manner = mannerOf(now, game);
    const standing = sentences(outcome, manner && `(${say(manner)})`);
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
    'clear-recent': now.recent.length,
  });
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
      if (dialog.open && (now.recent !== latest.recent || now.match !== latest.match))
        drawList(now, act);
      latest = now;
    };
  },
};
