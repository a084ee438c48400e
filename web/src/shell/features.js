// Every feature, each named after its folder in features/. The order is that of their buttons and
// their styles. Where two screens claim an address, the later one gets it.
import { analysis } from '../features/analysis/index.js';
import { backup } from '../features/backup/index.js';
import { bot } from '../features/bot/index.js';
import { byLink } from '../features/by-link/index.js';
import { gamePicker } from '../features/game-picker/index.js';
import { howToWin } from '../features/how-to-win/index.js';
import { learn } from '../features/learn/index.js';
import { lesson } from '../features/lesson/index.js';
import { opponents } from '../features/opponents/index.js';
import { play } from '../features/play/index.js';
import { players } from '../features/players/index.js';
import { puzzles } from '../features/puzzles/index.js';
import { recent } from '../features/recent/index.js';
import { records } from '../features/records/index.js';
import { review } from '../features/review/index.js';
import { share } from '../features/share/index.js';

/** @type {Record<string, import('../features/feature.js').Feature<any, any>>} */
export const FEATURES = {
  play,
  'game-picker': gamePicker,
  opponents,
  analysis,
  'by-link': byLink,
  review,
  puzzles,
  learn,
  'how-to-win': howToWin,
  lesson,
  bot,
  share,
  recent,
  records,
  players,
  backup,
};

// app.js opens none that comes later before it is complete.
export const SCREENS = /** @type {import('../features/feature.js').Screen<any>[]} */ (
  Object.values(FEATURES).flatMap(({ screen }) => screen ?? [])
);
