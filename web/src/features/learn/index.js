// Learn's three doors: How to win, for a player, and How it's coded and Write a bot, for a programmer.
import { byId, setAttributes, show } from '../../ui/dom.js';

/** @type {import('../feature.js').Feature} */
export const learn = {
  mount(act) {
    const doors = Object.entries({ 'go-how-to-win': 'win', 'go-coded': 'code', 'go-bot': 'bot' });
    for (const [id, page] of doors)
      byId(id).onclick = () =>
        byId(id).matches('[aria-current=true]') || act(() => ({ go: { hash: `#learn=${page}` } }));

    return ({ screen }, { layout = '' }) => {
      const open = layout.includes('coding') ? 'bot' : layout.includes('learning') ? 'code' : 'win';
      show({ doors: screen.place === 'learn' });
      for (const [id, page] of doors) setAttributes(byId(id), { 'aria-current': page === open });
    };
  },
};
