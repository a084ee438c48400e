// The chapter's panel: a step, the code, and what came of running it.

import { confirm } from '../../ui/dialogs.js';
import {
  byId,
  dialogById,
  fieldById,
  fill,
  fillSelect,
  onChange,
  setClasses,
  show,
  whenChanged,
} from '../../ui/dom.js';
import { saveFile } from '../../ui/files.js';
import { language, say } from '../../ui/words.js';
import { mountEditor } from './editor.js';
import { readBots } from './files.js';
import { isOwnWork, LONGEST_CODE } from './format.js';
import { drawReport, remarkOn } from './report.js';
import { createRunner } from './runner.js';
import { prepareFrame } from './sandbox.js';
import { isReady, isRunning, replay } from './scene.js';
import { STEPS } from './steps.js';
import { mountTournament } from './tournament-view.js';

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

/** A fault is of no line once the code has changed. @param {State<Own>} state */
const faultyLine = ({ program, testRun }) =>
  testRun.code === program.code ? testRun.report?.fault?.line : undefined;

/** @param {State<Own>} state */
function drawPanel(state) {
  const { engine, program, testRun } = state;
  const titles = STEPS.map(({ name }, index) => [`${index}`, `${index + 1}. ${say(name)}`]);
  fillSelect('bot-step', titles, `${program.step}`);
  fill(byId('bot-task'), `${say('isJavaScript')} ${say(`${STEPS[program.step].name}Text`)}`);
  fill(byId('bot-remark'), remarkOn(engine, testRun, testRun.code !== program.code));
  fill(byId('run-bot'), say(isRunning(testRun) ? 'stopBot' : 'runBot'));
  fill(byId('printed'), testRun.printed?.join('\n') ?? '');
  show({ printed: testRun.printed?.length, 'bot-line': faultyLine(state) });
}

/** @param {Act<Own>} act @returns {Draw<Own>} */
export function mount(act) {
  /** @type {State<Own>} */
  let latest;
  /** @type {ReturnType<typeof mountEditor> | undefined} It is made when the screen first shows. */
  let editor;
  let isOnShow = false;
  const runner = createRunner(act);
  const openTournament = mountTournament(act, () => latest.engine);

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

  /** One file goes into the editor, and several into the tournament. @param {File[]} files */
  async function take(files) {
    const { bots, problem = '' } = await readBots(files);
    if (files.length > 1 || dialogById('tournament').open) openTournament(bots, problem);
    else if (bots) replaceCode({ code: bots[0].code });
    else act(() => ({ notice: () => problem }));
  }

  const chooser = fieldById('bot-files');
  chooser.onchange = async () => {
    if (chooser.files?.length) await take([...chooser.files]);
    chooser.value = '';
  };
  for (const id of ['open-bot', 'choose-bots']) byId(id).onclick = () => chooser.click();
  // Elsewhere, a file that is dropped is a record.
  addEventListener(
    'drop',
    (event) => {
      if (!isOnShow || !event.dataTransfer?.files.length) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      take([...event.dataTransfer.files]);
    },
    true,
  );
  byId('open-tournament').onclick = () => openTournament();
  for (const type of ['click', 'input'])
    byId('editor').addEventListener(type, () => setWriting(true));
  byId('bot-line').onclick = () => editor?.goTo(faultyLine(latest) ?? 1);
  onChange('bot-step', (step) => act(edit, { step: Number(step) }));
  byId('bot-example').onclick = () => replaceCode({ code: STEPS[latest.program.step].code });
  byId('download-bot').onclick = () => saveFile('bot.js', 'text/javascript', latest.program.code);
  byId('run-bot').onclick = runOrStop;
  const redrawReport = whenChanged(
    (/** @type {TestRun} */ { report }) => [report, language],
    ({ report }) => {
      drawReport(report, (lost) => act(replay, lost));
      if (report?.proof) byId('bot-results').scrollIntoView({ block: 'nearest' });
    },
  );

  return (state, _, own) => {
    const [hasArrived, before] = [own && !isOnShow, latest?.testRun?.replay];
    [latest, isOnShow] = [state, Boolean(own)];
    show({ 'bot-chapter': own, 'bot-prompt': own });
    if (!own) {
      setWriting(false);
      return runner.end();
    }
    const { testRun, program } = state;
    if (hasArrived || testRun.replay !== before) setWriting(!testRun.report && !testRun.replay);
    prepareFrame();
    editor ??= mountEditor((code) => act(edit, { code }), runOrStop);
    editor.draw(program.code, faultyLine(state));
    drawPanel(state);
    redrawReport(testRun);
    if (isReady(testRun) && !testRun.replay && own.board.position.turn === testRun.shown.side)
      runner.ask(state);
  };
}
