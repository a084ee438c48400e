// The only module that touches wasm. Each question replays a game through C and returns plain data.
// core/wasm/exchange.h is the other side, and core/wasm/codes.h names the codes.
//
// The page starts on a small module that answers only the first five questions below.
import { thinkInSlices } from './clock.js';

/**
 * @import { Word } from '../ui/words.js'
 * @typedef {{ variant?: 'vanishing' | 'ultimate' | 'exact', rows: number, columns: number, run: number }} Board
 *   The classic game has no variant.
 * @typedef {Board & { first: number, moves: number[] }} Game  A cell is row * columns + column.
 * @typedef {Word | ''} Refusal  Blank when all was accepted.
 * @typedef {'win' | 'draw' | 'loss' | ''} Value  Blank when it is not known.
 *
 * @typedef {object} Outcome
 * @property {Refusal} refusal  Of the settings, or of the first move that was refused.
 * @property {number} turn  X or O, or 0 once the game is over.
 * @property {number} result  X, O or DRAW, or 0 in play.
 * @property {number[]} movers  By move: the mark that made it.
 *
 * @typedef {object} Line  What the check found through the last move, in one direction.
 * @property {Word} direction
 * @property {number} from  The cell at one end of the unbroken marks.
 * @property {number} to  The cell at the other end.
 * @property {number} length
 * @property {boolean} wins
 * @property {number[]} cells  The whole line, from edge to edge.
 *
 * @typedef {object} Picture
 * @property {number[]} marks  By cell; 0 is empty.
 * @property {number[]} legal  The cells that the player to move may take.
 * @property {string[]} names  By cell, such as "b1".
 * @property {string[]} clubNames  By cell, such as "h8".
 * @property {number[]} winning  The cells of the winning lines.
 * @property {number[][]} strikes  The two ends of each of those lines.
 * @property {boolean} isSmall  Whether Expert is perfect on this board.
 * @property {Line[]} [lines]  In k in a row. None before the first move.
 * @property {number[]} [leaving]  In Vanishing: the cells that the next two moves will empty, or -1.
 * @property {number} [movesLeft]  In Vanishing: until it is a draw.
 * @property {SmallBoards} [boards]  In Ultimate.
 *
 * @typedef {object} SmallBoards  They are numbered as the cells of 3x3 are, and -1 means any.
 * @property {number[]} results
 * @property {number} target  The one to play in.
 * @property {number[]} homes  By cell: the one that it is in.
 * @property {number[]} targets  By cell: the one that it would send the other player to.
 *
 * @typedef {Board & Outcome & Picture} Position
 * @typedef {{ moves: number, isExact: boolean }} WinLength  No moves, if that is not known.
 * @typedef {WinLength & { cell: number, reason: Word, value: Value, concerned: number[] }} Hint
 * @typedef {{ result: number, cell: number, losing: number[], moves: number, opening: number[] }} Proven
 *   As in core/coach/coach.h. A win takes `moves` at most, and one search can find it after `opening`.
 * @typedef {WinLength & { value: Value, score: number, cells: number[] }} Variation
 * @typedef {{ depth: number, variations: Variation[], worths: { value: Value, marks: number }[] }} Analysis
 *   For the mover, as in core/coach/analysis.h.
 * @typedef {{ value: Value, cell: number, score: number, moves: number }} Verdict  For the mover; see core/coach/review.h.
 * @typedef {{ cells: number[], winning: number[] }} WinningLine  No cells, if none was found.
 * @typedef {'finish' | 'attackingBlock' | 'fork' | 'threatThenFork' | 'openThree' | 'fourAndThree'
 *   | 'chain' | 'quiet' | 'combination' | 'defence'} Idea
 * @typedef {{ moves: number, isExact: boolean, cell: number, idea: Idea, concerned: number[] }} Task
 *   This and the next are as in core/puzzles/puzzle.h.
 * @typedef {{ judgement: Word, cell: number }} Reply
 * @typedef {{ cell: number, value: number, finding: Word | '', visited: number, skipped: number }} Branch
 * @typedef {{ branches: Branch[], visited: number[] }} TreeLevel  As in core/lesson/lesson.h.
 * @typedef {{ cell: number, motive: Word }} Notion
 * @typedef {{ taken: Notion, overlooked: Notion }} Look  As in core/mnk/heuristic.h.
 *
 * @typedef {object} Puzzle  A rung, a day's, or any other position.
 * @property {Game} game
 * @property {number} side  To move.
 * @property {string} picture  A digit for each cell's mark.
 * @property {number} [length]  Of its solution.
 * @property {number} [rung]
 * @property {Idea} [chapter]
 * @property {number} [day]
 * @property {'quick' | 'hard'} [size]
 *
 * @typedef {[depth: number, cell: number, comment?: string]} TreeNode  The root has no cell: -1.
 *
 * @typedef {object} GameRecord  As in core/records/record.h.
 * @property {Game} game
 * @property {number} opening  How many of its moves are set-up stones.
 * @property {TreeNode[]} nodes
 * @property {string[]} names
 * @property {string} sgf  All that was read, with the tags and the comments.
 * @property {{ word: Word, quote: string }[]} remarks  On how it was read.
 * @property {Refusal} fault
 * @property {number} line  Of the fault; this and the next two may be 0 or blank.
 * @property {number} move
 * @property {string} quote
 * @typedef {{ names: string[], date: string, result: number, moveCount: number, hasFault: boolean }} RecordSummary
 * @typedef {{ names?: string[], date?: string, sgf?: string, nodes?: TreeNode[], opening?: number }} RecordNotes
 *   `sgf` is a GameRecord's. `nodes` take the place of the game's moves.
 *
 * @typedef {Awaited<ReturnType<typeof createEngine>>} Engine
 */

