// A backup to save and to restore.

import { closeDialogs } from '../../ui/dialogs.js';
import { byId, dialogById, fill, show } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { language, say } from '../../ui/words.js';
import { countsOf, KIND, readBackup, restore, writeBackup } from './file.js';
import { AT_RISK, watchPersistence } from './persistence.js';

/**
 * @import { Fields } from '../../model/schema.js'
 * @import { Word } from '../../ui/words.js'
 * @import { Act, Change, Feature, State } from '../feature.js'
 */

/** Several times what any browser stores, even where each letter takes three bytes. */
const MOST_BYTES = 64 * 2 ** 20;

/** @param {Word} cause @returns {Change} */
const refusal = (cause) => ({ notice: () => say('cannotRestore', { cause: say(cause) }) });

/** @param {State} before @param {State & Fields} after */
function newsOf(before, after) {
  if (writeBackup(before) === writeBackup(after)) return say('restoredNothing');
  const had = new Map(countsOf(before));
  const added = countsOf(after).flatMap(([word, count]) => {
    const n = count - (had.get(word) ?? 0);
    return n > 0 ? say(word, { n }) : [];
  });
  if (after.program !== Reflect.get(before, 'program')) added.push(say('botCode'));
  const list = new Intl.ListFormat(language).format(added);
  const news = say(added.length > 0 ? 'restored' : 'restoredChanges', { list });
  const isRestarted = after.roster.restarted.length > before.roster.restarted.length;
  return isRestarted ? `${news} ${say('restoredRestart')}` : news;
}

/** @param {State} state @param {string} text @returns {Change} */
export function restoreFrom(state, text) {
  const backup = readBackup(state, text);
  if (typeof backup === 'string') return refusal(backup);
  const change = restore(state, backup);
  const news = newsOf(state, { ...state, ...change });
  return {
    ...change,
    notice: ({ storageFault }) => (storageFault ? say('restoredUnsaved') : news),
  };
}

/** @param {File} file @param {Act} act */
async function restoreFile(file, act) {
  dialogById('menu').close();
  if (file.size > MOST_BYTES) return act(() => refusal('backupTooBig'));
  const text = await textOf(file).catch(() => undefined);
  act((state) =>
    text === undefined ? { notice: () => say('fileUnreadable') } : restoreFrom(state, text),
  );
}

/**
 * A chat's own browser may drop a download in silence, so the dialog offers the other ways.
 * @param {State} state
 */
function saveBackup(state) {
  const day = new Date(state.time).toLocaleDateString('sv'); // Swedish writes it as 2026-12-31.
  const [name, text] = [`tic-tac-toe-${day}`, writeBackup(state)];
  saveFile(`${name}.json`, 'application/json', text);
  // Chromium's share sheet takes plain text, but not JSON.
  const files = [new File([text], `${name}.txt`, { type: 'text/plain' })];
  /** @param {Word} word */
  const report = (word) => () => fill(byId('backup-news'), say(word));
  byId('send-backup').onclick = () =>
    navigator.share({ files }).catch(({ name }) => name === 'AbortError' || report('notSent')());
  byId('copy-backup').onclick = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(report('backupCopied'), report('notSent'));
  fill(byId('backup-note'), say('backupOffered', { name: `${name}.json` }));
  fill(byId('backup-news'));
  show({ 'send-backup': navigator.canShare?.({ files }) });
  dialogById('backup').showModal();
}

/** @type {Feature} */
export const backup = {
  mount(act) {
    const watch = watchPersistence(act);
    onFileChosen('restore-backup', 'backup-file', (file) => restoreFile(file, act));
    for (const id of ['save-backup', 'rescue', 'keep-safe'])
      byId(id).onclick = () => {
        closeDialogs();
        act((state) => {
          saveBackup(state);
          return { notice: undefined };
        });
      };
    // A backup that was copied as text comes back through the box of Open a record.
    byId('record').addEventListener('paste', (event) => {
      const text = event.clipboardData?.getData('text') ?? '';
      if (!text.includes(KIND)) return;
      event.preventDefault();
      closeDialogs();
      act(restoreFrom, text);
    });

    return (state) => {
      watch(state);
      show({ 'keep-safe': state.notice === AT_RISK, rescue: !state.isEmbedded });
    };
  },
};
