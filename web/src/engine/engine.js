// The only module that touches wasm. Every question replays a game through C and returns plain data.

/**
 * @typedef {{ rows: number, columns: number, run: number }} Board
 * @typedef {Board & { first: number, moves: number[] }} Game
 *   Marks are X = 1 and O = 2; a cell is row * columns + column.
 * @typedef {{ from: number, to: number, length: number, wins: boolean, cells: number[] }} Line
 *   A line through the last move: the streak that the check found, and all the line's cells.
 * @typedef {ReturnType<Engine['read']>} Position
 * @typedef {ReturnType<Engine['hint']>} Hint
 * @typedef {ReturnType<Engine['rate']>} Worths
 * @typedef {ReturnType<Engine['review']>} Review
 * @typedef {Awaited<ReturnType<typeof createEngine>>} Engine
 * @typedef {typeof REFUSALS[number]} Refusal
 */

export const X = 1;
export const O = 2;
export const DRAW = 3;

// The names of C's codes, in the order of their enums.
const REFUSALS = /** @type {const} */ ([
  '',
  'offBoard',
  'taken',
  'gameOver',
  'noMove',
  'badSize',
  'badRun',
  'badPlayer',
  'unreadable',
  'cyrillic',
]);
const REASONS = /** @type {const} */ ([
  'gameOver',
  'winsNow',
  'blocks',
  'forks',
  'stopsFork',
  'forcesWin',
  'holdsDraw',
  'resists',
  'looksBest',
]);
const VALUES = /** @type {const} */ (['', 'loss', 'draw', 'win']);

/** @param {number} count */
export const range = (count) => [...Array(count).keys()];

/**
 * JavaScript would wrap or truncate anything else into a valid argument.
 * @param {number} number
 */
const whole = (number) => (number === (number | 0) ? number : -1);

/** @param {WebAssembly.Module} module */
export async function createEngine(module) {
  const instance = await WebAssembly.instantiate(module);
  const c = /** @type {Record<string, (...numbers: number[]) => number>} */ (instance.exports);
  c._initialize();

  /**
   * Stops at the first refusal.
   * @param {Game} game
   */
  function replay({ rows, columns, run, first, moves }) {
    let code = c.ttt_new(whole(rows), whole(columns), whole(run), whole(first));
    for (const cell of moves.map(whole))
      code ||= c.ttt_move(Math.floor(cell / columns), cell % columns);
    return { refusal: REFUSALS[code] };
  }

  /**
   * Loads a game and lists its cells.
   * @param {Game} game
   */
  function load(game) {
    replay(game);
    return range(game.rows * game.columns);
  }

  /** @param {string} text */
  function putText(text) {
    const bytes = [...new TextEncoder().encode(text.replaceAll('\0', '?')), 0];
    if (bytes.some((byte, index) => c.page_put_text(index, byte))) c.page_put_text(0, 0);
  }

  /** @param {number} cell */
  const nameOf = (cell) =>
    String.fromCharCode(
      ...range(3)
        .map((i) => c.page_cell_name(cell, i))
        .filter(Boolean),
    );

  return {
    replay,
    usualRun: c.page_usual_run,

    /** @param {Game} game */
    turn(game) {
      replay(game);
      return c.ttt_turn();
    },

    /** @param {Game} game */
    read(game) {
      const cells = load(game);
      return {
        marks: cells.map((cell) =>
          c.ttt_cell(Math.floor(cell / game.columns), cell % game.columns),
        ),
        names: cells.map(nameOf),
        turn: c.ttt_turn(),
        result: c.ttt_check(),
        winning: cells.filter((cell) => c.page_wins_with(cell)),
        isSmall: c.page_is_small() > 0,
        /** @type {Line[]} */
        lines: range(game.moves.length ? 4 : 0).map((direction) => {
          const [from, to, length, wins] = range(4).map((field) => c.page_streak(direction, field));
          return {
            from,
            to,
            length,
            wins: wins > 0,
            cells: cells.filter((cell) => c.page_in_line(direction, cell)),
          };
        }),
      };
    },

    /** @param {Game} game @param {string} text */
    readCell(game, text) {
      replay({ ...game, moves: [] });
      putText(text);
      const cell = c.page_read_cell();
      return { cell, refusal: REFUSALS[Math.max(-cell, 0)] };
    },

    /** @param {string} text */
    readBoard(text) {
      putText(text);
      const rows = c.page_read_board(0);
      return { rows, columns: c.page_read_board(1), refusal: REFUSALS[Math.max(-rows, 0)] };
    },

    /**
     * @param {Game} game
     * @param {number} level
     * @param {number} seed
     */
    think(game, level, seed) {
      replay(game);
      return c.ttt_think(level, seed);
    },

    /** @param {Game} game */
    hint(game) {
      const cells = load(game);
      return {
        cell: c.page_hint(),
        reason: REASONS[c.page_hint_reason()],
        concerned: cells.filter((cell) => c.page_hint_concerns(cell)),
      };
    },

    /** @param {Game} game */
    rate(game) {
      const cells = load(game);
      c.page_rate();
      return cells.map((cell) => ({
        value: VALUES[c.page_worth(cell, 0)],
        isEstimate: c.page_worth(cell, 1) > 0,
        marks: c.page_worth(cell, 2),
      }));
    },

    /** @param {Game} game */
    review(game) {
      replay(game);
      c.page_review();
      return game.moves.map((_, move) => ({
        before: VALUES[c.page_note(move, 0)],
        after: VALUES[c.page_note(move, 1)],
        better: c.page_note(move, 2),
        isTurningPoint: c.page_note(move, 3) > 0,
      }));
    },
  };
}
