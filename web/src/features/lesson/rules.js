// The four chapters on the rules: the state, the move, the check and the draw.

import { DRAW } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, fieldById, fill, range, setAttributes } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { BEFORE_NINTH_MOVE, replacePosition, study, tap } from './actions.js';
import { playExhibit } from './exhibit.js';
import { ideaIn } from './pages.js';
import { drawC, drawJavaScript, textOf } from './quote.js';
import { checkSteps, hasTree } from './walks.js';

/**
 * @import { State } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @import { DrawChapter } from './view.js'
 */

const OFF_THE_BOARD = -1;
/** @type {Record<string, RegExp>} The lines that decide a tap, by its refusal. */
const DECIDING = {
  offBoard: /OFF_BOARD|off the board/,
  gameOver: /GAME_OVER|game over/,
  taken: /TAKEN|'taken'/,
  '': /game->|ACCEPTED| = turn|last =|moveCount|accepted/,
};
/** @type {Record<string, string>} The line of the JavaScript that checks each direction. */
const CHECKING = {
  row: 'board\\[row',
  column: 'a\\[column',
  diagonal: '\\[a\\[0',
  antidiagonal: '\\[a\\[2',
};
const EARLY = 8;

/**
 * @param {Lesson} lesson
 * @param {string} javaScript
 * @param {string[]} names  Of the C.
 * @param {RegExp} [deciding]  Picks the lines to light, in both.
 */
function drawBoth(lesson, javaScript, names, deciding) {
  const idea = lesson.isIdeaLit && lesson.checked === undefined ? ideaIn(lesson) : undefined;
  drawJavaScript(javaScript, idea ? undefined : deciding);
  drawC(names, idea?.lines ?? deciding);
}

/** @param {unknown} isLit @param {string} text */
const litIf = (isLit, text) => (isLit ? create('mark', {}, text) : text);

/** @type {DrawChapter} */
export function drawState({ lesson }, { round: { moves }, board: { position, lastMove } }) {
  const changed =
    lastMove === undefined
      ? undefined
      : new RegExp(`${position.names[lastMove][0]}: |board\\[|move_?count`, 'i');
  drawBoth(lesson, textOf(['variables']), ['Mark', 'Game'], changed);
  const { rows, columns, marks, names, turn, result } = position;
  const quote = columns > 5 ? '' : '"';
  /** @param {number} cell */
  const item = (cell) => [
    cell % columns ? `,${quote && ' '}` : `${names[cell][0]} = [`,
    litIf(cell === lastMove, quote + (MARK_LETTERS[marks[cell]] || ' ') + quote),
    (cell + 1) % columns ? '' : ']\n',
  ];
  fill(byId('arrays'), ...range(rows * columns).flatMap(item));
  const values = [
    litIf(moves.length, MARK_LETTERS[turn] || say('nobody')),
    litIf(MARK_LETTERS[result], MARK_LETTERS[result] || say('nobody')),
    litIf(result === DRAW, say(result === DRAW ? 'yes' : 'no')),
    litIf(moves.length, `${moves.length}`),
  ];
  byId('facts')
    .querySelectorAll('dd')
    .forEach((fact, index) => {
      fill(fact, values[index]);
    });
  return { remark: say(result ? 'stateOver' : 'stateTry') };
}

/** @type {DrawChapter} */
export function drawMove({ lesson }, { board }, act) {
  const { refusal } = lesson;
  drawBoth(
    lesson,
    textOf(['move']),
    ['game_move'],
    refusal === undefined ? undefined : DECIDING[refusal],
  );
  const outcome = refusal
    ? say('refused', { cause: say(refusal) })
    : say(board.position.turn ? 'accepted' : 'lastAccepted');
  return {
    remark: refusal === undefined ? say(board.position.turn ? 'moveTry' : 'stateOver') : outcome,
    task: ['tryOffBoard', () => act(tap, OFF_THE_BOARD)],
  };
}

