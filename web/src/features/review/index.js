// Opens an address in Review.
import { reviewAddress } from '../../model/addresses.js';
import { readLink } from '../../model/link.js';
import { readKeys } from '../../model/link-text.js';
import { isLive } from '../../model/outside.js';
import { complete } from '../feature.js';
import { review } from './index.js';
import { reviewScene } from './scene.js';
import { mount } from './view.js';

complete(review, {
  open({ engine }, { hash }) {
    const played = readLink(engine, hash) ?? { cause: 'cutShort' };
    if ('cause' in played) return played;
    if (isLive(engine, played)) return { cause: 'stillInPlay' };
    const step = readKeys(hash).get('review') ?? '';
    return { reviewing: { played, step: /^\d+$/.test(step) ? Number(step) : undefined } };
  },
  addressOf: ({ engine, reviewing: { played, step } }) => ({
    ...reviewAddress(engine, played, step),
    identity: `review ${played.round.seed} ${played.round.moves}`,
  }),
  derive: reviewScene,
  mount,
});
