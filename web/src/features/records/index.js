// Records of games: opened from text or a file, copied, and saved.

import { MOST_RECORD_BYTES, recordText } from '../../engine/engine.js';
import { shorten } from '../../model/labels.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, dialogById, fieldById, fill, show } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { say } from '../../ui/words.js';
import { writeRecord } from '../writing.js';
import { offerGames } from './list.js';
import { openRecord } from './record.js';

/** @import { Act, Draw, Feature, Scene, State, WithEngine } from '../feature.js' */

const LONGEST_SHOWN = 2 ** 15; // a text box takes seconds to lay out a big file

/** @param {string} problem */
function ask(problem) {
  for (const other of document.querySelectorAll('dialog'))
    if (other.id !== 'records') other.close();
  if (!dialogById('records').open) dialogById('records').showModal();
  fill(byId('record-error'), problem);
  fieldById('record').focus();
  // A file of several games stays here, and a record that is pasted must not join it.
  if (!problem) fieldById('record').select();
}

/**
 * A file is UTF-8 unless a byte-order mark says otherwise. Only where that fails is an SGF file's
 * own word taken, since many name the wrong encoding.
 * @param {File} file
 */
async function recordIn(file) {
  const text = await textOf(file);
  const encoding = text.includes('\ufffd') && text.match(/\bCA\s*\[\s*([^\]\s]+)/)?.[1];
  try {
    return encoding
      ? new TextDecoder(encoding, { fatal: true }).decode(await file.arrayBuffer())
      : text;
  } catch {
    return text;
  }
}

/** @param {Act<WithEngine>} act @returns {Draw<WithEngine>} */
function mount(act) {
  /** @type {State<WithEngine>} */
  let state;
  /** @type {Scene['record']} */
  let shown;

  /** Returns the problem, if there is one. @param {string} text @param {number} [index] */
  function openGame(text, index) {
    const { problem } = openRecord(state, text, index);
    if (problem) return problem;
    closeDialogs();
    act((latest) => openRecord(latest, text, index).change);
  }

  /** @param {string} text */
  function open(text) {
    if (new Blob([recordText(text)]).size > MOST_RECORD_BYTES) return ask(say('recordTooBig'));
    if (offerGames(state.engine, text, (index) => openGame(text, index))) return;
    const problem = openGame(text);
    if (problem) ask(problem);
    else fieldById('record').value = '';
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    if (file.size > MOST_RECORD_BYTES) return ask(say('recordTooBig'));
    const text = await recordIn(file).catch(() => undefined);
    if (text === undefined) return ask(say('fileUnreadable'));
    fieldById('record').value = text.length > LONGEST_SHOWN ? '' : text;
    open(text);
  }

  byId('open-record').onclick = () => ask('');
  byId('last-list').onclick = () => dialogById('record-list').showModal();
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
    const club = shown ? writeRecord(state, shown).club : '';
    try {
      await navigator.clipboard.writeText(club);
      fill(byId('copied'), say('recordCopied'));
    } catch {
      fieldById('record').value = club;
      ask(say('recordSelected'));
      fieldById('record').select();
    }
  };
  byId('save-record').onclick = () => {
    if (!shown) return;
    const name = shown.game.names.filter(Boolean).map(shorten).join(' - ') || 'game';
    saveFile(`${name}.sgf`, 'application/x-go-sgf', `${writeRecord(state, shown).sgf}\n`);
  };
  return (latest, { record }) => {
    [state, shown] = [latest, record];
    show({ 'record-choices': record });
  };
}

/** @type {Feature<WithEngine>} */
export const records = { mount };
