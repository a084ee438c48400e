// Files that the player chooses, and files that the page gives them.
import { byId, create, fieldById } from './dom.js';

/**
 * As UTF-8, unless a byte-order mark says otherwise.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = reject;
    reader.readAsText(file);
  });

/**
 * @param {string} buttonId
 * @param {string} inputId
 * @param {(file: File) => Promise<void>} handle
 */
export function onFileChosen(buttonId, inputId, handle) {
  const input = fieldById(inputId);
  byId(buttonId).onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    if (file) await handle(file);
    input.value = ''; // so that the same file can be chosen again
  };
}

/** @param {string} name @param {string} type @param {string} text */
export function saveFile(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  create('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
