// The whole engine, as the page asks it: the questions of rules.js, and those that need thought.
// core/wasm/exchange.h is the other side, and core/wasm/codes.h names the codes.
import { thinkInSlices } from './clock.js';
import { after, connect, rulesOn } from './rules.js';

/**
 * @import { Word } from '../ui/words.js'
 * @import { Game, Refusal } from './rules.js'
 */

/**
 * What a position is worth to the player to move. It is blank if nothing is proven.
 * @typedef {'win' | 'draw' | 'loss' | ''} Value
 */

/**
 * How many of the winner's own moves a forced win takes.
 * @typedef {object} WinLength
 * @property {number} moves  It is 0 if the length is not known.
 * @property {boolean} isExact  If this is false, a shorter win may exist.
 */

/**
 * The move that the coach recommends, with its reason and the cells that the reason speaks of.
 * @typedef {WinLength & { cell: number, reason: Word, value: Value, concerned: number[] }} Hint
 */

/**
 * What a review has proven about a position, which may be more than a hint has time for.
 * @typedef {object} Proven
 * @property {number} result  The result under best play, or 0.
 * @property {number} cell  The move that the review recommends, or -1.
 * @property {number[]} losing  The moves that are proven to lose.
 * @property {number} moves  The win takes at most this many of the winner's moves.
 * @property {number[]} opening  After these moves, a single search can find the win.
 */

/**
 * A move and the play that may follow it, valued for the player who makes it.
 * @typedef {WinLength & { value: Value, score: number, cells: number[] }} Variation
 */

/**
 * The best few moves of a position.
 * @typedef {object} Analysis
 * @property {number} depth  How deep the search for the best move went.
 * @property {Variation[]} variations  The best comes first.
 * @property {{ value: Value, marks: number }[]} worths  In a solved game, what each cell is worth.
 */

/**
 * What a search found out about a position, as in core/search/verdict.h.
 * @typedef {{ value: Value, cell: number, score: number, moves: number }} Verdict
 */

/**
 * A forced win played out, and the cells of the line that ends it. Both are empty if none was found.
 * @typedef {{ cells: number[], winning: number[] }} WinningLine
 */

/**
 * The idea behind the first move of a puzzle.
 * @typedef {'finish' | 'attackingBlock' | 'fork' | 'threatThenFork' | 'openThree' | 'fourAndThree'
 *   | 'chain' | 'quiet' | 'combination' | 'defence' | 'theirMarkGoes' | 'ownMarkGoes' | 'sendingThem'
 *   | 'takingBoard' | 'givingBoard' | 'freeMove'} Idea
 */

/**
 * What a position asks as a puzzle: a win in `moves`, or with 0 the only defence. Its first move is
 * `cell`, which is -1 if the position is no puzzle.
 * @typedef {{ moves: number, isExact: boolean, cell: number, idea: Idea, concerned: number[] }} Task
 */

/**
 * How a try at a puzzle is judged, and the move that answers it.
 * @typedef {{ judgement: Word, cell: number }} Reply
 */

/**
 * One move in the lesson's tree, with what the search learns about it.
 * @typedef {{ cell: number, value: number, finding: Word | '', visited: number, skipped: number }} Branch
 */

/**
 * The moves of one position in that tree. `visited` counts the positions that minimax, alpha-beta
 * and the solver each visit from there.
 * @typedef {{ branches: Branch[], visited: number[] }} TreeLevel
 */

/**
 * One tap as the module saw it: what ttt_move and ttt_check answered, and the board's rows as they
 * lay in memory before and after.
 * @typedef {{ row: number, column: number, address: number, answer: number, result: number,
 *   before: number[][], after: number[][] }} Trace
 */

/**
 * A move that the computer could make, and what would lead it there.
 * @typedef {{ cell: number, motive: Word }} Candidate
 */

/**
 * The move that the computer took, and a more pressing one if it overlooked any.
 * @typedef {{ taken: Candidate, overlooked: Candidate }} Decision
 */

/**
 * A puzzle is a rung of the ladder, one of a day's two, or any other position.
 * @typedef {object} Puzzle
 * @property {Game} game
 * @property {number} side  The player to move.
 * @property {string} picture  It has a digit for each cell's mark.
 * @property {number[]} telling  The last moves, where the picture does not tell the position.
 * @property {number} [length]  How many moves its solution takes.
 * @property {number} [rung]
 * @property {Idea} [chapter]
 * @property {number} [day]
 * @property {'quick' | 'hard'} [size]
 */

