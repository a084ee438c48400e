// The editor is prism-code-editor. Tab moves on, as it does everywhere else, until Ctrl+M says otherwise.
import 'prism-code-editor/languages/clike';
import 'prism-code-editor/prism/languages/javascript';
import { createEditor } from 'prism-code-editor';
import {
  defaultKeymap,
  editHistory,
  editorCommands,
  setIgnoreTab,
} from 'prism-code-editor/commands';
import { setSelection } from 'prism-code-editor/utils';
import { byId, setAttributes } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/** @param {(code: string) => void} onEdit @param {() => void} run  For Ctrl+Enter. */
export function mountEditor(onEdit, run) {
  setIgnoreTab(true);
  const keymap = { ...defaultKeymap, 'Mod+Enter': () => Boolean(run() ?? true) };
  const options = { language: 'javascript', value: '', wordWrap: true };
  const editor = createEditor(byId('editor'), options, editorCommands(keymap), editHistory());
  const { textarea, lines } = editor;
  setAttributes(textarea, { id: 'bot-code', autocorrect: 'off', 'aria-describedby': 'bot-keys' });
  let isDrawing = false;
  editor.on('update', (code) => isDrawing || onEdit(code));

  return {
    /** @param {string} code @param {number} [faultyLine]  From 1. */
    draw(code, faultyLine) {
      isDrawing = true;
      if (editor.value !== code) editor.setOptions({ value: code });
      isDrawing = false;
      setAttributes(textarea, { 'aria-label': say('yourBot') });
      for (const [number, line] of [...lines].entries())
        line.classList.toggle('faulty', number === faultyLine);
    },

    /** @param {number} line */
    goTo(line) {
      setSelection(editor, editor.value.split('\n').slice(0, line).join('\n').length);
      textarea.focus();
      lines[line]?.scrollIntoView({ block: 'nearest' });
    },
  };
}
