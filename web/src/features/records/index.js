// Records of games: opened from text or a file, copied, and saved.

import { stepTo } from '../../game/round.js';
import { byId, create, dialogById, fieldById, fill } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openRecord } from './record.js';

/** @import { Act, Draw, Feature, Now, Scene } from '../feature.js' */

const MOST_BYTES = 2 ** 20;

/**
 * Windows may have saved it as UTF-16.
 * @param {Blob} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[`${bytes.subarray(0, 2)}`];
  // What is not UTF-8 is in a name or a comment. One byte for one keeps it within the limit.
  return new TextDecoder(encoding).decode(bytes).replaceAll('\ufffd', '?');
}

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
      fieldById('record').value = await textOf(file);
    } catch {
      return ask(say('fileUnreadable'));
    }
    open(fieldById('record').value);
  }

  byId('open-record').onclick = () => ask('');
  byId('record').oninput = () => fill(byId('record-error'));
  byId('read-record').onclick = () => open(fieldById('record').value);
  byId('choose-file').onclick = () => byId('record-file').click();
  byId('record-file').onchange = async () => {
    await openFile(fieldById('record-file').files?.[0]);
    fieldById('record-file').value = ''; // so that the same file can be chosen again
  };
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
  byId('save-record').onclick = () => {
    const href = URL.createObjectURL(
      new Blob([`${written().sgf}\n`], { type: 'application/x-go-sgf' }),
    );
    create('a', { href, download: 'game.sgf' }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  };

  return (...latest) => {
    [now, scene] = latest;
  };
}

/** @type {Feature} */
export const records = { mount };
