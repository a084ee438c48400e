// The lesson's pages. A chapter's first page introduces it. The next is about its JavaScript, and each of the
// others has one idea of C, with the lines that show it. In Into wasm, each has one step of a tap.
import { prefer } from '../../model/preferences.js';
import { CHAPTERS, study, tap } from './actions.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Change, State } from '../feature.js'
 * @import { Chapter, Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @typedef {{ code?: string, text: Word, lines?: RegExp }} Idea  With no code, it is about the JavaScript.
 */

export const TAP_STEPS = 5;
const CENTRE = 4;

/** @type {Partial<Record<Chapter, Idea[]>>} */
const IDEAS = {
  state: [
    { text: 'jsState' },
    { code: 'int', text: 'ideaType', lines: /^ {2}(int|bool) / },
    { code: 'enum', text: 'ideaEnum', lines: /enum/ },
    { code: 'struct', text: 'ideaStruct', lines: /struct|^ {2}|} Game/ },
    { code: 'board[…][…]', text: 'ideaArray', lines: /MAX_/ },
  ],
  move: [
    { text: 'jsMove' },
    { code: 'Refusal game_move(…)', text: 'ideaFunction', lines: /^Refusal|return [A-Z]/ },
    { code: 'Game *game', text: 'ideaPointer', lines: /\*game/ },
    { code: 'game->board', text: 'ideaArrow', lines: /game->board/ },
    { code: 'move_count++', text: 'ideaCount', lines: /\+\+/ },
  ],
  check: [
    { text: 'jsCheck' },
    { code: 'static, const', text: 'ideaConst', lines: /const/ },
    { code: 'cell / columns', text: 'ideaDivision', lines: /cell [/%]/ },
  ],
  draw: [{ text: 'jsDraw' }, { code: 'direction++', text: 'ideaLoop', lines: /for \(/ }],
};

/** @param {Lesson} lesson */
export const ideaIn = ({ chapter, page = 0 }) => IDEAS[chapter]?.[page - 1];

/** @param {Chapter} chapter */
const lastPageOf = (chapter) => (chapter === 'wasm' ? TAP_STEPS : (IDEAS[chapter]?.length ?? 0));

/** @param {State<Own>} state @param {Chapter} chapter @returns {Change<Own>} */
export function openPage(state, chapter, page = 0) {
  const { round, tapped } = state.lesson;
  // To follow a tap, there must be one.
  const needsTap =
    chapter === 'wasm' && page > 0 && tapped === undefined && round.moves.length === 0;
  const ready = { ...state, ...(needsTap && tap(state, CENTRE)) };
  const isOfC = Boolean(IDEAS[chapter]?.[page - 1]?.code);
  const shown = isOfC ? 'c' : 'js';
  return {
    ...study(ready, { chapter, page, shown, isIdeaLit: isOfC, checked: undefined }),
    ...prefer(state, { learn: chapter }),
  };
}

/**
 * The page after or before. After the last comes Write a bot.
 * @param {State<Own>} state
 * @param {1 | -1} step
 */
export function turnPage(state, step) {
  const { chapter, page = 0 } = state.lesson;
  if (page + step >= 0 && page + step <= lastPageOf(chapter))
    return openPage(state, chapter, page + step);
  const other = CHAPTERS[CHAPTERS.indexOf(chapter) + step];
  if (other) return openPage(state, other, step > 0 ? 0 : lastPageOf(other));
  return step > 0 ? { go: { hash: '#learn=bot' } } : undefined;
}
