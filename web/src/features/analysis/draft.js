// Setting up a position by placing and removing marks.
import { X } from '../../engine/engine.js';
import { analysisAddress } from '../../model/addresses.js';
import { MARK_LETTERS } from '../../model/labels.js';
import { roundOf } from '../../model/round.js';
import { newSeed } from '../../model/seed.js';
import { phrase, say } from '../../ui/words.js';
import { positionOf, tool } from '../parts.js';

/**
 * @import { Change, Now, Scene } from '../feature.js'
 * @import { Own } from './index.js'
 * @typedef {{ marks: number[], brush: number, turn: number }} Draft  A tap places the brush's mark.
 */

/** @param {Now<Own>} now @param {Draft | undefined} draft @returns {Change<Own>} */
const withDraft = ({ analysing }, draft) => ({
  analysing: { ...analysing, draft },
  notice: undefined,
});

/** @param {Now<Own>} now */
export function beginDraft(now) {
  const { marks, turn } = now.engine.read(now.analysing.round);
  return withDraft(now, { marks, brush: X, turn: turn || X });
}

/** @param {Now<Own>} now @param {Partial<Draft>} change */
export function changeDraft(now, change) {
  const { draft } = now.analysing;
  return draft && withDraft(now, { ...draft, ...change });
}

/** The position begins a study of its own. @param {Now<Own>} now @returns {Change<Own> | undefined} */
export function finishDraft({ engine, analysing: { round, draft } }) {
  if (!draft) return;
  const { game, refusal } = engine.setUp(round, draft.marks, draft.turn);
  if (refusal) return { notice: () => say('impossible', { cause: say(refusal) }) };
  const { coordinates } = round;
  const opening = game.moves.length;
  return {
    go: analysisAddress(engine, { ...roundOf(game), coordinates, opening, seed: newSeed() }),
  };
}

/** @param {Now<Own>} now @param {Draft} draft @returns {Scene<Own>} */
export function draftScene(now, { marks, brush }) {
  const round = { ...now.analysing.round, moves: [], undone: [] };
  const empty = positionOf(now, round);
  const clear = () => changeDraft(now, { marks: empty.marks });
  return {
    round,
    board: { position: { ...empty, marks, turn: brush }, legal: empty.legal },
    pressCell: (cell) =>
      changeDraft(now, { marks: marks.map((mark, at) => (at !== cell ? mark : mark ? 0 : brush)) }),
    status: { headline: phrase('placing', { mark: MARK_LETTERS[brush] }), mark: brush },
    tools: [
      tool('clear-board', 'clearBoard', 'again', marks.some(Boolean) && clear),
      { ...tool('end-draft', 'cancel', 'close', () => withDraft(now, undefined)), keys: 'Escape' },
    ],
    layout: 'with-panel reviewing',
  };
}
