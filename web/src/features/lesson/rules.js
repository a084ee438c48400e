// The four chapters on the rules: the state, the move, the check and the draw.

import { DRAW } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, fill, range, setAttributes } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { BEFORE_NINTH_MOVE, replacePosition, study, tap } from './actions.js';
import { drawQuote } from './quote.js';
import { checkSteps } from './walks.js';

/** @import { DrawChapter } from './view.js' */

const OFF_THE_BOARD = -1;
/** @type {Record<string, RegExp>} The lines of game_move that decide a tap, by its refusal. */
const DECIDING = {
  offBoard: /OFF_BOARD/,
  gameOver: /GAME_OVER/,
  taken: /TAKEN/,
  '': /game->|ACCEPTED/,
};

/** @param {unknown} isLit @param {string} text */
const litIf = (isLit, text) => (isLit ? create('mark', {}, text) : text);

/** @type {DrawChapter} */
export function drawState(_, { round: { moves }, board: { position, lastMove } }) {
  drawQuote([]);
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
export function drawMove({ lesson: { refusal } }, { board }, act) {
  drawQuote(['game_move'], refusal === undefined ? undefined : DECIDING[refusal]);
  const outcome = refusal
    ? say('refused', { cause: say(refusal) })
    : say(board.position.turn ? 'accepted' : 'lastAccepted');
  return {
    remark: refusal === undefined ? say(board.position.turn ? 'moveTry' : 'stateOver') : outcome,
    task: ['tryOffBoard', () => act(tap, OFF_THE_BOARD)],
  };
}

/** @type {DrawChapter} */
export function drawCheck(
  { lesson: { checked = -1 } },
  { board: { position, lastMove }, checkStep: step },
  act,
) {
  const { lines = [], names, run } = position;
  const steps = checkSteps(position, lastMove);
  const isCounted = step?.counted.includes(step.cell);
  const endsLine = steps[checked + 1]?.line !== step?.line;
  const running = [
    'while',
    isCounted ? 'steps\\+\\+' : 'return steps',
    ...(endsLine ? ['game->run'] : []),
  ];
  drawQuote(['count_equal', 'game_wins_along'], step && new RegExp(running.join('|')));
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

/** @type {DrawChapter} */
export function drawDraw(_, { round, board }, act) {
  const { result, marks } = board.position;
  const isWon = result && result !== DRAW;
  const unwon = result ? /DRAW/ : /IN_PLAY/;
  drawQuote(['game_check'], isWon ? /wins_along|win_for/ : unwon);
  let remark = say(result ? 'isFull' : 'goesOn');
  if (isWon) remark = say(marks.every(Boolean) ? 'wonWhenFull' : 'wonFirst');
  if (round.moves === BEFORE_NINTH_MOVE.moves) remark = say('drawTry');
  return { remark, task: ['ninthMove', () => act(replacePosition, BEFORE_NINTH_MOVE)] };
}
