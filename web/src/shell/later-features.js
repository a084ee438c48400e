// The features that the first mark does not wait for, each under the name of its folder in features/.

import { backup } from '../features/backup/index.js';
import { bot } from '../features/bot/index.js';
import { friend } from '../features/friend/index.js';
import { howToWin } from '../features/how-to-win/index.js';
import { learn } from '../features/learn/index.js';
import { lesson } from '../features/lesson/index.js';
import { puzzles } from '../features/puzzles/index.js';
import { recent } from '../features/recent/index.js';
import { records } from '../features/records/index.js';
import { share } from '../features/share/index.js';
import { study } from '../features/study/index.js';

/** @import { Features } from './features.js' */

/**
 * The order is that of their markup and their styles, so one that has a slot comes before those that
 * fill it.
 * @type {Features}
 */
export const LATER_FEATURES = {
  share,
  recent,
  study,
  friend,
  puzzles,
  learn,
  'how-to-win': howToWin,
  lesson,
  bot,
  records,
  backup,
};
