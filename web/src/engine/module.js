// dist/engine.mjs: the engine for other programs. Its types are made from the comments here.

import { later } from '../ui/languages/en.js';
import { addWords, say } from '../ui/words.js';
import { createEngine, MOST_RECORD_BYTES, recordText } from './engine.js';
import { after, bytesOf } from './rules.js';

/**
 * @typedef {'x' | 'o'} Mark
 * @typedef {'x' | 'o' | 'draw'} Result
 * @typedef {'easy' | 'medium' | 'hard' | 'expert'} Level
 */

const engine = await createEngine(await WebAssembly.compile(bytesOf(WHOLE_ENGINE)));
addWords({ en: later });

// By the engine's numbers.
const MARKS = /** @type {const} */ ([null, 'x', 'o']);
const RESULTS = /** @type {const} */ ([null, 'x', 'o', 'draw']);
const MOST_COUNTED = 2 ** 31 - 1;
const LEVELS = ['easy', 'medium', 'hard', 'expert'];

/** A refusal. The game is as it was before the call. */
export class GameError extends Error {
  name = 'GameError';

  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    /** The cause, such as "taken". */
    this.code = code;
  }
}

/** @param {import('./rules.js').Refusal} refusal @param {string} request */
function throwIf(refusal, request) {
  if (refusal) throw new GameError(refusal, `Cannot ${request}: ${say(refusal)}.`);
}

function howBoardsAreWritten() {
  /** @param {boolean} hasSize */
  const examples = (hasSize) =>
    engine
      .games()
      .filter(({ exampleSize }) => Boolean(exampleSize) === hasSize)
      .map(({ name, exampleSize }) => name + exampleSize)
      .join(' or ');
  return `a board is written like ${examples(true)}, or is ${examples(false)}`;
}

/** @param {boolean} isRight @param {string} rule */
function checkType(isRight, rule) {
  if (!isRight) throw new GameError('wrongType', `${rule}.`);
}

/** @param {unknown} text @param {string} name @param {number} [mostBytes] */
function checkText(text, name, mostBytes = 100) {
  checkType(typeof text === 'string', `${name} must be a string`);
  if (new TextEncoder().encode(recordText(`${text}`)).length > mostBytes)
    throw new GameError('tooLong', `${name} may have up to ${mostBytes} bytes.`);
}

/** @param {unknown} value @param {string} name */
const checkCount = (value, name) =>
  checkType(
    Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MOST_COUNTED,
    `${name} must be a whole number from 0 to ${MOST_COUNTED}`,
  );

/** @param {unknown} options @param {...string} names */
const checkOptions = (options, ...names) =>
  checkType(
    Object.prototype.toString.call(options) === '[object Object]' &&
      Object.keys(Object(options)).every((name) => names.includes(name)),
    `The options must be an object with no keys but ${names.join(' and ')}`,
  );

/**
 * A Game has no room for the moves that its rule does not reach, so it is refused for them.
 * @param {import('./engine.js').GameRecord} record
 */
function checkRecord({ fault, line, quote, remarks, unplayedRule, game }) {
  const place = line ? ` at line ${line}, "${quote}"` : '';
  throwIf(fault === 'unreadable' ? 'unreadableRecord' : fault, `read the record${place}`);
  if (!remarks.some(({ word }) => word === 'movesPastEnd')) return;
  const rule = unplayedRule ? `, since the rule "${unplayedRule}" is not played here` : '';
  throwIf('gameOver', `read the record past move ${game.moves.length}${rule}`);
}

/** @param {import('./engine.js').GameRecord} record */
const remarksOn = ({ ruleSource, remarks }) => [
  ...(ruleSource === 'assumed' ? [say('fiveOrMoreAssumed')] : []),
  ...(ruleSource === 'site' ? [say('playOkIsExact')] : []),
  ...remarks.map(({ word, quote }) => say(word, { quote })),
];

/** One game. A cell is named by its row's letter and its column's number, from "a0" at the top left. */
export class Game {
  /** @type {import('./rules.js').Game} */
  #game;
  /** @type {import('./engine.js').RecordNotes} Of the record that it was read from. */
  #notes = {};
  /** @type {string[]} */
  #remarks = [];

  /**
   * @param {string} [board]  Such as "3x3", "15x15", "exact15x15", "renju", "vanishing" or "ultimate".
   * @param {{ run?: number, first?: Mark }} [options]  How many in a row win, and who starts.
   */
  constructor(board = '3x3', options = {}) {
    checkText(board, 'A board');
    checkOptions(options, 'run', 'first');
    const { refusal, usualRun, ...shape } = engine.readBoard(board);
    const request = `make the board "${board}"`;
    if (refusal) throw new GameError('badBoard', `Cannot ${request}: ${howBoardsAreWritten()}.`);
    const { run = usualRun, first = 'x' } = options;
    checkCount(run, 'The run');
    checkText(first, 'The first player');
    this.#game = {
      ...shape,
      run,
      first: MARKS.indexOf(/** @type {Mark} */ (first.toLowerCase())),
      moves: [],
    };
    const cause = engine.replay(this.#game).refusal;
    throwIf(cause === 'badRun' && shape.variant && run !== usualRun ? 'ownRun' : cause, request);
  }

