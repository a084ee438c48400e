// The features that the first script holds, each under the name of its folder in features/. Of a
// feature in later-features.js it holds at most the entrance.

import { entrance as bot } from '../features/bot/entrance.js';
import { entrance as friend } from '../features/friend/entrance.js';
import { gamePicker } from '../features/game-picker/index.js';
import { entrance as howToWin } from '../features/how-to-win/entrance.js';
import { entrance as lesson } from '../features/lesson/entrance.js';
import { opponents } from '../features/opponents/index.js';
import { play } from '../features/play/index.js';
import { players } from '../features/players/index.js';
import { entrance as puzzles } from '../features/puzzles/entrance.js';
import { entrance as study } from '../features/study/entrance.js';

/** @import { Entrance, Feature } from '../features/feature.js' */

/** @typedef {Record<string, Feature<any, any>>} Features */

/** @type {Features} The order is that of their markup and their styles. */
export const FIRST_FEATURES = { play, 'game-picker': gamePicker, opponents, players };

/**
 * @type {Record<string, Entrance<any>>} Where two claim an address, the one further down gets it.
 */
const ENTRANCES = {
  friend,
  study,
  puzzles,
  'how-to-win': howToWin,
  lesson,
  bot,
};

export const STARTING_FEATURES = { ...FIRST_FEATURES, ...ENTRANCES };