// Marks and results stay numbers: the public exports and the saved match have fixed them.
export const X = 1;
export const O = 2;
export const DRAW = 3;

export const MOST_RECORD_BYTES = 2 ** 20;

/** A module travels inside a script. @param {string} base64 */
export function bytesOf(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

/** @param {Game} game  Such as a round. @returns {Game} */
export const gameOf = ({ variant, rows, columns, run, first, moves }) => ({
  ...(variant && { variant }),
  rows,
  columns,
  run,
  first,
  moves,
});

/** @param {Game} game @param {...number} cells  Played next. @returns {Game} */
export const after = (game, ...cells) => ({ ...gameOf(game), moves: [...game.moves, ...cells] });

/** @param {Game} game  Names it among others. */
export const keyOfGame = (game) => JSON.stringify(gameOf(game));

/**
 * C takes one byte for each that could not be decoded, so a file does not outgrow the buffer.
 * @param {string} text
 */
export const recordText = (text) => text.replace(/[\0\ufffd]/g, '\x1a');

/** As record_set_tree takes it. @param {TreeNode[]} nodes */
const treeText = (nodes) =>
  `${nodes.map(([depth, cell, comment = '']) => `${depth} ${Math.max(cell, 0)} ${comment.replaceAll('\f', ' ')}\f`).join('')}\n`;

/** How likely a lead is to win, from 0 to 1. @param {number} score  In the units of core's network.h. */
export const chanceOf = (score) => 1 / (1 + Math.exp(-score / 256));

/** @param {WebAssembly.Module} module @param {() => number} [now]  Expert's clock. */
export async function createEngine(module, now = () => performance.now()) {
  const { exports } = await WebAssembly.instantiate(module);
  const c = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
  c._initialize();
  // The memory never grows, so this view of it stays good.
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const buffer = new Uint8Array(memory.buffer, c.page_buffer(), c.page_buffer_size());
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

  /**
   * @param {string} name  Of the export.
   * @param {Game | undefined} game
   * @param {string} [text]
   * @param {...number} more  Its arguments.
   */
  function ask(name, game, text = '', ...more) {
    const numbers = game ? [game.rows, game.columns, game.run, game.first, ...game.moves] : [];
    // To C, a 0 ends the text. A question too long for the buffer throws.
    buffer.set(
      encoder.encode(
        `${game?.variant ?? ''}${JSON.stringify(numbers)}${text.replaceAll('\0', '?')}\0`,
      ),
    );
    const length = c[name](...more);
    return JSON.parse(decoder.decode(buffer.subarray(0, length)));
  }

  return {
    /** @type {(game: Game) => Outcome} */
    replay: (game) => ask('page_replay', game),
    /** @type {(game: Game) => Position} */
    read: (game) => ask('page_position', game),
    /** @type {(game: Game, text: string) => { cell: number, refusal: Refusal }} As the next move. */
    readCell: (game, text) => ask('page_read_cell', game, text),
    /** @type {(text: string) => Omit<Board, 'run'> & { usualRun: number, refusal: Refusal }} */
    readBoard: (text) => ask('page_read_board', undefined, text),
    /** @type {(game: Game, seed: number) => number[]} Even marks to start from, if the board has any. */
    fairOpening: (game, seed) => ask('page_opening', game, '', seed).cells,
    /** @type {(game: Game, level: string, seed: number, step?: number) => number} */
    think: (game, level, seed, step = 0) => ask('page_think', game, level, seed, step).cell,
    /**
     * As `think`, except that Expert takes a second, and so may not give the same move twice.
     * @type {(game: Game, level: string, seed: number, step?: number) => number}
     */
    thinkByClock: (game, level, seed, step = 0) =>
      thinkInSlices((nodes) => ask('page_think_slice', game, level, seed, step, nodes), now),
    /** @type {(game: Game, level: string, seed: number, step?: number) => Look} */
    explain: (game, level, seed, step = 0) => ask('page_explain', game, level, seed, step),
    /** @type {(game: Game, nodes: number) => number} The result under best play, or 0. */
    solve: (game, nodes) => ask('page_solve', game, '', nodes).result,
    /** @type {(game: Game, proven?: Proven) => Hint} */
    hint(game, proven) {
      const { result = 0, cell = -1, losing = [] } = proven ?? {};
      return ask('page_hint', game, losing.length > 0 ? JSON.stringify(losing) : '', result, cell);
    },
    /** @type {(game: Game, nodes: number) => Analysis} */
    analyse: (game, nodes) => ask('page_analyse', game, '', nodes),
    /** @type {(game: Game, marks: number[], turn: number) => { game: Game, refusal: Refusal }} */
    setUp: (game, marks, turn) => ask('page_set_up', { ...game, moves: [] }, marks.join(''), turn),
    /** @type {(game: Game, nodes: number) => Verdict} */
    assess: (game, nodes) => ask('page_assess', game, '', nodes),
    /** @type {(game: Game, avoided: number[], nodes: number) => Verdict} */
    alternative: (game, avoided, nodes) =>
      ask('page_alternative', game, JSON.stringify(avoided), nodes),
    /** @type {(game: Game, winner: number) => WinLength} */
    winLength: (game, winner) => ask('page_win_length', game, '', winner),
    /** @type {(game: Game, winner: number, opening?: number[]) => WinningLine} */
    winningLine(game, winner, opening = []) {
      const opened = { ...game, moves: [...game.moves, ...opening] };
      const { cells, winning } = ask('page_winning_line', opened, '', winner);
      return { cells: winning.length > 0 ? [...opening, ...cells] : [], winning };
    },
    /** @type {(text: string, from: number) => { count: number, games: RecordSummary[] }} Up to 100. */
    listRecords: (text, from) => ask('page_list_records', undefined, recordText(text), from),
    /** @type {(text: string, index?: number) => GameRecord} */
    readRecord: (text, index = 0) => ask('page_read_record', undefined, recordText(text), index),
    /** @type {(game: Game, notes?: RecordNotes) => { club: string, sgf: string }} */
    writeRecord(game, { names = ['', ''], date = '', sgf = '', nodes, opening = 0 } = {}) {
      const lines = [...names, date].map((line) => line.replace(/[\r\n]/g, ' '));
      const tree = nodes ? treeText(nodes) : '';
      const start = nodes ? { ...game, moves: [] } : game;
      const text = tree + [...lines, sgf].join('\n');
      return ask('page_write_record', start, text, encoder.encode(tree).length, opening);
    },
    /** @type {(game: Game, root: number, isPruned: boolean) => TreeLevel} */
    treeLevel: (game, root, isPruned) => ask('page_tree_level', game, '', root, Number(isPruned)),
    /** @type {() => Puzzle[]} */
    ladder: () => ask('page_ladder', undefined),
    /** @type {(day: number) => Puzzle[]} */
    dailies: (day) => ask('page_dailies', undefined, '', day),
    /** @type {(game: Game, lastDay: number) => Puzzle} */
    identify: (game, lastDay) => ask('page_identify', game, '', lastDay),
    /** @type {(game: Game) => Task} */
    examine: (game) => ask('page_examine', game),
    /** @type {(game: Game, movesLeft: number) => Reply} The move just made is one of those
     *   left. With 0, it only has to hold. */
    reply: (game, movesLeft) => ask('page_reply', game, '', movesLeft - 1),
  };
}
