// Records of games: opened from text or a file, copied, and saved.

import { MOST_RECORD_BYTES, recordText } from '../../engine/engine.js';
import { resultPhrase, shorten } from '../../model/labels.js';
import { recordOf } from '../../model/recent.js';
import { allMoves } from '../../model/round.js';
import { closeDialogs } from '../../ui/dialogs.js';
import { byId, dialogById, fieldById, fill, show, whenChanged } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { language, phrase, say, sentences, verbatim } from '../../ui/words.js';
import { offerGames } from './list.js';
import { openRecord } from './record.js';
import { writeRecord } from './writing.js';

/**
 * @import { Engine } from '../../engine/engine.js'
 * @import { Round } from '../../model/round.js'
 * @import { Act, Draw, Feature, Scene, State, WithEngine } from '../feature.js'
 */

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
 * The board may not show the result, as when a player resigned.
 * @param {Round} round
 * @param {number} result  By the record, or 0.
 */
function drawTags(round, result) {
  const [x, o] = round.names.map((name) => verbatim(shorten(name)));
  const text = sentences(
    round.names.every(Boolean) && phrase('recordPlayers', { x, o }),
    result > 0 && phrase('recordResult', { result: resultPhrase(round, result) }),
  );
  fill(byId('record-players'), ...text);
  show({ 'record-players': text.length });
}

/**
 * It is not the result of a variation.
 * @param {Engine} engine
 * @param {string} sgf
 * @param {Round} round
 */
function resultIn(engine, sgf, round) {
  const { moves } = engine.readRecord(sgf).game;
  const isMainLine = allMoves(round).every((cell, index) => cell === moves[index]);
  return isMainLine ? engine.listRecords(sgf, 0).games[0].result : 0;
}

/** @param {Act<WithEngine>} act @returns {Draw<WithEngine>} */
function mount(act) {
  /** @type {State<WithEngine>} */
  let state;
  /** @type {Scene} */
  let scene;
  const written = () => writeRecord(state, scene);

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
    const text = await textOf(file).catch(() => undefined);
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

  async function copy() {
    try {
      await navigator.clipboard.writeText(written().club);
      act(() => ({ notice: () => say('recordCopied') }));
    } catch {
      fieldById('record').value = written().club;
      ask(say('recordSelected'));
      fieldById('record').select();
    }
  }
  function save() {
    const name = scene.round.names.filter(Boolean).map(shorten).join(' - ') || 'game';
    saveFile(`${name}.sgf`, 'application/x-go-sgf', `${written().sgf}\n`);
  }
  for (const id of ['copy-record', 'copy-study']) byId(id).onclick = copy;
  for (const id of ['save-record', 'save-study']) byId(id).onclick = save;
  const redrawTags = whenChanged(
    (/** @type {string | undefined} */ sgf) => [
      sgf,
      `${scene.round.names} ${allMoves(scene.round)}`,
      language,
    ],
    (sgf) => drawTags(scene.round, sgf ? resultIn(state.engine, sgf, scene.round) : 0),
  );
  return (...latest) => {
    [state, scene] = latest;
    redrawTags(
      scene.layout?.includes('reviewing') && !scene.tree ? recordOf(state, scene.round) : undefined,
    );
  };
}

/** @type {Feature<WithEngine>} */
export const records = { mount };
