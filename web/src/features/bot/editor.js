// A plain text area that indents, and that the keyboard can always leave.
const INDENT = '  ';

/** Unlike setting the value, this can be undone. @param {string} text */
const type = (text) => document.execCommand('insertText', false, text);

/** @param {HTMLTextAreaElement} area @param {number} line  From 1. */
export function selectLine(area, line) {
  const lines = area.value.split('\n');
  const end = lines.slice(0, line).join('\n').length;
  area.setSelectionRange(end, end); // the focus scrolls to a caret, but not to a selection
  area.focus();
  area.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
}

/** @param {HTMLTextAreaElement} area @param {() => void} run  For Ctrl+Enter. */
export function wireEditor(area, run) {
  // Someone who only tabs through the page is not held up, and nor is anyone who presses Escape.
  let indents = false;
  area.onpointerup = () => {
    indents = true;
  };
  area.onblur = () => {
    indents = false;
  };
  area.addEventListener('input', () => {
    indents = true;
  });
  area.onkeydown = (event) => {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event;
    const { value, selectionStart: start, selectionEnd: end } = area;
    const lineStart = value.slice(0, start).lastIndexOf('\n') + 1;
    const before = value.slice(lineStart, start);
    if (key === 'Enter' && (ctrlKey || metaKey)) run();
    if (isComposing || ctrlKey || metaKey) return;
    if (key === 'Escape') indents = false;
    if (key === '}' && start === end && before.endsWith(INDENT) && !before.trim())
      area.selectionStart = start - INDENT.length;
    if (key === 'Enter') {
      event.preventDefault();
      type(`\n${before.match(/^\s*/)}${/[{[(]\s*$/.test(before) ? INDENT : ''}`);
    }
    if (key !== 'Tab' || shiftKey || !indents) return;
    event.preventDefault();
    if (start === end) return type(INDENT);
    const lines = value.slice(lineStart, end).replace(/^(?=.)/gm, INDENT);
    area.selectionStart = lineStart;
    type(lines);
    area.selectionStart = lineStart;
  };
}