/**
 * A move in a tree of variations. Its depth is the move's number. The root's cell is -1.
 * @typedef {[depth: number, cell: number, comment?: string]} TreeNode
 */

/**
 * One game as it was read from a record. core/records/record.h says more.
 * @typedef {object} GameRecord
 * @property {Game} game  Its main line, as far as that goes under the rule.
 * @property {'stated' | 'site' | 'moves' | 'assumed'} ruleSource  A chosen rule counts as stated.
 * @property {string} unplayedRule  The name of its rule if we do not play that, or else blank.
 * @property {number} opening  How many of its moves are set-up stones.
 * @property {TreeNode[]} nodes  All that the rule allows. They begin with the game's moves.
 * @property {string[]} names
 * @property {string} sgf  All that was read, with the rule, the tags and the comments.
 * @property {{ word: Word, quote: string }[]} remarks  What the reader assumed or left out.
 * @property {Refusal} fault
 * @property {number} line  The line that has the fault, or 0.
 * @property {number} move  The number of the move at fault, or 0.
 * @property {string} quote  The text at fault, which may be blank.
 */

/**
 * What a list shows of each game in a file.
 * @typedef {{ names: string[], date: string, result: number, moveCount: number, hasFault: boolean }} RecordSummary
 */

/**
 * What a written record holds besides the game. `sgf` is that of the GameRecord that it was opened
 * from. `nodes` begin with the game's moves, and all the rest of them are variations.
 * @typedef {{ names?: string[], date?: string, sgf?: string, nodes?: TreeNode[], opening?: number }} RecordNotes
 */

/**
 * The questions that engine.wasm can answer. They include all those of Rules.
 * @typedef {Awaited<ReturnType<typeof createEngine>>} Engine
 */

export const MOST_RECORD_BYTES = 2 ** 20;

/**
 * C takes one byte for each that could not be decoded, so a file does not outgrow the buffer.
 * @param {string} text
 */
export const recordText = (text) => text.replace(/[\0\ufffd]/g, '\x1a');

/**
 * How likely a lead is to win, from 0 to 1.
 * @param {number} score  In the units of core's network.h.
 */
export const chanceOf = (score) => 1 / (1 + Math.exp(-score / 256));

/** A node as page_write_record takes it. @param {TreeNode} node */
const nodeText = ([depth, cell, comment = '']) => `${depth} ${Math.max(cell, 0)} ${comment}`;

