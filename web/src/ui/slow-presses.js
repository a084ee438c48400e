// On a slow phone, redrawing a big board or opening a dialog over it takes longer than a tap may
// wait. So a button within `data-slow` is first painted as pressed, and then does its work.
// Not for one that opens the keyboard, the clipboard or a file: Safari wants those within the tap.
// Among slow buttons, `data-instant` marks it.
import { afterPaint } from './dom.js';

export function answerPressesAtOnce() {
  /** @type {HTMLElement | null} */
  let pressed = null;

  function release() {
    const button = pressed;
    pressed = null;
    button?.classList.remove('pressed');
    button?.click();
  }

  /** @param {MouseEvent} event */
  function hold(event) {
    const button = /** @type {Element} */ (event.target).closest('button');
    // A key's click has no count, and nor has the one from release.
    if (event.detail === 0 || !button?.closest('[data-slow]') || button.matches('[data-instant]'))
      return;
    event.stopPropagation();
    pressed = button;
    button.classList.add('pressed');
    afterPaint(release);
  }

  /** @param {MouseEvent} event */
  function hurry(event) {
    if (pressed) event.preventDefault(); // the focus stays where the work puts it
    release();
  }

  addEventListener('click', hold, true);
  // Nothing overtakes a press. A tap sends a mousedown too.
  addEventListener('mousedown', hurry, true);
  addEventListener('keydown', release, true);
}
