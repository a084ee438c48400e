// Guards what is stored: a backup to save and restore, and a request that the browser never drop it.

import { comparable } from '../../model/labels.js';
import { prefer } from '../../model/preferences.js';
import { byId, dialogById } from '../../ui/dom.js';
import { onFileChosen, saveFile, textOf } from '../../ui/files.js';
import { say } from '../../ui/words.js';
import { readBackup, restore, writeBackup } from './file.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Act, Change, Feature, State } from '../feature.js'
 */

const MOST_BYTES = 10 * 2 ** 20;

/** @param {Word} cause @returns {Change} */
const refusal = (cause) => ({ notice: () => say('cannotRestore', { cause: say(cause) }) });

/** @param {State} before @param {State} after @returns {Word} */
function newsOf(before, after) {
  if (writeBackup(before) === writeBackup(after)) return 'restoredNothing';
  /** @param {State} state */
  const namesakes = ({ roster: { people } }) =>
    people.length - new Set(people.map(({ name }) => comparable(name))).size;
  return namesakes(after) > namesakes(before) ? 'restoredNamesakes' : 'restored';
}

/** @param {State} state @param {string} text @returns {Change} */
export function restoreFrom(state, text) {
  const backup = readBackup(state, text);
  if (typeof backup === 'string') return refusal(backup);
  const change = restore(state, backup);
  const news = newsOf(state, { ...state, ...change });
  return { ...change, notice: ({ isSaved }) => say(isSaved ? news : 'restoredUnsaved') };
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
 * Firefox asks the player, so this waits until there is something to lose and they are at play.
 * @param {State} state
 */
const shouldAskToPersist = (state) =>
  state.preferences.persistence === 'unasked' &&
  navigator.userActivation?.isActive &&
  Object.entries(state.formats).some(([field, format]) =>
    format.isWorthKeeping?.(Reflect.get(state, field)),
  );

/** @type {Feature} */
export const backup = {
  mount(act) {
    let mayAsk = false; // never at start-up
    addEventListener(
      'click',
      () => {
        mayAsk = true;
      },
      { capture: true, once: true },
    );
    onFileChosen('restore-backup', 'backup-file', (file) => restoreFile(file, act));
    byId('save-backup').onclick = () => {
      dialogById('menu').close();
      act((state) => {
        const day = new Date(state.time).toLocaleDateString('sv'); // Swedish writes it as 2026-12-31
        saveFile(`tic-tac-toe-${day}.json`, 'application/json', writeBackup(state));
        return { notice: () => say('backupSaved') };
      });
    };

    return (state) => {
      if (!mayAsk || !shouldAskToPersist(state)) return;
      mayAsk = false;
      navigator.storage?.persist().catch(() => {});
      queueMicrotask(() => act(prefer, { persistence: 'asked' }));
    };
  },
};
