// A game by link: each player makes one move, and sends the whole game back through any chat.
import { focusBoard } from '../../board/pointing.js';
import { gameAddress, gameAt } from '../../game/addresses.js';
import { isByLink } from '../../game/link.js';
import { inPlay } from '../../game/outside.js';
import { newSeed } from '../../game/seed.js';
import { byId, dialogById, show } from '../../ui/dom.js';
import { linkScene } from './scene.js';
import { invite, recognise } from './series.js';

/**
 * @import { BadLink } from '../../game/link.js'
 * @import { LinkGame } from '../../game/outside.js'
 * @import { Change, Feature, Now } from '../feature.js'
 * @typedef {{ ownLink?: LinkGame }} Own  The game, if its link was made in this very browser.
 */

/** @param {Now} now */
const gameIn = ({ outside }) => /** @type {LinkGame} */ (outside);

/** @param {Now} now @returns {Change} */
export const inviteFriend = (now) => ({
  go: gameAddress(now.engine, invite(inPlay(now).round, now.match.round, newSeed())),
});

/** @type {Feature<Own>} */
export const byLink = {
  screen: {
    place: 'play',
    claims: isByLink,

    open({ engine, recent }, address) {
      const found = /** @type {LinkGame | BadLink} */ (gameAt(engine, address));
      if ('cause' in found) return found;
      const outside = address.memo ? found : recognise(recent, found);
      return { outside, ownLink: outside.round.side === found.round.side ? undefined : outside };
    },
    addressOf: (now) => ({
      ...gameAddress(now.engine, now.outside),
      identity: `link ${gameIn(now).round.seed}`,
    }),
    derive: (now) => linkScene(now, gameIn(now)),
  },

  mount(act) {
    byId('invite').onclick = () => {
      dialogById('sharing').close();
      act(inviteFriend);
      focusBoard();
    };
    return ({ parcel }) => parcel && show({ invitation: !parcel.text });
  },
};
