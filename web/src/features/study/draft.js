// Setting up a position by placing and removing marks.

import { O, X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { roundOf } from '../../model/round.js';
import { studyOf } from '../../model/study.js';
import { fieldById, onChange, show } from '../../ui/dom.js';
import { phrase, say } from '../../ui/words.js';
import { positionOf, tool } from '../parts.js';
import { alter, beginStudy } from './actions.js';

/**
 * @import { Round } from '../../model/round.js'
 * @import { Act, Change, Scene, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @typedef {{ marks: number[], brush: number, turn: number }} Draft  A tap places the brush's mark.
 */

/** @param {State<Own>} state @param {Draft | undefined} draft @returns {Change<Own>} */
const withDraft = (state, draft) => ({ ...alter(state, { draft }), notice: undefined });

/** @param {State<Own>} state @param {Round} line */
export function beginDraft(state, line) {
  const { marks, turn } = state.engine.read(line);
  return withDraft(state, { marks, brush: X, turn: turn || X });
}

/** @param {State<Own>} state @param {Partial<Draft>} change */
export function changeDraft(state, change) {
  const { draft } = state.studying;
  return draft && withDraft(state, { ...draft, ...change });
}

/**
 * The position begins a study of its own.
 * @param {State<Own>} state
 * @returns {Change<Own> | undefined}
 */
function finishDraft(state) {
  const { draft } = state.studying;
  if (!draft) return;
  const { game, refusal } = state.engine.setUp(state.studying.game, draft.marks, draft.turn);
  if (refusal) return { notice: () => say('impossible', { cause: say(refusal) }) };
  return {
    ...beginStudy(state, { ...roundOf(game), opening: game.moves.length }),
    // Moves and comments leave the screen, and would otherwise seem lost.
    notice: studyOf(state.studies, state.studying.game) && (() => say('studyKept')),
  };
}

/** @param {State<Own>} state @param {Draft} draft @returns {Scene<Own>} */
export function draftScene(state, { marks, brush }) {
  const round = { ...state.studying.game, moves: [], undone: [] };
  const empty = positionOf(state.rules, round);
  const clear = () => changeDraft(state, { marks: empty.marks });
  return {
    round,
    board: { position: { ...empty, marks, turn: brush }, legal: empty.legal },
    pressCell: (cell) =>
      changeDraft(state, {
        marks: marks.map((mark, at) => (at !== cell ? mark : mark ? 0 : brush)),
      }),
    status: { headline: phrase('placing', { mark: MARK_LETTERS[brush] }), mark: brush },
    tools: [
      tool('clear-board', 'clearBoard', 'again', marks.some(Boolean) && clear),
      {
        ...tool('end-draft', 'cancel', 'close', () => withDraft(state, undefined)),
        keys: 'Escape',
      },
    ],
    caption: { text: phrase('setUp') },
    next: { id: 'finish-draft', label: say('done'), press: () => finishDraft(state) },
    layout: 'framed',
  };
}

/** @param {Act<Own>} act */
export function wireDraft(act) {
  for (const brush of [X, O]) onChange(`brush${brush}`, () => act(changeDraft, { brush }));
  onChange('draft-turn', (turn) => act(changeDraft, { turn: Number(turn) }));
}

/** @param {Draft} draft */
export function drawDraft({ marks, brush, turn }) {
  fieldById(`brush${brush}`).checked = true;
  fieldById('draft-turn').value = `${turn}`;
  const [x, o] = [X, O].map((mark) => marks.filter((each) => each === mark).length);
  // Otherwise the marks say whose turn it is.
  show({ 'draft-turn-field': x === o });
}
