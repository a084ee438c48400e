// The two marks, whose numbers are the engine's.

export const MARK_LETTERS = ['', 'X', 'O'];

/** @param {number} mark */
export const otherMark = (mark) => 3 - mark;
