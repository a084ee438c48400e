// The buttons that a scene asks for, and their keys.
import { confirm } from '../ui/dialogs.js';
import { byId, create, fill, icon, setAttributes } from '../ui/dom.js';

/**
 * @import { Button } from '../features/feature.js'
 * @import { App } from './app.js'
 * @import { DrawPart } from './page.js'
 */

/**
 * A key as aria-keyshortcuts would name it, unless the focused control has a use for it.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ target, key, code, ctrlKey, metaKey, shiftKey, altKey }) {
  const control = /** @type {Element} */ (target);
  if (
    altKey ||
    control.matches('input:not([type]), textarea, select') ||
    document.querySelector('dialog[open]')
  )
    return;
  if (!ctrlKey && !metaKey)
    return key !== 'Escape' && control.closest('#grid, input') ? undefined : key;
  // On a layout without Latin letters, the key's place counts.
  const letter = (/^[a-z]$/i.test(key) ? key : code.slice(3)).toUpperCase();
  return `${ctrlKey ? 'Control' : 'Meta'}+${shiftKey ? 'Shift+' : ''}${letter}`;
}

/**
 * Keeps some buttons at the end of an element. One that stays is not moved, so it keeps the focus.
 * @param {string} parent  Its id.
 * @param {string} style  Their class.
 * @param {App} app
 */
function createRow(parent, style, app) {
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();

  /** @param {Button} button */
  function elementFor({
    id,
    label,
    icon: picture,
    keys = '',
    isDisabled,
    isOnce,
    needsGesture,
    question,
  }) {
    const element = elements.get(id) ?? create('button', { id, type: 'button', class: style });
    elements.set(id, element);
    const press = () => app.press(id);
    element.onclick = question ? () => confirm(question, label, press) : press;
    setAttributes(element, {
      'aria-keyshortcuts': keys,
      // Unlike disabled, this lets a button keep the focus.
      'aria-disabled': isDisabled || '',
      'data-once': isOnce || '',
      'data-slow': needsGesture ? '' : true,
    });
    fill(element, picture ? icon(picture) : '', label);
    return element;
  }

  /** @param {(Button | undefined)[]} buttons */
  return (buttons) => {
    const wanted = buttons.filter((button) => button !== undefined).map(elementFor);
    for (const element of elements.values()) if (!wanted.includes(element)) element.remove();
    for (let index = wanted.length - 1; index >= 0; index--)
      if (!wanted[index].isConnected)
        byId(parent).insertBefore(wanted[index], wanted[index + 1] ?? null);
  };
}

/** @param {string} id  Of a button to draw the eye to. */
export function pointTo(id) {
  const button = byId(id);
  button.classList.add('beckoning');
  button.focus();
  setTimeout(() => button.classList.remove('beckoning'), 900);
}

/** @param {App} app @returns {DrawPart} */
export function mountButtons(app) {
  const drawTools = createRow('tools', 'tool', app);
  const drawNext = createRow('foot', 'primary', app);
  const drawOffer = createRow('turn', 'link', app);
  const drawCaption = createRow('caption', 'link', app);
  const drawAdvice = createRow('message-text', 'link', app);
  /** @type {Button[]} */
  let shown = [];
  let escapeGoesBack = false;

  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (shortcut === 'Escape' && escapeGoesBack) app.goBack();
    const tool = shortcut && shown.find(({ keys }) => keys?.split(' ').includes(shortcut));
    if (!tool) return;
    event.preventDefault();
    app.press(tool.id);
  });

  return ({ notice }, { tools, next, offer, caption, advice, back, layout }) => {
    shown = tools;
    // In play, Escape must not leave a round.
    escapeGoesBack = Boolean(back && layout);
    drawTools(tools);
    drawNext([next]);
    drawOffer([offer]);
    drawCaption([caption?.button]);
    drawAdvice([notice ? undefined : advice?.button]);
  };
}
