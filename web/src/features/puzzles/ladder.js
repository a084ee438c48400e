// The ladder as chapter cards: a picture of the idea, the progress, and the rungs.

import { diagram } from '../../board/diagrams.js';
import { byId, create, dialogById, fill } from '../../ui/dom.js';
import { rowContent } from '../../ui/rows.js';
import { say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { ladderOf, unsolvedAmong } from './collection.js';
import { standingOf, titleOf } from './labels.js';
import { entryOf } from './progress.js';

/**
 * @import { Idea } from '../../engine/engine.js'
 * @import { Act, State } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 */

/** @param {State<Own>} state @param {KnownPuzzle} puzzle @param {Act<Own>} act */
function rungButton({ progress, attempt }, puzzle, act) {
  const entry = entryOf(progress, puzzle);
  const solved = entry.isHelped ? 'solved helped' : 'solved';
  const attributes = {
    type: 'button',
    class: (entry.isSolved && solved) || (entry.isSeen && 'seen') || '',
    'aria-label': `${say('rung', { n: puzzle.rung })}. ${standingOf(entry)}`,
    'aria-current': puzzle.key === attempt.puzzle.key,
  };
  const button = create('button', attributes, `${puzzle.rung}`);
  button.onclick = () => {
    dialogById('ladder').close();
    act(openPuzzle, puzzle);
  };
  return button;
}

/** @param {State<Own>} state @param {Idea} chapter @param {Act<Own>} act */
function chapterCard(state, chapter, act) {
  const rungs = ladderOf(state.engine).filter((rung) => rung.chapter === chapter);
  const n = rungs.length;
  const solved = n - unsolvedAmong(state.progress, rungs).length;
  const progress =
    solved === n ? `⭐ ${say('allSolved', { n })}` : say('someSolved', { solved, n });
  return create(
    'details',
    { open: chapter === state.attempt.puzzle.chapter || '' },
    create(
      'summary',
      { class: 'row' },
      ...rowContent({
        picture: diagram(chapter),
        title: [titleOf(chapter)],
        notes: [[progress, create('progress', { value: solved, max: n, 'aria-hidden': true })]],
      }),
    ),
    create('p', { class: 'small' }, say(chapter)),
    create('div', {}, ...rungs.map((rung) => rungButton(state, rung, act))),
  );
}

/** @param {State<Own>} state @param {Act<Own>} act */
export function openLadder(state, act) {
  const ladder = ladderOf(state.engine);
  const chapters = [...new Set(ladder.flatMap(({ chapter }) => chapter ?? []))];
  const isDone = unsolvedAmong(state.progress, ladder).length === 0;
  fill(byId('ladder-note'), isDone ? `🏆 ${say('ladderDone')}` : say('ladderKey'));
  byId('rungs').replaceChildren(...chapters.map((chapter) => chapterCard(state, chapter, act)));
  dialogById('ladder').showModal();
  /** @type {HTMLElement | null} */ (byId('rungs').querySelector('[aria-current="true"]'))?.focus();
}
