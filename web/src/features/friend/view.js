// The invitation under Share, the series at the top of Recent games, and the dot on the Menu.

import { focusBoard } from '../../board/pointing.js';
import { MARK_LETTERS, otherMark } from '../../games/marks.js';
import { playerName } from '../../model/labels.js';
import { withResult } from '../../model/round.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, dialogById, setAttributes, setClasses, show, whenChanged } from '../../ui/dom.js';
import { language, phrase, say } from '../../ui/words.js';
import { leaving, rowMaker } from '../game-row.js';
import { invite, named, open, remove } from './actions.js';
import { standingOf } from './series.js';

/**
 * @import { Act, Draw, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 */

/** @param {Series} series @param {Act<Own>} act */
function askToRemove(series, act) {
  const { round } = series;
  const friend = otherMark(round.side);
  const word = round.names[friend - 1] ? 'removeWithQuestion' : 'removeQuestion';
  confirm(say(word, { name: playerName(round, friend) }), say('remove'), () => act(remove, series));
}

/** @param {State<Own>} state @param {Act<Own>} act */
function drawSeries(state, act) {
  const listed = state.series
    .map((each) => {
      const position = state.rules.read(each.round);
      const standing = standingOf(each, position);
      const isDue = standing === 'yourMove' || standing === 'unsent';
      return { series: named(state, each), position, standing, isDue };
    })
    .sort(
      (one, other) =>
        Number(other.isDue) - Number(one.isDue) || other.series.date - one.series.date,
    );

  const isDue = listed.some((each) => each.isDue);
  for (const button of [byId('open-menu'), byId('open-recent')]) {
    setClasses(button, { dotted: isDue });
    setAttributes(button, { 'aria-description': isDue ? say('moveIsDue') : '' });
  }
  show({ 'series-section': listed.length });
  if (listed.length === 0) return byId('series').replaceChildren();

  const row = rowMaker();
  const rows = listed.map(({ series, position, standing }) => {
    const { id, round, score, date } = series;
    const [xWins, oWins] = withResult(score, position.result);
    const mark = MARK_LETTERS[round.side];
    const resume = leaving(() => act(open, series));
    const text = phrase('seriesStanding', { standing: say(standing), mark, xWins, oWins });
    return row(
      { id: `series-${id}`, round, position, standing: text, date },
      { label: say('open'), press: resume },
      { label: say('resume'), press: resume },
      { label: say('remove'), press: () => askToRemove(series, act) },
    );
  });
  byId('series').replaceChildren(...rows);
}

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  byId('invite').onclick = () => {
    dialogById('sharing').close();
    act(invite);
    focusBoard();
  };
  const redrawSeries = whenChanged(
    (/** @type {State<Own>} */ { series, roster }) => [series, roster.people, language],
    (state) => drawSeries(state, act),
  );
  return (state) => {
    if (state.shareRequest) show({ invitation: !state.shareRequest.text });
    redrawSeries(state);
  };
}
