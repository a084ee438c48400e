// The chapter's panel: a step, the code, and what came of running it.

import { confirm } from '../../ui/dialogs.js';
import {
  byId,
  fieldById,
  fill,
  fillSelect,
  onChange,
  setAttributes,
  setClasses,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { saveFile } from '../../ui/files.js';
import { language, say } from '../../ui/words.js';
import { selectLine, wireEditor } from './editor.js';
import { isOwnWork, LONGEST_CODE } from './format.js';
import { drawReport, remarkOn } from './report.js';
import { createRunner } from './runner.js';
import { prepareFrame } from './sandbox.js';
import { isReady, replay } from './scene.js';
import { STEPS } from './steps.js';

/**
 * @import { Act, Change, Draw, State } from '../feature.js'
 * @import { Program } from './format.js'
 * @import { TestRun, Own } from './index.js'
 */

/** @param {State<Own>} state @param {Partial<Program>} changes @returns {Change<Own>} */
function edit({ program }, changes) {
  const { code = '' } = changes;
  if (code.length > Math.max(LONGEST_CODE, program.code.length))
    return { notice: () => say('codeTooLong', { n: LONGEST_CODE }) };
  return { program: { ...program, ...changes }, notice: undefined };
}

/** @param {TestRun} testRun */
const isRunning = ({ report }) => Boolean(report && !report.proof && !report.fault);

/** @param {State<Own>} state */
function drawPanel({ engine, program, testRun }) {
  const titles = STEPS.map(({ name }, index) => [`${index}`, `${index + 1}. ${say(name)}`]);
  fillSelect('bot-step', titles, `${program.step}`);
  fill(byId('bot-task'), say(`${STEPS[program.step].name}Text`));
  if (fieldById('bot-code').value !== program.code) fieldById('bot-code').value = program.code;
  fill(byId('bot-remark'), remarkOn(engine, testRun, testRun.code !== program.code));
  fill(byId('run-bot'), say(isRunning(testRun) ? 'stopBot' : 'runBot'));
  fill(byId('printed'), testRun.printed?.join('\n') ?? '');
  show({ printed: testRun.printed?.length, 'bot-line': testRun.report?.fault?.line });
}

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  /** @type {State<Own>} */
  let latest;
  const runner = createRunner(act);

  /** @param {Partial<Program>} changes */
  function replaceCode(changes) {
    const proceed = () => act(edit, changes);
    if (isOwnWork(latest.program.code)) confirm(say('replaceQuestion'), say('replace'), proceed);
    else proceed();
  }

  // On a phone, the board makes way for the code until there is something to see on it.
  /** @param {boolean} writing */
  const setWriting = (writing) => setClasses(byId('bot-chapter'), { writing });

  function runOrStop() {
    setWriting(false);
    if (isRunning(latest.testRun)) runner.stop();
    else runner.run(latest);
  }

  const editor = /** @type {HTMLTextAreaElement} */ (byId('bot-code'));
  wireEditor(editor, runOrStop);
  for (const type of ['click', 'input']) editor.addEventListener(type, () => setWriting(true));
  byId('bot-line').onclick = () => selectLine(editor, latest.testRun.report?.fault?.line ?? 1);
  byId('go-bot').onclick = () =>
    byId('go-bot').matches('[aria-current=true]') || act(() => ({ go: { hash: '#learn=bot' } }));
  byId('bot-code').oninput = () => act(edit, { code: fieldById('bot-code').value });
  onChange('bot-step', (step) => act(edit, { step: Number(step) }));
  byId('bot-example').onclick = () => replaceCode({ code: STEPS[latest.program.step].code });
  byId('reset-bot').onclick = () => replaceCode({ code: STEPS[0].code, step: 0 });
  byId('download-bot').onclick = () => saveFile('bot.js', 'text/javascript', latest.program.code);
  byId('run-bot').onclick = runOrStop;
  const redrawReport = whenChanged(
    (/** @type {TestRun} */ { report }) => [report, language],
    ({ report }) => {
      drawReport(report, (lost) => {
        setWriting(false);
        act(replay, lost);
      });
      if (report?.proof) byId('bot-results').scrollIntoView({ block: 'nearest' });
    },
  );

  return (state, _, own) => {
    latest = state;
    show({ 'bot-chapter': own, 'bot-prompt': own });
    setAttributes(byId('go-bot'), { 'aria-current': Boolean(own) });
    if (!own) {
      setWriting(false);
      return runner.end();
    }
    prepareFrame();
    const { testRun } = state;
    if (!testRun.report) runner.end();
    drawPanel(state);
    redrawReport(testRun);
    if (isReady(testRun) && !testRun.replay && own.board.position.turn === testRun.shown.side)
      runner.ask(testRun.shown);
  };
}
