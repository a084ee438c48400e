// The rules, as the page asks them. Each question replays a game through ttt_new_variant and
// ttt_move, and returns plain data. core/wasm/exchange.h is the other side.
//
// The page starts on rules.wasm, which can answer only these questions. engine.js adds the others.

/** @import { Word } from '../ui/words.js' */

/**
 * Which game is played, and on what board.
 * @typedef {object} Board
 * @property {string} [variant]  Its name in core/games/list.h. The classic game has none.
 * @property {number} rows
 * @property {number} columns
 * @property {number} run  How many in a row win.
 */

/**
 * A game is its board, who started, and the cells played. A cell is row * columns + column.
 * @typedef {Board & { first: number, moves: number[] }} Game
 */

/**
 * Why C refused a request, as core/wasm/codes.h names it. It is blank if all was accepted.
 * @typedef {Word | ''} Refusal
 */

/**
 * What the rules make of a game, as far as they accept its moves.
 * @typedef {object} Outcome
 * @property {Refusal} refusal  Why the settings, or the first bad move, were refused.
 * @property {number} turn  The player to move, X or O. It is 0 once the game is over.
 * @property {number} result  The result is X, O or DRAW, and 0 while the game is in play.
 * @property {number[]} movers  The mark that made each move.
 */

/**
 * What the check found through the last move, in one direction.
 * @typedef {object} Line
 * @property {Word} direction
 * @property {number} from  The cell at one end of the unbroken marks.
 * @property {number} to  The cell at the other end.
 * @property {number} length
 * @property {boolean} wins
 * @property {number[]} cells  The whole line, from edge to edge.
 */

/**
 * All that is needed to draw a position. A game's `describe` in C may add more, for that
 * game's own file in games/ to read.
 * @typedef {object} Picture
 * @property {number[]} marks  The mark in each cell, or 0 for an empty one.
 * @property {number[]} legal  The cells that the player to move may take.
 * @property {string[]} names  The name of each cell, such as "b1".
 * @property {string[]} clubNames  The name that clubs give each cell, such as "h8".
 * @property {number[]} winning  The cells of the winning lines.
 * @property {number[][]} strikes  The two ends of each of those lines.
 * @property {boolean} isSmall  Whether Expert is perfect on this board.
 * @property {Line[]} [lines]  In k in a row, there is one for each direction once a move is made.
 */

/**
 * Everything that the rules know about a game after its last move.
 * @typedef {Board & Outcome & Picture} Position
 */

/**
 * One of the games in core/games/list.h.
 * @typedef {object} ListedGame
 * @property {string} name  A Board has it as its `variant`. The classic game's is blank.
 * @property {string} exampleSize  A size that may follow the name. It is blank if the board is fixed.
 */

/**
 * The questions that either wasm module can answer.
 * @typedef {ReturnType<typeof rulesOn>} Rules
 */

// Marks and results stay numbers: the public exports and the saved match have fixed them.
export const X = 1;
export const O = 2;
export const DRAW = 3;

const REMEMBERED_POSITIONS = 16;

/** A module travels inside a script. @param {string} base64 */
export function bytesOf(base64) {
  const letters = atob(base64);
  return new Uint8Array(letters.length).map((_, index) => letters.charCodeAt(index));
}

/**
 * Takes only the game out of something larger, such as a round.
 * @param {Game} game
 * @returns {Game}
 */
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

/** A text that tells this game from any other. @param {Game} game */
export const keyOfGame = (game) => JSON.stringify(gameOf(game));

/**
 * Wasm would turn 4.5, '4' and 2 ** 32 + 4 into 4. They become a number that the rules refuse.
 * @param {number} value
 */
const asInt = (value) => ((value | 0) === value ? value : -1);

