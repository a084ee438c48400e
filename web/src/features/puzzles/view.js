// Today or the ladder, the card that says which puzzle this is, and the map of all rungs.
import { byId, create, dialogById, fill, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { dailyOf, ladderOf, nextRung } from './collection.js';
import { nameOf, standingOf, streakText, titleOf } from './labels.js';
import { localDate } from './progress.js';

/**
 * @import { Act, Draw, Now } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 */

const DATE_CHECK_MS = 5000;

/** @param {Now<Own>} now @param {KnownPuzzle} puzzle */
const isSolved = ({ progress }, { key }) => progress.puzzles[key]?.isSolved;

/** @param {Now<Own>} now */
function drawBar(now) {
  const { puzzle } = now.attempt;
  const { rung, day } = puzzle;
  setAttributes(byId('go-today'), { 'aria-current': day === localDate(now.time).day });
  setAttributes(byId('go-ladder'), { 'aria-current': Boolean(rung) });
  show({ 'open-ladder': rung, streak: !rung });
  fill(byId('open-ladder'), nameOf(puzzle), isSolved(now, puzzle) ? ' ✓' : '');
  fill(byId('streak'), streakText(now));
}

/** @param {Now<Own>} now */
function remarkOn(now) {
  const { chapter, day, key } = now.attempt.puzzle;
  if (chapter)
    return say(ladderOf(now.engine).every((rung) => isSolved(now, rung)) ? 'ladderDone' : chapter);
  const standing = standingOf(now.progress.puzzles[key]);
  const remark = standing && `${standing}.`;
  const isPast = day !== undefined && day !== localDate(now.time).day;
  return isPast ? `${remark || say('stillCounts')} ${say('newDay')}` : remark;
}

/** @param {Now<Own>} now */
function drawCard(now) {
  const { puzzle } = now.attempt;
  const title = create(
    'strong',
    {},
    `${puzzle.chapter ? titleOf(puzzle.chapter) : nameOf(puzzle)}.`,
  );
  fill(byId('about-puzzle'), title, ` ${remarkOn(now)}`);
  const solved = Object.values(now.progress.puzzles).filter((entry) => entry.isSolved);
  fill(byId('solved-count'), `${say('solvedCount')} `, create('strong', {}, `${solved.length}`));
}

/** @param {Now<Own>} now @param {Act<Own>} act */
function openLadder({ engine, progress, attempt }, act) {
  const dialog = dialogById('ladder');

  /** @param {KnownPuzzle} puzzle */
  function rungButton(puzzle) {
    const entry = progress.puzzles[puzzle.key];
    const attributes = {
      type: 'button',
      class: entry?.isSolved ? `solved ${entry.isHelped ? 'helped' : ''}` : '',
      'aria-label': `${nameOf(puzzle)}. ${standingOf(entry)}`,
      'aria-current': puzzle === attempt.puzzle,
    };
    const button = create('button', attributes, `${puzzle.rung}`);
    button.onclick = () => {
      dialog.close();
      act(openPuzzle, puzzle);
    };
    return button;
  }

  const ladder = ladderOf(engine);
  const chapters = [...new Set(ladder.map(({ chapter }) => chapter))].flatMap((chapter) => [
    create('h3', {}, titleOf(chapter)),
    ...ladder.filter((rung) => rung.chapter === chapter).map(rungButton),
  ]);
  byId('rungs').replaceChildren(...chapters);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector('[aria-current="true"]'))?.focus();
}

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  /** @type {Now<Own>} */
  let latest;
  byId('open-ladder').onclick = () => openLadder(latest, act);
  byId('go-today').onclick = () =>
    act((now) => openPuzzle(now, dailyOf(now.engine, localDate(now.time).day)));
  byId('go-ladder').onclick = () =>
    act((now) =>
      now.attempt.puzzle.rung ? undefined : openPuzzle(now, nextRung(now.engine, now.progress)),
    );
  setInterval(() => {
    if (latest && localDate(latest.time).day !== localDate(Date.now()).day) act(() => undefined);
  }, DATE_CHECK_MS);

  return (now, _, own) => {
    latest = now;
    show({ 'puzzle-bar': own, 'puzzle-card': own });
    if (!own) return;
    drawBar(now);
    drawCard(now);
  };
}
