// The tournament's dialog: the files, the progress, and the table.

import { MARK_LETTERS } from '../../games/marks.js';
import { endingOf } from '../../model/round.js';
import { byId, create, dialogById, fill, onPress, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { faultText } from './report.js';
import { replay } from './scene.js';
import { runTournament, scoreOf } from './tournament.js';
import { RIVALS } from './trials.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Act } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Entrant } from './tournament.js'
 */

/** @param {Engine} engine @param {Entrant} entrant */
function verdictOn(engine, { report }) {
  if (report?.fault) return `${say('forfeits')} ${faultText(engine, report.fault)}`;
  if (!report?.proof) return '';
  return say(report.proof.isFickle ? 'unproven' : report.proof.beaten ? 'beatable' : 'unbeatable');
}

/** @param {Entrant} entrant @param {Act<Own>} act @param {Engine} engine */
function replayList({ name, report, games }, act, engine) {
  const all = [
    ...(report?.tallies ?? []).flatMap(({ level, played }) =>
      played.map((each) => ({ ...each, other: say(level) })),
    ),
    ...games.map((each) => ({ ...each, other: each.rival.name })),
  ].filter(({ game }) => game.moves.length > 0);
  const labels = all.map(({ game, side, other }, index) => {
    const result = say(endingOf(engine.replay(game).result, side) ?? 'unfinished');
    return say('gameAgainst', { n: index + 1, mark: MARK_LETTERS[side], other, result });
  });
  const options = ['…', ...labels].map((label) => create('option', {}, label));
  const list = /** @type {HTMLSelectElement} */ (
    create('select', { 'aria-label': `${say('replayTitle')}: ${name}` }, ...options)
  );
  list.onchange = () => {
    const [{ game, side }, title] = [all[list.selectedIndex - 1], `${name}. ${list.value}.`];
    list.selectedIndex = 0;
    dialogById('tournament').close();
    act(replay, { game, side }, title);
  };
  return all.length > 0 ? list : '';
}

/** @param {Act<Own>} act @param {() => Engine} engineOf */
export function mountTournament(act, engineOf) {
  /** @type {Entrant[]} */
  let entrants = [];
  /** @type {(() => void) | undefined} */
  let stop;

  /** @param {Entrant} entrant */
  function rowOf(entrant) {
    const { name, report, games } = entrant;
    const tallies = RIVALS.map((_, index) => report?.tallies[index]);
    /** @param {number[] | undefined | false} score */
    const cellOf = (score) => create('td', { class: 'score' }, score ? score.join('–') : '');
    return create(
      'tr',
      {},
      create('th', { scope: 'row' }, create('bdi', {}, name)),
      cellOf(games.length > 0 && scoreOf(entrant)),
      create('td', { class: 'verdict' }, verdictOn(engineOf(), entrant)),
      ...tallies.map((tally) => cellOf(tally && [tally.wins, tally.draws, tally.lost.length])),
      create('td', {}, stop ? '' : replayList(entrant, act, engineOf())),
    );
  }

  /** @param {string} [news] */
  function draw(news = '') {
    /** @param {Entrant} entrant */
    const pointsOf = (entrant) => 2 * scoreOf(entrant)[0] + scoreOf(entrant)[1];
    const ranked = stop
      ? entrants
      : [...entrants].sort((one, other) => pointsOf(other) - pointsOf(one));
    byId('standings').replaceChildren(...ranked.map(rowOf));
    fill(byId('run-tournament'), say(stop ? 'stopBot' : 'runBot'));
    setAttributes(byId('run-tournament'), { 'aria-disabled': entrants.length === 0 });
    fill(byId('tournament-news'), news);
    show({ 'tournament-table': entrants.length, 'tournament-progress': stop });
  }

  /** @param {string} [news] */
  function end(news) {
    stop?.();
    stop = undefined;
    draw(news);
  }

  onPress('run-tournament', () => {
    if (stop) return end(say('tournamentStopped'));
    setAttributes(byId('tournament-progress'), { value: 0 });
    stop = runTournament(engineOf(), entrants, (share) => {
      setAttributes(byId('tournament-progress'), { value: share });
      if (share < 1) draw();
      else end(say('tournamentOver'));
    });
    draw();
  });
  dialogById('tournament').onclose = () => stop && end();

  /** @param {{ name: string, code: string }[]} [files] @param {string} [problem] */
  return (files, problem) => {
    if (files) entrants = files.map((file) => ({ ...file, games: [] }));
    end(problem);
    if (!dialogById('tournament').open) dialogById('tournament').showModal();
  };
}
