// Keeps the browser's history in step with the screen, so that Back, Forward and a reload work.
//
// A new screen gets a new entry. But if the way here led through that same screen, the page steps
// back to its entry instead, so that going to and fro piles nothing up.

/**
 * @import { Address } from '../model/addresses.js'
 * @import { Tab } from './app.js'
 *
 * @typedef {object} Entry
 * @property {Address} address  Of the screen.
 * @property {Address} [inPlay]  Of the game that Play would lead to from there.
 * @property {string[]} trail  The identities of the screens on the way here, ending with this one.
 *
 * @typedef {Omit<Entry, 'trail'> & { identity: string }} Visit
 */

// Browsers drop history calls that come too fast, and may say nothing, so each is checked later.
const CHECK_MS = 1000;

/** @param {Tab} tab @param {(entry: Omit<Entry, 'trail'>) => void} onArrival */
export function createHistory(tab, onArrival) {
  if (tab.history) return followHistory(tab, tab.history, onArrival);
  const arrive = () => {
    onArrival({ address: { hash: tab.location.hash } });
    return true;
  };
  return { arrive, save() {} };
}

/**
 * @param {Tab} tab
 * @param {History} history
 * @param {(entry: Omit<Entry, 'trail'>) => void} onArrival
 */
function followHistory(tab, history, onArrival) {
  const { location } = tab;
  /** @type {Visit | undefined} */
  let wanted;
  /** @type {string | undefined} The screen whose entry the page is stepping back to. */
  let returningTo;
  let timer = 0;

  /** @returns {Entry | undefined} Nothing, for an address that was typed or followed. */
  const present = () => (history.state?.trail ? history.state : undefined);

  function catchUp(mayStepBack = true) {
    if (!wanted || returningTo) return;
    const { identity, ...shown } = wanted;
    const trail = present()?.trail ?? [identity];
    const stepsBack = trail.length - 1 - trail.lastIndexOf(identity);
    const entry = { ...shown, trail: stepsBack === 0 ? trail : [...trail, identity] };
    if (JSON.stringify(entry) === JSON.stringify(history.state)) return;

    tab.clearTimeout(timer);
    timer = tab.setTimeout(() => {
      const wasIgnored = Boolean(returningTo); // as when the browser has forgotten that entry
      returningTo = undefined;
      catchUp(!wasIgnored);
    }, CHECK_MS);
    const url = location.href.split('#')[0] + shown.address.hash;
    try {
      if (stepsBack === 0) history.replaceState(entry, '', url);
      else if (stepsBack === trail.length || !mayStepBack) history.pushState(entry, '', url);
      else {
        returningTo = identity;
        history.go(-stepsBack);
      }
    } catch {
      // Safari throws where others keep silent.
    }
  }

  /** For the start, and for each popstate event. Returns whether the player led here. */
  function arrive() {
    const isOwnStep = returningTo !== undefined && returningTo === present()?.trail.at(-1);
    returningTo = undefined;
    if (isOwnStep) {
      catchUp();
      return false;
    }
    wanted = undefined;
    onArrival(present() ?? { address: { hash: location.hash } });
    return true;
  }

  return {
    arrive,

    /** @param {Visit} screen */
    save(screen) {
      wanted = screen;
      catchUp();
    },
  };
}
