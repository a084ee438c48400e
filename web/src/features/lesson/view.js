// Learn: one chapter at a time, each with a few sentences, something live, and one thing to try.
import { DRAW } from '../../engine/engine.js';
import { MARK_LETTERS } from '../../game/labels.js';
import { byId, create, fill, range, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { drawQuote } from './quote.js';
import { createTree, stepWord, treeRemark } from './tree.js';
import { BEFORE_NINTH_MOVE, CHAPTERS, hasTree, looksAlong } from './walks.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Word } from '../../ui/words.js'
 * @import { LessonMode } from '../../game/mode.js'
 * @import { Scene } from '../../shell/scene.js'
 * @typedef {{ remark: string, task?: [Word, () => void] }} Prompt  What has just happened, and a button.
 */

const OFF_THE_BOARD = -1;
const LATEST = {
  state: '#arrays mark',
  move: '#code mark',
  check: '#checks [aria-current=true]',
  draw: '#code mark',
  thinking: '#tree > :last-child',
};
/** @type {Record<string, RegExp>} The lines of game_move that decide a tap, by its refusal. */
const DECIDING = {
  offBoard: /OFF_BOARD/,
  gameOver: /GAME_OVER/,
  taken: /TAKEN/,
  '': /game->|ACCEPTED/,
};

/** @param {unknown} isLit @param {string} text */
const litIf = (isLit, text) => (isLit ? create('mark', {}, text) : text);

/** @param {Scene} scene @returns {Prompt} */
function drawState({ round: { rows, columns, moves }, position, lastMove }) {
  const { marks, names, turn, result } = position;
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

/** @param {Scene} scene @param {LessonMode} mode @param {Actions} actions @returns {Prompt} */
function drawMove({ canMove }, { refusal }, actions) {
  drawQuote('game_move', refusal === undefined ? undefined : DECIDING[refusal]);
  const outcome = refusal
    ? say('refused', { cause: say(refusal) })
    : say(canMove ? 'accepted' : 'lastAccepted');
  return {
    remark: refusal === undefined ? say('moveTry') : outcome,
    task: ['tryOffBoard', () => actions.move(OFF_THE_BOARD)],
  };
}

/** @param {Scene} scene @param {LessonMode} mode @param {Actions} actions @returns {Prompt} */
function drawCheck({ round, position, lastMove, look }, { look: step = -1 }, actions) {
  const { lines, names } = position;
  const looks = looksAlong(position, lastMove);
  byId('checks')
    .querySelectorAll('button')
    .forEach((button, index) => {
      const line = lines[index];
      // There is none in a corner's one-cell diagonal, or after a win.
      const lastLook = looks.findLastIndex((each) => each.line === line);
      button.toggleAttribute('hidden', lastLook < 0);
      if (lastLook < 0) return;
      const { direction, cells, length, wins } = line;
      const ends = `${names[cells[0]]}–${names[cells[cells.length - 1]]}`;
      const found = say('found', { line: say(direction), cells: ends, n: length, run: round.run });
      fill(button, wins ? `${found}: ${say('win')}` : found);
      setAttributes(button, { 'aria-current': line === look?.line });
      button.onclick = () => actions.study({ look: lastLook });
    });
  if (looks.length === 0) return { remark: say('noChecks') };
  const values = look && {
    line: say(look.line.direction),
    cell: names[look.cell],
    n: look.counted.length,
  };
  const walked = look
    ? say(look.counted.includes(look.cell) ? 'counts' : 'stops', values)
    : say('checkTry');
  return {
    remark:
      step === looks.length - 1
        ? `${walked} ${say(look?.line.wins ? 'lineFound' : 'noLineFound')}`
        : walked,
    task: ['nextStep', () => actions.study({ look: step + 1 < looks.length ? step + 1 : -1 })],
  };
}

/** @param {Scene} scene @param {LessonMode} _ @param {Actions} actions @returns {Prompt} */
function drawDraw({ round, position: { result, marks } }, _, actions) {
  const isWon = result && result !== DRAW;
  const unwon = result ? /DRAW/ : /IN_PLAY/;
  drawQuote('game_check', isWon ? /wins_along|win_for/ : unwon);
  let remark = say(result ? 'isFull' : 'goesOn');
  if (isWon) remark = say(marks.every(Boolean) ? 'wonWhenFull' : 'wonFirst');
  if (round.moves === BEFORE_NINTH_MOVE.moves) remark = say('drawTry');
  return { remark, task: ['ninthMove', () => actions.studyPosition(BEFORE_NINTH_MOVE)] };
}

/** @param {Actions} actions */
export function createLesson(actions) {
  const drawTree = createTree(actions);
  /** @type {LessonMode | undefined} */
  let shown;

  /** @param {Scene} scene @param {LessonMode} mode @returns {Prompt} */
  function drawThinking(scene, mode) {
    drawQuote('minimax_value');
    drawTree(scene, mode);
    return {
      remark: treeRemark(actions, scene, mode),
      task: [stepWord(scene, mode), actions.stepThrough],
    };
  }
  const drawings = {
    state: drawState,
    move: drawMove,
    check: drawCheck,
    draw: drawDraw,
    thinking: drawThinking,
  };
  for (const chapter of CHAPTERS) {
    byId(`go-${chapter}`).onclick = () => {
      actions.study({ chapter });
      byId('chapter').scrollTop = 0;
    };
  }

  /** @param {Scene} scene */
  return (scene) => {
    const { mode, round } = scene;
    if (mode.kind !== 'lesson') {
      shown = undefined;
      return;
    }
    const { chapter } = mode;
    for (const each of CHAPTERS)
      setAttributes(byId(`go-${each}`), { 'aria-current': each === chapter });
    if (chapter === 'state' || chapter === 'check') drawQuote(undefined);
    const { remark, task } = drawings[chapter](scene, mode, actions);
    fill(byId('chapter-text'), say(`${chapter}Text`));
    fill(byId('remark'), remark);
    fill(byId('try-this'), task ? say(task[0]) : '');
    byId('try-this').onclick = task?.[1] ?? null;
    const isThinking = chapter === 'thinking';
    show({
      'try-this': task,
      memory: chapter === 'state',
      checks: chapter === 'check',
      minimax: isThinking && hasTree(round),
      'big-boards': isThinking,
    });
    // On a phone, what has just changed may lie below the text.
    const latest = byId('chapter').querySelector(LATEST[chapter]);
    const hasChanged = mode !== shown || mode.path.length > 0;
    if (chapter === shown?.chapter && hasChanged)
      latest?.scrollIntoView({ block: isThinking ? 'end' : 'nearest' });
    shown = mode;
  };
}
