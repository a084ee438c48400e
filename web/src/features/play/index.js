// Play: the player's own match, or a trial: some other position, against the computer.
import { gameAddress, gameAt, HOME } from '../../model/addresses.js';
import { newSeed } from '../../model/seed.js';
import { matchScene, trialScene } from './scene.js';
import { mount } from './view.js';

/**
 * @import { Level, Round } from '../../model/round.js'
 * @typedef {object} Own
 * @property {{ round: Round, showsWin: boolean }} [hintRequest]  It lapses when that round changes.
 * @property {Round} [whyRequest]  So does the question about the computer's move.
 * @property {{ round: Round, level?: Level }} [suggestion]  So does the offer of another level or game.
 */

/** @type {import('../feature.js').Feature<Own>} */
export const play = {
  screen: {
    place: 'play',
    enter: ({ rules, outside }, isOnShow) => (isOnShow ? HOME : gameAddress(rules, outside)),
    claims: () => true,

    open({ rules, isEmbedded }, address) {
      const outside = gameAt(rules, address);
      if (outside && 'cause' in outside) return outside;
      // An embedded game is played again and again, and should not go the same way each time.
      if (outside && isEmbedded) outside.round.seed ||= newSeed();
      return { outside, hintRequest: undefined };
    },
    addressOf: ({ rules, outside }) => ({
      ...gameAddress(rules, outside),
      identity: outside ? `trial ${outside.round.seed}` : 'match',
    }),
    derive: (state, { ask }) =>
      state.outside?.kind === 'trial'
        ? trialScene(state, state.outside, ask)
        : matchScene(state, ask),
  },
  mount,
};
