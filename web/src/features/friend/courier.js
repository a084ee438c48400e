// Decides what to post and when: each change at once, and the latest state again if the relay lacks it.
import { markSent } from './actions.js';
import { hear, messageOf, relayedIn, sourceOf } from './messages.js';
import { createRelay, pauseAfter } from './relay.js';

/**
 * @import { Act, State } from '../feature.js'
 * @import { Own } from './index.js'
 * @import { Series } from './series.js'
 *
 * @typedef {object} Errand  What this tab has done for one series.
 * @property {string} [text]  The message that it last tried to post.
 * @property {number} failures
 * @property {boolean} [isBusy]  While that is under way, and during the pause after a failure.
 * @property {boolean} [isOwed]  Whether the friend has shown themselves to be behind.
 */

/** The relay marks no end to the messages that it repeats, so they get this long to arrive. */
const SETTLING_MS = 1500;

/** @param {Act<Own>} act @returns {(state: State<Own>) => void} */
export function createCourier(act) {
  /** @type {State<Own>} */
  let latest;
  /** @type {Set<string>} The messages that the relay is known to hold. */
  const held = new Set();
  /** @type {Map<string, Errand>} */
  const errands = new Map();
  let [isSettled, settling] = [false, 0];

  /** @param {string} id */
  function errandFor(id) {
    const errand = errands.get(id) ?? { failures: 0 };
    errands.set(id, errand);
    return errand;
  }

  const relay = createRelay({
    onConnection(isOpen) {
      isSettled = false;
      clearTimeout(settling);
      if (isOpen) held.clear();
      if (isOpen) settling = window.setTimeout(settle, SETTLING_MS);
      act(() => ({ isCutOff: !isOpen }));
    },
    onMessage(secret, text, isRepeat) {
      held.add(text);
      const { id, isBehind } = sourceOf(latest, secret, text) ?? {};
      if (id && !(isBehind && isRepeat)) errandFor(id).isOwed = isBehind;
      act(hear, secret, text);
    },
  });

  function settle() {
    isSettled = true;
    for (const errand of errands.values()) if (errand.failures > 0) errand.isBusy = false;
    deliver(latest);
  }

  /** @param {Series} series @param {string} text */
  async function post(series, text) {
    const { id, secret = '' } = series;
    const errand = Object.assign(errandFor(id), { text, isBusy: true, isOwed: false });
    const isTaken = await relay.post(secret, text);
    if (isTaken) held.add(text);
    if (errand.text !== text) return;
    errand.failures = isTaken ? 0 : errand.failures + 1;
    errand.isBusy = !isTaken;
    if (!isTaken)
      setTimeout(() => {
        if (errand.text === text) errand.isBusy = false;
        deliver(latest);
      }, pauseAfter(errand.failures));
    act((state) => ({
      ...(isTaken && markSent(state, series)),
      refused: { ...state.refused, [id]: !isTaken },
    }));
  }

  /** @param {State<Own>} state */
  function deliver(state) {
    latest = state;
    const all = document.hidden ? [] : relayedIn(state);
    const secrets = [...new Set(all.map(({ secret = '' }) => secret))].sort();
    if (relay.listenTo(secrets)) isSettled = false;
    for (const series of all) {
      const [text, errand] = [messageOf(state, series), errandFor(series.id)];
      if (errand.isBusy && errand.text === text) continue;
      const isNew = !series.isSent && errand.text !== text;
      const isLacking = !series.isKnown && !held.has(text) && (isSettled || errand.failures > 0);
      if (isNew || isLacking || (isSettled && errand.isOwed)) post(series, text);
    }
  }

  document.addEventListener('visibilitychange', () => latest && deliver(latest));
  return deliver;
}