/** @param {WebAssembly.Module} module @param {() => number} [now]  Expert's clock. */
export async function createEngine(module, now = () => performance.now()) {
  const connection = await connect(module);
  const { c, call, ask } = connection;
  if (!c.ttt_think) throw new Error('This module has the rules, but no engine');

  const rules = rulesOn(connection);
  return {
    ...rules,
    /** @type {(game: Game, level: string, seed: number, step?: number) => number} */
    think: (game, level, seed, step = 0) => ask('page_think', game, [level], seed, step).cell,
    /**
     * As `think`, except that Expert takes a second, and so may not give the same move twice.
     * @type {(game: Game, level: string, seed: number, step?: number) => number}
     */
    thinkByClock: (game, level, seed, step = 0) =>
      thinkInSlices((nodes) => ask('page_think_slice', game, [level], seed, step, nodes), now),
    /**
     * Says why `think` chooses its move. It throws for any game but the classic one.
     * @type {(game: Game, level: string, seed: number, step?: number) => Decision}
     */
    explain: (game, level, seed, step = 0) => ask('page_explain', game, [level], seed, step),
    /**
     * Gives the result under best play, or 0 if that is not proven.
     * @type {(game: Game, nodes: number) => number}
     */
    solve(game, nodes) {
      connection.hold(game);
      return c.ttt_solve(nodes);
    },
    /** @type {(game: Game, proven?: Proven) => Hint} */
    hint(game, proven) {
      const { result = 0, cell = -1, losing = [] } = proven ?? {};
      return ask('page_hint', game, [losing.join(' ')], result, cell);
    },
    /** @type {(game: Game, nodes: number) => Analysis} */
    analyse: (game, nodes) => ask('page_analyse', game, [], nodes),
    /**
     * Finds moves that lead to a picture of the board. It throws if the game cannot be set up so.
     * @type {(game: Game, marks: number[], turn: number) => { game: Game, refusal: Refusal }}
     */
    setUp: (game, marks, turn) =>
      ask('page_set_up', { ...game, moves: [] }, [marks.join('')], turn),
    /** @type {(game: Game, nodes: number) => Verdict} */
    assess: (game, nodes) => ask('page_assess', game, [], nodes),
    /** @type {(game: Game, avoided: number[], nodes: number) => Verdict} */
    alternative: (game, avoided, nodes) =>
      ask('page_alternative', game, [avoided.join(' ')], nodes),
    /** @type {(game: Game, winner: number) => WinLength} */
    winLength: (game, winner) => ask('page_win_length', game, [], winner),
    /** @type {(game: Game, winner: number, opening?: number[]) => WinningLine} */
    winningLine(game, winner, opening = []) {
      const rest = ask('page_winning_line', after(game, ...opening), [], winner);
      const cells = [...opening, ...rest.cells];
      // Ultimate can be won on the count of boards, with no winning cells to show for it.
      const isWon = rules.replay(after(game, ...cells)).result === winner;
      return { cells: isWon ? cells : [], winning: rest.winning };
    },
    /**
     * Counts the games of a text, and sums up 100 of them at most.
     * @type {(text: string, from: number) => { count: number, games: RecordSummary[] }}
     */
    listRecords: (text, from) => call('page_list_records', [recordText(text)], from),
    /**
     * @param {string} text
     * @param {number} [index]
     * @param {string} [rule]  A variant that the player chose, which outranks the record's own.
     * @returns {GameRecord}
     */
    readRecord(text, index = 0, rule = undefined) {
      if (rule === undefined) return call('page_read_record', [recordText(text)], index);
      const variant = connection.games.findIndex(({ name }) => name === rule);
      return call('page_read_record_under', [recordText(text)], index, variant);
    },
    /**
     * The game's moves are the main line. It throws if the nodes are illegal, or begin otherwise.
     * @type {(game: Game, notes?: RecordNotes) => { club: string, sgf: string }}
     */
    writeRecord(game, { names = ['', ''], date = '', sgf = '', nodes = [], opening = 0 } = {}) {
      const texts = [sgf, ...names, date, ...nodes.map(nodeText)];
      return ask('page_write_record', game, texts, nodes.length, opening);
    },
    /**
     * It throws for any game but the classic one on 3x3.
     * @type {(game: Game, root: number, isPruned: boolean) => TreeLevel}
     */
    treeLevel: (game, root, isPruned) => ask('page_tree_level', game, [], root, Number(isPruned)),
    /** @type {(game: Game, cell: number) => Trace} */
    trace(game, cell) {
      const [row, column] = [Math.floor(cell / game.columns), cell % game.columns];
      const board = () =>
        Array.from({ length: game.rows }, (_, each) => [
          ...new Int32Array(connection.memory.buffer, c.page_cell_address(each, 0), game.columns),
        ]);
      connection.hold(game);
      const [before, answer] = [board(), c.ttt_move(row, column)];
      const address = c.page_cell_address(row, column);
      return { row, column, address, before, answer, after: board(), result: c.ttt_check() };
    },
    /** @type {() => Puzzle[]} */
    ladder: () => call('page_ladder'),
    /** @type {(day: number) => Puzzle[]} */
    dailies: (day) => call('page_dailies', [], day),
    /**
     * Finds a position among the puzzles. The answer is empty in a game that has none.
     * @type {(game: Game, lastDay: number) => Puzzle | { game?: undefined }}
     */
    identify: (game, lastDay) => ask('page_identify', game, [], lastDay),
    /** @type {(game: Game) => Task} */
    examine: (game) => ask('page_examine', game),
    /**
     * Judges the move just made, which is one of those left. With 0 left, it only has to hold.
     * @type {(game: Game, movesLeft: number) => Reply}
     */
    reply: (game, movesLeft) => ask('page_reply', game, [], movesLeft - 1),
  };
}
