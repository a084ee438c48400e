// The ladder as chapter cards: a picture of the idea, the progress, and the rungs.
import { diagram } from '../../board/diagrams.js';
import { byId, create, dialogById, fill } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { ladderOf, unsolvedAmong } from './collection.js';
import { standingOf, titleOf } from './labels.js';
import { entryOf } from './progress.js';

/**
 * @import { Idea } from '../../engine/engine.js'
 * @import { Act, Now } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 */

/** @param {Now<Own>} now @param {KnownPuzzle} puzzle @param {Act<Own>} act */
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

/** @param {Now<Own>} now @param {Idea} chapter @param {Act<Own>} act */
function chapterCard(now, chapter, act) {
  const rungs = ladderOf(now.engine).filter((rung) => rung.chapter === chapter);
  const n = rungs.length;
  const solved = n - unsolvedAmong(now.progress, rungs).length;
  const progress =
    solved === n ? `⭐ ${say('allSolved', { n })}` : say('someSolved', { solved, n });
  return create(
    'details',
    { class: solved === n ? 'done' : '', open: chapter === now.attempt.puzzle.chapter || '' },
    create(
      'summary',
      {},
      diagram(chapter),
      create('strong', {}, titleOf(chapter)),
      create('span', { class: 'small' }, ` ${progress}`),
      create('progress', { value: solved, max: n, 'aria-hidden': true }),
    ),
    create('p', { class: 'small' }, say(chapter)),
    create('div', {}, ...rungs.map((rung) => rungButton(now, rung, act))),
  );
}

/** @param {Now<Own>} now @param {Act<Own>} act */
export function openLadder(now, act) {
  const ladder = ladderOf(now.engine);
  const chapters = [...new Set(ladder.flatMap(({ chapter }) => chapter ?? []))];
  const isDone = unsolvedAmong(now.progress, ladder).length === 0;
  fill(byId('ladder-note'), isDone ? `🏆 ${say('ladderDone')}` : say('ladderKey'));
  byId('rungs').replaceChildren(...chapters.map((chapter) => chapterCard(now, chapter, act)));
  dialogById('ladder').showModal();
  /** @type {HTMLElement | null} */ (byId('rungs').querySelector('[aria-current="true"]'))?.focus();
}
