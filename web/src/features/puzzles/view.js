// Puzzles: Today or the ladder, the card that says which puzzle this is, and the map of all rungs.

import { MARK_LETTERS } from '../../game/labels.js';
import { byId, create, dialogById, fill, onPress, setAttributes, show } from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';
import { DAY_MS, streakOf } from './progress.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Entry } from './progress.js'
 * @import { KnownPuzzle } from './puzzle.js'
 * @import { Scene } from '../../shell/scene.js'
 */

/** @param {Word | undefined} chapter */
const titleOf = (chapter) => say(/** @type {Word} */ (`${chapter}Title`));

/** @param {Entry | undefined} entry */
const standingOf = (entry) => (entry?.isSolved ? say(entry.isHelped ? 'helped' : 'unaided') : '');

/** @param {KnownPuzzle} puzzle */
function nameOf({ rung, day }) {
  if (rung) return say('rung', { n: rung });
  if (day === undefined) return say('onePuzzle');
  const form = /** @type {const} */ ({ day: 'numeric', month: 'long', timeZone: 'UTC' });
  return say('puzzleOf', { date: new Date(day * DAY_MS).toLocaleDateString(language, form) });
}

/** @param {Scene} scene @param {number | undefined} moves */
export function taskText({ round, task }, moves) {
  if (task?.moves === 0) return say('noWin');
  const word = task?.isExact === false ? 'taskAtMost' : 'task';
  return say(word, { mark: MARK_LETTERS[round.side], n: moves ?? '…' });
}

/**
 * What goes with a puzzle's link. It gives no move away.
 * @param {Scene} scene
 * @param {KnownPuzzle} puzzle
 */
export function puzzleNote(scene, puzzle) {
  const streak = streakOf(scene.progress, scene.today);
  const parts = [
    `${document.title}. ${nameOf(puzzle)}: ${taskText(scene, scene.task?.moves)}`,
    standingOf(scene.progress.puzzles[puzzle.key]),
    puzzle.day !== undefined && streak > 0 && say('streak', { n: streak }),
  ];
  return `${parts.filter(Boolean).join('. ')}.`;
}

/** @param {Scene} scene @param {KnownPuzzle} puzzle @param {boolean} isLadderDone */
function drawCard({ progress, today }, puzzle, isLadderDone) {
  const { chapter, day, key } = puzzle;
  const standing = standingOf(progress.puzzles[key]);
  let remark = standing && `${standing}.`;
  if (day !== undefined && day !== today.day)
    remark = `${remark || say('stillCounts')} ${say('newDay')}`;
  const title = create('strong', {}, `${chapter ? titleOf(chapter) : nameOf(puzzle)}.`);
  fill(
    byId('about-puzzle'),
    title,
    ` ${chapter ? say(isLadderDone ? 'ladderDone' : chapter) : remark}`,
  );
  const solved = Object.values(progress.puzzles).filter(({ isSolved }) => isSolved);
  fill(byId('solved-count'), `${say('solvedCount')} `, create('strong', {}, `${solved.length}`));
}

/** @param {Actions} actions */
export function createPuzzles(actions) {
  const dialog = dialogById('ladder');
  /** @type {Scene} */
  let scene;

  /** @param {KnownPuzzle} puzzle */
  const isSolved = ({ key }) => scene.progress.puzzles[key]?.isSolved;

  /** @param {KnownPuzzle} puzzle */
  function rungButton(puzzle) {
    const entry = scene.progress.puzzles[puzzle.key];
    const attributes = {
      type: 'button',
      class: entry?.isSolved ? `solved ${entry.isHelped ? 'helped' : ''}` : '',
      'aria-label': `${nameOf(puzzle)}. ${standingOf(entry)}`,
      'aria-current': puzzle === scene.puzzle,
    };
    const button = create('button', attributes, `${puzzle.rung}`);
    button.onclick = () => {
      dialog.close();
      actions.openPuzzle(puzzle);
    };
    return button;
  }

  byId('open-ladder').onclick = () => {
    const ladder = actions.ladder();
    const chapters = [...new Set(ladder.map(({ chapter }) => chapter))].flatMap((chapter) => [
      create('h3', {}, titleOf(chapter)),
      ...ladder.filter((rung) => rung.chapter === chapter).map(rungButton),
    ]);
    byId('rungs').replaceChildren(...chapters);
    dialog.showModal();
    /** @type {HTMLElement | null} */ (dialog.querySelector('[aria-current="true"]'))?.focus();
  };
  byId('go-today').onclick = actions.openToday;
  byId('go-ladder').onclick = actions.openLadder;
  onPress('solution', actions.showSolution);

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    const { mode, today, progress } = scene;
    const isShown = mode.kind === 'puzzle';
    show({ 'puzzle-bar': isShown, 'puzzle-card': isShown, solution: isShown });
    if (!isShown) return;
    const { puzzle } = mode;
    const { rung, day } = puzzle;
    setAttributes(byId('go-today'), { 'aria-current': day === today.day });
    setAttributes(byId('go-ladder'), { 'aria-current': Boolean(rung) });
    setAttributes(byId('solution'), { 'aria-disabled': !scene.task?.moves });
    show({ 'open-ladder': rung, streak: !rung });
    fill(byId('open-ladder'), nameOf(puzzle), isSolved(puzzle) ? ' ✓' : '');
    const streak = streakOf(progress, today);
    fill(byId('streak'), streak > 0 ? say('streak', { n: streak }) : '');
    const isLadderDone = Boolean(rung) && actions.ladder().every(isSolved);
    drawCard(scene, puzzle, isLadderDone);
  };
}
