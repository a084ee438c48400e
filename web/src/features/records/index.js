// Records of games: opened from text or a file, copied, and saved.

import { recordText } from '../../engine/engine.js';
import { shorten } from '../../game/labels.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, dialogById, fieldById, fill, show } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { phrase, say, verbatim } from '../../ui/words.js';
import { offerGames } from './list.js';
import { openRecord } from './record.js';
import { writeRecord } from './writing.js';

/** @import { Act, Draw, Feature, Now, Scene } from '../feature.js' */

const MOST_BYTES = 2 ** 20;
const LONGEST_SHOWN = 2 ** 15; // a text box takes seconds to lay out a big file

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
  const written = () => writeRecord(now, scene.round);

  /** Returns the problem, if there is one. @param {string} text @param {number} [index] */
  function openGame(text, index) {
    const { change, problem } = openRecord(now, text, index);
    if (problem) return problem;
    closeDialogs();
    act(() => change);
  }

  /** @param {string} text */
  async function open(text) {
    if (new Blob([recordText(text)]).size > MOST_BYTES) return ask(say('recordTooBig'));
    await now.wholeEngine;
    if (offerGames(now.engine, text, (index) => openGame(text, index))) return;
    const problem = openGame(text);
    if (problem) ask(problem);
  }

  /** @param {File | undefined} file */
  async function openFile(file) {
    if (!file) return;
    if (file.size > MOST_BYTES) return ask(say('recordTooBig'));
    const text = await textOf(file).catch(() => undefined);
    if (text === undefined) return ask(say('fileUnreadable'));
    fieldById('record').value = text.length > LONGEST_SHOWN ? '' : text;
    open(text);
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
    const [x, o] = scene.round.names.map((name) => verbatim(shorten(name)));
    fill(byId('record-players'), ...phrase('recordPlayers', { x, o }));
    show({ 'record-players': scene.round.names.every(Boolean) });
  };
}

/** @type {Feature} */
export const records = { mount };
