// What the page needs to know about a game, apart from its rules, which are in C.
// ../../docs/adding-a-game.md shows how to write one.

/**
 * @import { Board, Position, Refusal } from '../engine/rules.js'
 * @import { Word } from '../ui/words.js'
 */

/**
 * One game, or one rule of a game. Each file of this folder exports one, and list.js lists them.
 * @typedef {object} GameKind
 * @property {Word} name
 * @property {number} order  Its place among the cards. Where two games play a board, the later has it.
 * @property {Word} note  One line that says how it is won.
 * @property {Word} [rules]  Its rules in full, a paragraph on each line. The classic game needs none.
 * @property {Diagram} diagram  The picture on its card.
 * @property {string} board  The board that choosing it starts on, as a link writes it.
 * @property {(board: Board) => boolean} plays  Whether a round with these settings is of this kind.
 * @property {GameKind} [family]  The game that it is a rule of. It then has no card of its own.
 * @property {boolean} [hasSizes]  Whether the players choose the board. Any picture of such a board
 *   can be set up as a position.
 * @property {string[]} [sizes]  The boards that its sheet offers first, such as "4x4/4".
 * @property {number} [run]  How many in a row win, if the players may choose only the size.
 * @property {{ name: Word, note: Word }} [ownRule]  What its own rule is called beside those of its family.
 * @property {boolean} [isClassic]  Whether core/game.c plays it as it stands. The lesson takes only
 *   such a game.
 * @property {boolean} [reusesCells]  Whether a cell can be played twice, so that no single picture
 *   can show a line of play.
 * @property {boolean} [hasClubNames]  Whether its family's boards are as the clubs have them: with star
 *   points, and with h8 at the centre of 15x15.
 * @property {number} [hopelessScore]  Below this score of its engine, a review looks longest for a proof.
 * @property {Word} [goal]  What wins, where that is not simply so many in a row.
 * @property {(position: Position, lastMove?: number) => string} [situation]  The rule that matters
 *   at this moment of a round, for the line under the turn.
 * @property {(position: Position) => string} [remark]  What was odd about the last move, if anything.
 * @property {(position: Position) => string} [ending]  Why a round has ended, if no line shows that.
 * @property {(moves: number[], after: (moves: number[]) => Position) => string} [explainWin]  What the
 *   board does not make plain about the win that ends these moves.
 * @property {(position: Position, cell: number, refusal: Refusal) => string} [refusal]  Why a tap
 *   did nothing, where the board does not make that plain.
 * @property {(position: Position, cell: number) => number[] | undefined} [refusedBy]  The cells to
 *   light beside those words.
 * @property {(position: Position) => Decorations} [decorations]
 */

/**
 * What a game adds to the drawing of its board.
 * @typedef {object} Decorations
 * @property {number[]} [fading]  The marks that are about to go, the soonest first.
 * @property {number[]} [barred]  Empty cells that a player may not take.
 * @property {SmallBoards} [boards]
 * @property {(cell: number) => string} [describe]  What a screen reader should add to a cell's name.
 */

/**
 * Nine boards within the board. They are numbered as the cells of 3x3 are, and -1 means any of them.
 * @typedef {object} SmallBoards
 * @property {number[]} results  For each board: X, O or DRAW, or 0 while it is open.
 * @property {number} target  The board to play in.
 * @property {number[]} homes  For each cell: the board that it is in.
 * @property {number[]} targets  For each cell: the board that it would send the other player to.
 */

/**
 * A position that is drawn as an illustration.
 * @typedef {object} Diagram
 * @property {string} cells  Its rows from the top, with a space between them. A dot is an empty cell.
 *   A star is an empty cell that is lit, and a small letter is a mark that is lit.
 * @property {number[]} [fading]
 * @property {Pick<SmallBoards, 'results'>} [boards]
 */

export {};
