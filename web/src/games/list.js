// The page's list of games. core/games/list.h is the other list.
export { classic } from './classic.js';
export { exact } from './exact.js';
export { five } from './five.js';
export { renju } from './renju.js';
export { ultimate } from './ultimate.js';
export { vanishing } from './vanishing.js';
