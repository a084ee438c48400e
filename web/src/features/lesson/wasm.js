// Into wasm: one tap, followed into the module and back. Every number is read from the running module.
import { MARK_LETTERS } from '../../games/marks.js';
import { byId, create, fill } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { TAP_STEPS } from './pages.js';

/**
 * @import { Trace } from '../../engine/engine.js'
 * @import { Position } from '../../engine/rules.js'
 * @import { DrawChapter } from './view.js'
 */

const RESULTS = /** @type {const} */ (['meansPlaying', 'meansXWon', 'meansOWon', 'meansDraw']);

/** Of a big board, only the row that was tapped. @param {Trace} trace @param {Position} position */
function memoryOf({ row, before, after }, { names, columns, isSmall }) {
  const rows = after.flatMap((numbers, at) => {
    if (!isSmall && at !== row) return [];
    const cells = numbers.map((number, column) =>
      create(number === before[at][column] ? 'span' : 'mark', {}, `${number}`),
    );
    return create('span', {}, `${names[at * columns][0]} `, ...cells);
  });
  return create('code', { class: 'numbers', translate: 'no' }, ...rows);
}

/** @type {DrawChapter} */
export function drawWasm({ engine, lesson }, { board: { position, lastMove } }) {
  const { round, page = 0, tapped = lastMove } = lesson;
  const refusal = lesson.tapped === undefined ? '' : lesson.refusal;
  if (tapped === undefined) {
    fill(byId('tap-steps'));
    return { remark: say('wasmTry') };
  }
  const trace = engine.trace(
    refusal ? round : { ...round, moves: round.moves.slice(0, -1) },
    tapped,
  );
  const { row, column, answer, result, address, after } = trace;
  const mark = after[row][column];
  const values = { cell: position.names[tapped], row, column, answer, result, address, mark };
  const steps = [
    [say('tapTitle', values), say('tapText', values)],
    [
      say('callTitle', values),
      say(refusal ? 'callRefused' : 'callText', { answer, cause: refusal && say(refusal) }),
    ],
    [
      say(refusal ? 'memoryKept' : 'memoryTitle'),
      memoryOf(trace, position),
      say('memoryText', values),
    ],
    [say('askTitle'), say('askText', { result, meaning: say(RESULTS[result]) })],
    [say('paintTitle'), say('paintText', { ...values, letter: MARK_LETTERS[mark] || '–' })],
  ];
  fill(
    byId('tap-steps'),
    ...steps.map(([title, ...rest], index) =>
      create(
        'li',
        { class: 'row', 'aria-current': index + 1 === page },
        create(
          'span',
          { class: 'lines' },
          create('strong', {}, `${index + 1}. `, title),
          ' ',
          ...(index < page ? rest : []),
        ),
      ),
    ),
  );
  const [title, ...rest] = steps[page - 1] ?? [];
  const spoken = [title, rest.at(-1)].join('. ');
  return {
    remark: page ? say('stepOf', { step: page, n: TAP_STEPS }) : say('wasmTry'),
    spoken: page ? spoken : '',
  };
}