/** Starts a module, and gives the ways of talking to it. @param {WebAssembly.Module} module */
export async function connect(module) {
  const { exports } = await WebAssembly.instantiate(module);
  const c = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
  c._initialize();
  // The memory never grows, so this view of it stays good.
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const buffer = new Uint8Array(memory.buffer, c.page_buffer(), c.page_buffer_size());
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

  /**
   * Calls a page_ export, about the game that is held. Texts too long for the buffer throw.
   * @param {string} name
   * @param {string[]} [texts]
   * @param {...number} numbers  Its arguments.
   */
  function call(name, texts = [], ...numbers) {
    buffer.set(encoder.encode(`${texts.map((text) => text.replaceAll('\0', '?')).join('\0')}\0`));
    const length = c[name](...numbers);
    if (length === 0) throw new Error(`${name} has no answer for this game`);
    return JSON.parse(decoder.decode(buffer.subarray(0, length)));
  }

  /** @type {ListedGame[]} A game's place here is its number in C. */
  const games = call('page_games');

  /**
   * Has C hold a game, as far as the rules accept it, and returns the number of the first refusal.
   * If the settings are refused, it holds a new 3x3 game.
   * @param {Game} game
   */
  function hold({ variant, rows, columns, run, first, moves }) {
    const number = games.findIndex(({ name }) => name === (variant ?? ''));
    let refusal = c.ttt_new_variant(number, ...[rows, columns, run, first].map(asInt));
    if (refusal) c.ttt_new(3, 3, 3, X);
    for (const cell of moves) refusal ||= move(columns, cell);
    return refusal;
  }

  /** Plays a cell in the game that is held. @param {number} columns @param {number} cell */
  const move = (columns, cell) =>
    c.ttt_move(Math.floor(asInt(cell) / columns), asInt(cell) % columns);

  /**
   * Calls a page_ export about a game.
   * @param {string} name @param {Game} game @param {string[]} [texts] @param {...number} numbers
   */
  function ask(name, game, texts, ...numbers) {
    hold(game);
    return call(name, texts, ...numbers);
  }
  return { c, memory, games, hold, move, call, ask };
}

/** @param {Awaited<ReturnType<typeof connect>>} connection */
export function rulesOn({ c, games, hold, move, call, ask }) {
  /** @param {Game} game @returns {Outcome} */
  function replay(game) {
    const refusal = hold(game);
    return { ...call('page_outcome', [], refusal), turn: c.ttt_turn(), result: c.ttt_check() };
  }

  /** @type {Map<string, Position>} One drawing asks for the same few several times. */
  const positions = new Map();

  /** @param {Game} game @returns {Position} */
  function read(game) {
    const key = keyOfGame(game);
    const position = positions.get(key) ?? { ...replay(game), ...call('page_position') };
    if (positions.size > REMEMBERED_POSITIONS) positions.clear();
    positions.set(key, position);
    return position;
  }

  /**
   * Whether every line of a tree of moves is legal. It goes through each move just once.
   * @param {Game} game  The tree starts from its empty board.
   * @param {[depth: number, cell: number, ...rest: unknown[]][]} nodes  As in model/tree.js.
   */
  function acceptsTree(game, nodes) {
    let refusal = hold({ ...game, moves: [] });
    for (let index = 1; index < nodes.length; index++) {
      for (let depth = nodes[index - 1][0]; depth >= nodes[index][0]; depth--) c.ttt_undo();
      refusal ||= move(game.columns, nodes[index][1]);
    }
    return !refusal;
  }

  /**
   * Reads the names of the next moves, as far as the first that is refused.
   * @param {Game} game
   * @param {string[]} texts
   * @returns {{ cells: number[], refusal: Refusal }}
   */
  function readCells(game, texts) {
    hold(game);
    const cells = [];
    for (const text of texts) {
      const { cell, refusal } = call('page_read_cell', [text]);
      if (refusal) return { cells, refusal };
      cells.push(cell);
      move(game.columns, cell);
    }
    return { cells, refusal: '' };
  }

  return {
    games: () => games,
    replay,
    /** @type {(game: Game) => boolean} */
    accepts: (game) => !hold(game),
    acceptsTree,
    readCells,
    read,
    /**
     * Reads the name of a cell, and says whether it may be the next move.
     * @type {(game: Game, text: string) => { cell: number, refusal: Refusal }}
     */
    readCell: (game, text) => ask('page_read_cell', game, [text]),
    /** @type {(text: string) => Omit<Board, 'run'> & { usualRun: number, refusal: Refusal }} */
    readBoard: (text) => call('page_read_board', [text]),
    /**
     * Gives a few moves that leave the game even, or none if the board has no such openings.
     * @type {(game: Game, seed: number) => number[]}
     */
    fairOpening: (game, seed) => ask('page_opening', game, [], seed).cells,
  };
}

/** @param {WebAssembly.Module} module  Either of the two. @returns {Promise<Rules>} */
export const createRules = async (module) => rulesOn(await connect(module));
