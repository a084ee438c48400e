// The computer's characters. Each is a body from art.svg with one of four expressions on it.
import { create } from './dom.js';

/** @typedef {{ level: string, mood: 'waits' | 'thinks' | 'wins' | 'loses' }} Face */

/** @param {Face} face */
export const facePicture = ({ level, mood }) =>
  create(
    'svg',
    { class: 'face', viewBox: '0 0 100 100', 'aria-hidden': true, 'data-mood': mood },
    create('use', { href: `#body-${level}` }),
    create('use', { href: `#mood-${mood}` }),
  );
