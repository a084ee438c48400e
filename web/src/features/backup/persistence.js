// Asks the browser to keep what is stored, and offers a backup where it will not.

import { prefer } from '../../model/preferences.js';
import { say } from '../../ui/words.js';

/** @import { Act, State } from '../feature.js' */

const DAY_MS = 86400000;
const DAYS_BETWEEN_REQUESTS = 7;

export const AT_RISK = () => say('mayBeDeleted');

/**
 * Whether the last change added to something that would be a pity to lose.
 * @param {State} before
 * @param {State} state
 */
const hasEarned = (before, state) =>
  Object.entries(state.formats).some(([field, { isWorthKeeping }]) => {
    const value = Reflect.get(state, field);
    return value !== Reflect.get(before, field) && isWorthKeeping?.(value);
  });

/**
 * Firefox asks the player in turn, so this waits for a press that earns something, and then for a week.
 * @param {Act} act
 * @returns {(state: State) => void}
 */
export function watchPersistence(act) {
  /** @type {State | undefined} */
  let before;
  let askedOn = 0;
  let isOwed = false;

  /** @param {number} today */
  async function ask(today) {
    askedOn = today;
    const isKept = await navigator.storage?.persist().catch(() => false);
    act((state) => ({
      ...prefer(state, { persistence: `${today}` }),
      notice: state.notice ?? (isKept ? undefined : AT_RISK),
    }));
  }

  return (state) => {
    const today = Math.floor(state.time / DAY_MS);
    const waited = today - Math.max(askedOn, Number(state.preferences.persistence) || 0);
    const isDue = Math.abs(waited) >= DAYS_BETWEEN_REQUESTS && !state.isEmbedded;
    const isPressed = navigator.userActivation?.isActive;
    isOwed = isDue && (isOwed || Boolean(isPressed && before && hasEarned(before, state)));
    // The offer would push a box out of view while it is typed in.
    if (isOwed && isPressed && !document.activeElement?.matches('textarea')) ask(today);
    before = state;
  };
}
