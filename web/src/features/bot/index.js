// Opens Write a bot.
import { O } from '../../engine/engine.js';
import { prefer } from '../../model/preferences.js';
import { complete } from '../feature.js';
import { bot } from './index.js';
import { botScene } from './scene.js';
import { EMPTY_GAME } from './trials.js';
import { mount } from './view.js';

complete(bot, {
  open: (state) => ({
    testRun: { shown: { game: EMPTY_GAME, side: O } },
    ...prefer(state, { learn: 'bot' }),
  }),
  addressOf: () => ({ hash: '#learn=bot', identity: 'learn' }),
  derive: botScene,
  mount,
});