  /**
   * Reads the main line of a game in the clubs' form, Piskvork's, or SGF.
   * @param {string} text  Up to 1 MB.
   * @param {{ index?: number }} [options]  Which game, from 0, if the text holds several.
   */
  static fromRecord(text, options = {}) {
    checkText(text, 'A record', MOST_RECORD_BYTES);
    checkOptions(options, 'index');
    const { index = 0 } = options;
    checkCount(index, 'The index');
    const { count } = engine.listRecords(text, MOST_COUNTED);
    const holds = say('gamesInRecord', { n: count });
    if (count > 0 && index >= count)
      throw new GameError('noMoves', `There is no game at index ${index}. ${holds}`);
    const record = engine.readRecord(text, index);
    checkRecord(record);
    const read = new Game();
    read.#game = record.game;
    read.#notes = { sgf: record.sgf, opening: record.opening };
    read.#remarks = remarksOn(record);
    if (count > 1 && options.index === undefined)
      read.#remarks.push(`${holds} No index was given, so the first was read.`);
    return read;
  }

  /** What `fromRecord` assumed or left out, in sentences. */
  get remarks() {
    return [...this.#remarks];
  }

  /** The player to move, or null once the game is over. @returns {Mark | null} */
  get turn() {
    return MARKS[engine.replay(this.#game).turn];
  }

  /** The cells played, oldest first. */
  get moves() {
    const { names } = engine.read(this.#game);
    return this.#game.moves.map((cell) => names[cell]);
  }

  /** The marks, row by row. @returns {(Mark | null)[][]} */
  get board() {
    const { rows, columns, marks } = engine.read(this.#game);
    return Array.from({ length: rows }, (_, row) =>
      marks.slice(row * columns, (row + 1) * columns).map((mark) => MARKS[mark]),
    );
  }

  /** The cells that the player to move may take. */
  legalMoves() {
    const { legal, names } = engine.read(this.#game);
    return legal.map((cell) => names[cell]);
  }

  /** Puts the mark of the player to move on a cell. @param {string} cell  Such as "b1". */
  move(cell) {
    checkText(cell, 'A cell');
    const read = engine.readCell(this.#game, cell);
    throwIf(read.refusal, `play "${cell}"`);
    this.#game = after(this.#game, read.cell);
  }

  /** Takes the last move back. */
  undo() {
    const { moves } = this.#game;
    throwIf(moves.length > 0 ? '' : 'noMove', 'undo');
    this.#game = { ...this.#game, moves: moves.slice(0, -1) };
  }

  /** @returns {Result | 'playing'} */
  check() {
    return RESULTS[engine.replay(this.#game).result] ?? 'playing';
  }

  /**
   * The cell that a level would take. It is not played.
   * @param {Level} [level]
   * @param {{ seed?: number }} [options]  The same seed gives the same cell. Without one, it is random.
   */
  think(level = 'expert', options = {}) {
    checkText(level, 'A level');
    if (!LEVELS.includes(level.toLowerCase()))
      throw new GameError('badLevel', `The level must be one of ${LEVELS.join(', ')}.`);
    checkOptions(options, 'seed');
    const { seed = Math.floor(Math.random() * 2 ** 32) } = options;
    checkType(Number.isSafeInteger(seed), 'The seed must be a whole number');
    throwIf(this.turn ? '' : 'gameOver', 'think');
    return engine.read(this.#game).names[engine.think(this.#game, level.toLowerCase(), seed)];
  }

  /**
   * The result under best play, or "unknown" if that is not proven within so many positions.
   * @param {{ nodes?: number }} [options]
   * @returns {Result | 'unknown'}
   */
  solve(options = {}) {
    checkOptions(options, 'nodes');
    const { nodes = 1000000 } = options;
    checkCount(nodes, 'The number of nodes');
    return RESULTS[engine.solve(this.#game, nodes)] ?? 'unknown';
  }

  /** @param {'sgf' | 'club'} [form] */
  toRecord(form = 'sgf') {
    checkText(form, 'A form');
    if (form !== 'sgf' && form !== 'club')
      throw new GameError('badForm', 'The form must be sgf or club.');
    // Programs split the clubs' form into cells, so here it has no names, date or result.
    return engine.writeRecord(this.#game, form === 'sgf' ? this.#notes : {})[form];
  }

  /** Another game, in the same position. */
  copy() {
    const copy = new Game();
    copy.#game = this.#game;
    copy.#notes = this.#notes;
    copy.#remarks = this.#remarks;
    return copy;
  }

  /** A picture, such as "X . O" for each row. */
  toString() {
    return this.board
      .map((row) => row.map((mark) => mark?.toUpperCase() ?? '.').join(' '))
      .join('\n');
  }
}
