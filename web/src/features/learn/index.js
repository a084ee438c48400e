// Learn's two doors: How to win, for a player, and How it's coded, for a programmer.
import { byId, setAttributes, show } from '../../ui/dom.js';

/** @type {import('../feature.js').Feature} */
export const learn = {
  mount(act) {
    for (const [id, hash] of [
      ['go-how-to-win', '#learn=win'],
      ['go-coded', '#learn=state'],
    ])
      byId(id).onclick = () =>
        byId(id).matches('[aria-current=true]') || act(() => ({ go: { hash } }));

    return ({ screen }, { layout }) => {
      const isCoded = Boolean(layout?.includes('learning'));
      show({ doors: screen.place === 'learn' });
      setAttributes(byId('go-how-to-win'), { 'aria-current': !isCoded });
      setAttributes(byId('go-coded'), { 'aria-current': isCoded });
    };
  },
};
