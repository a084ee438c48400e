// A press often makes something new appear under the pointer or the focus. The second half of a
// double click, or a key that is still held, was not meant for it.

const DOUBLE_MS = 400;
const FINGER_SLIP_PX = 16;
const MOUSE_SLIP_PX = 3;
// A second press would flip a switch back, give a puzzle's answer away, or leave a trial.
const ONCE_AT_A_TIME = '[aria-pressed], [data-once]';

/** @param {Event} event */
function controlOf({ target }) {
  const element = /** @type {Element} */ (target);
  return (
    element.closest('[data-as-one]') ??
    element.closest('#grid, button, select, input, label, a') ??
    element
  );
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointer() {
  /** @type {{ event: MouseEvent, control: Element } | undefined} */
  let first;
  let isStray = false;
  let isTouch = false;
  addEventListener(
    'pointerdown',
    ({ pointerType }) => {
      isTouch = pointerType !== 'mouse';
    },
    true,
  );

  // Not every browser counts presses on different things, so time and place tell too.
  /** @param {MouseEvent} event @param {MouseEvent} earlier */
  const follows = (event, earlier) =>
    event.detail > 1 ||
    (event.timeStamp - earlier.timeStamp < DOUBLE_MS &&
      Math.hypot(event.x - earlier.x, event.y - earlier.y) <
        (isTouch ? FINGER_SLIP_PX : MOUSE_SLIP_PX));

  // A tap sends a mousedown too. Refusing it keeps a select shut and the focus where it is.
  addEventListener(
    'mousedown',
    (event) => {
      const control = controlOf(event);
      const isMeant = control === first?.control && !control.matches(ONCE_AT_A_TIME);
      isStray = first !== undefined && !isMeant && follows(event, first.event);
      if (isStray) swallow(event);
      else first = { event, control };
    },
    true,
  );
  addEventListener('click', (event) => isStray && event.detail > 0 && swallow(event), true);
}

function guardKeys() {
  /** @type {EventTarget | null} */
  let pressedOn = null;
  addEventListener(
    'keydown',
    (event) => {
      if (!event.repeat) pressedOn = event.target;
      else if (['Enter', ' '].includes(event.key) && event.target !== pressedOn) swallow(event);
    },
    true,
  );
}

export function guardAgainstStrayPresses() {
  guardPointer();
  guardKeys();
}
