// Opens an address in How to win.
import { readKeys } from '../../model/link-text.js';
import { complete } from '../feature.js';
import { openPage, pageAddress } from './actions.js';
import { howToWin, indexIn } from './index.js';
import { PAGES } from './pages.js';
import { pageScene } from './scene.js';
import { mount } from './view.js';

complete(howToWin, {
  open(state, { hash }) {
    const named = indexIn(readKeys(hash));
    const last = PAGES.findIndex(({ name }) => name === state.preferences.idea);
    return openPage(state, named < 0 ? Math.max(last, 0) : named);
  },
  addressOf: ({ practice }) => ({ ...pageAddress(practice.index), identity: 'learn' }),
  derive: pageScene,
  mount,
});
