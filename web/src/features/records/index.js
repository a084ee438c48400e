// Records of games: opened from text or a file, copied, and saved.

import { stepTo } from '../../game/round.js';
import { byId, dialogById, fieldById, fill } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { say } from '../../ui/words.js';
import { openRecord } from './record.js';

/** @import { Act, Draw, Feature, Now, Scene } from '../feature.js' */

const MOST_BYTES = 2 ** 20;

/** @param {string} problem */
function ask(problem) {
  for (const other of document.querySelectorAll('dialog'))
    if (other.id !== 'records') other.close();
  if (!dialogById('records').open) dialogById('records').showModal();
  fill(byId('record-error'), problem);
  fieldById('record').focus();
}

/** @param {Act} act @returns {Draw} */
function mount(act) {
  /** @type {Now} */
  let now;
  /** @type {Scene} */
  let scene;
  const written = () => now.engine.writeRecord(stepTo(scene.round, Infinity));

  /** @param {string} text */
  async function open(text) {
    if (new Blob([text]).size > MOST_BYTES) return ask(say('recordTooBig'));
    await now.wholeEngine;
    const { change, problem } = openRecord(now, text);
    if (problem) return ask(problem);
    dialogById('records').close();
    act(() => change);
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return ask(say('recordTooBig'));
    try {
      // What is not UTF-8 is in a name or a comment. One byte for one keeps it within the limit.
      fieldById('record').value = (await textOf(file)).replaceAll('\ufffd', '?');
    } catch {
      return ask(say('fileUnreadable'));
    }
    open(fieldById('record').value);
  }

  byId('open-record').onclick = () => ask('');
  byId('record').oninput = () => fill(byId('record-error'));
  byId('read-record').onclick = () => open(fieldById('record').value);
  onFileChosen('choose-file', 'record-file', openFile);
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    openFile(file);
  });

  byId('copy-record').onclick = async () => {
    try {
      await navigator.clipboard.writeText(written().club);
      act(() => ({ notice: () => say('recordCopied') }));
    } catch {
      fieldById('record').value = written().club;
      ask(say('recordSelected'));
      fieldById('record').select();
    }
  };
  byId('save-record').onclick = () =>
    saveFile('game.sgf', 'application/x-go-sgf', `${written().sgf}\n`);

  return (...latest) => {
    [now, scene] = latest;
  };
}

/** @type {Feature} */
export const records = { mount };
