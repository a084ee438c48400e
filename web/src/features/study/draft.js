// Setting up a position by placing and removing marks.

import { X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { analysisAddress } from '../../model/addresses.js';
import { roundOf } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { phrase, say } from '../../ui/words.js';
import { positionOf, tool } from '../parts.js';

/**
 * @import { Change, State, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @typedef {{ marks: number[], brush: number, turn: number }} Draft  A tap places the brush's mark.
 */

/** @param {State<Own>} state @param {Draft | undefined} draft @returns {Change<Own>} */
const withDraft = ({ analysing }, draft) => ({
  analysing: { ...analysing, draft },
  notice: undefined,
});

/** @param {State<Own>} state */
export function beginDraft(state) {
  const { marks, turn } = state.engine.read(state.analysing.round);
  return withDraft(state, { marks, brush: X, turn: turn || X });
}

/** @param {State<Own>} state @param {Partial<Draft>} change */
export function changeDraft(state, change) {
  const { draft } = state.analysing;
  return draft && withDraft(state, { ...draft, ...change });
}

/**
 * The position begins a study of its own.
 * @param {State<Own>} state
 * @returns {Change<Own> | undefined}
 */
function finishDraft({ engine, analysing: { round, draft } }) {
  if (!draft) return;
  const { game, refusal } = engine.setUp(round, draft.marks, draft.turn);
  if (refusal) return { notice: () => say('impossible', { cause: say(refusal) }) };
  const { coordinates } = round;
  const opening = game.moves.length;
  return {
    go: analysisAddress(engine, { ...roundOf(game), coordinates, opening, seed: newSeed() }),
  };
}

/** @param {State<Own>} state @param {Draft} draft @returns {Scene<Own>} */
export function draftScene(state, { marks, brush }) {
  const round = { ...state.analysing.round, moves: [], undone: [] };
  const empty = positionOf(state, round);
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
    layout: 'framed reviewing',
  };
}