/** @type {DrawChapter} */
export function drawCheck({ lesson }, { board: { position, lastMove }, checkStep: step }, act) {
  const { checked = -1 } = lesson;
  const { lines = [], names, run } = position;
  const steps = checkSteps(position, lastMove);
  const isCounted = step?.counted.includes(step.cell);
  const endsLine = steps[checked + 1]?.line !== step?.line;
  const running = [
    'while',
    isCounted ? 'steps\\+\\+' : 'return steps',
    CHECKING[step?.line.direction ?? 'row'],
    ...(endsLine ? ['game->run'] : []),
  ];
  drawBoth(
    lesson,
    textOf(['hasLine', 'allSame']),
    ['count_equal', 'game_wins_along'],
    step && new RegExp(running.join('|')),
  );
  byId('checks')
    .querySelectorAll('button')
    .forEach((button, index) => {
      const line = lines[index];
      // There is none in a corner's one-cell diagonal, or after a win.
      const lastStep = steps.findLastIndex((each) => each.line === line);
      button.toggleAttribute('hidden', lastStep < 0);
      if (lastStep < 0) return;
      const { direction, cells, length, wins } = line;
      const ends = `${names[cells[0]]}–${names[cells[cells.length - 1]]}`;
      const found = say('found', { line: say(direction), cells: ends, n: length, run });
      const answer = wins ? `${found}: ${say('win')}` : found;
      fill(button, lastStep <= checked ? answer : `${say(direction)}, ${ends}: ?`);
      setAttributes(button, { 'aria-current': line === step?.line });
      button.onclick = () => act(study, { checked: lastStep });
    });
  if (steps.length === 0) return { remark: say('noChecks') };
  const values = step && {
    line: say(step.line.direction),
    cell: names[step.cell],
    n: step.counted.length,
  };
  const walked = step ? say(isCounted ? 'counts' : 'stops', values) : say('checkTry');
  const isDone = checked === steps.length - 1;
  return {
    remark: isDone ? `${walked} ${say(step?.line.wins ? 'lineFound' : 'noLineFound')}` : walked,
    task: [
      isDone ? 'startOver' : 'nextStep',
      () => act(study, { checked: isDone ? -1 : checked + 1 }),
    ],
    stepBack: checked >= 0 && (() => act(study, { checked: checked - 1 })),
  };
}

/**
 * It goes to a game that the early draw gets wrong.
 * @param {State<Own>} state
 * @param {boolean} isDrawEarly
 */
export function callDrawEarly(state, isDrawEarly) {
  const changed = { ...state, ...study(state, { isDrawEarly, shown: 'js' }) };
  return isDrawEarly ? replacePosition(changed, BEFORE_NINTH_MOVE) : study(changed, {});
}

/** @type {DrawChapter} */
export function drawDraw({ lesson }, { round, board }, act) {
  const { result, marks } = board.position;
  const isWon = result && result !== DRAW;
  const limit = lesson.isDrawEarly ? EARLY : 9;
  const isMiscalled =
    hasTree(board.position) && result !== DRAW && playExhibit(round.moves, limit).result === 'draw';
  const inC = isWon ? 'wins_along|win_for' : result ? 'DRAW' : 'IN_PLAY';
  const inJavaScript = isMiscalled || result === DRAW ? "'draw'" : isWon ? 'hasLine' : "'playing'";
  const javaScript = `let drawAfter = ${limit};\n\n${textOf(['check'])}`;
  drawBoth(lesson, javaScript, ['game_check'], new RegExp(`${inC}|${inJavaScript}`));
  fieldById('early-draw').checked = limit === EARLY;
  let remark = say(result ? 'isFull' : 'goesOn');
  if (isWon) remark = say(marks.every(Boolean) ? 'wonWhenFull' : 'wonFirst');
  if (round.moves === BEFORE_NINTH_MOVE.moves) remark = say('drawTry');
  if (isMiscalled) remark = say(isWon ? 'drawnWrongly' : 'drawnEarly');
  return { remark, task: ['ninthMove', () => act(replacePosition, BEFORE_NINTH_MOVE)] };
}
