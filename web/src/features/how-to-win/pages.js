// The ideas, in order. Each has a diagram, a title, two sentences and a task under its name.

import { renju } from '../../games/renju.js';
import { ultimate } from '../../games/ultimate.js';
import { vanishing } from '../../games/vanishing.js';

/**
 * @import { DiagramName } from '../../board/diagrams.js'
 * @import { Diagram } from '../../games/game.js'
 */

/**
 * @typedef {object} Page
 * @property {'takeWin' | 'block' | 'makeFork' | 'stopFork' | 'bestStart' | 'perfectPlay' | 'openThrees'
 *   | 'fours' | 'doubleThreats' | 'renjuWin' | 'vanishingWin' | 'ultimateWin'} name
 * @property {DiagramName | Diagram} diagram
 * @property {'win' | 'hold' | 'holdToTheEnd' | 'open'} aim  What the engine judges a move by.
 * @property {'forkMade' | 'blockBarred'} [threat]  What to say of the threats that the right move makes.
 * @property {string} position  As in a link.
 */

/** @type {Page[]} */
export const PAGES = [
  { name: 'takeWin', diagram: 'finish', aim: 'win', position: 'moves=a2,a0,b1,b0' },
  { name: 'block', diagram: 'block', aim: 'hold', position: 'moves=a0,b1,c2,c1' },
  {
    name: 'makeFork',
    diagram: 'fork',
    aim: 'win',
    threat: 'forkMade',
    position: 'moves=c0,b0,b1,a2',
  },
  { name: 'stopFork', diagram: 'stopFork', aim: 'hold', position: 'first=o&moves=a2,b1,c0' },
  { name: 'bestStart', diagram: 'firstMove', aim: 'open', position: 'moves=' },
  { name: 'perfectPlay', diagram: 'drawn', aim: 'holdToTheEnd', position: 'first=o&moves=a0' },
  {
    name: 'openThrees',
    diagram: 'openThree',
    aim: 'hold',
    position: 'board=9x9&first=o&moves=d3,d4,e4,e3,f5',
  },
  {
    name: 'fours',
    diagram: 'four',
    aim: 'win',
    position: 'board=9x9&moves=e3,d3,e4,f5,e5,d5',
  },
  {
    name: 'doubleThreats',
    diagram: 'fourAndThree',
    aim: 'win',
    position: 'board=9x9&moves=f2,f1,f3,e3,f4,g4,d5,d3,e5,c6',
  },
  {
    name: 'renjuWin',
    diagram: renju.diagram,
    aim: 'win',
    threat: 'blockBarred',
    position: 'board=renju&moves=h6,k4,h8,j5,i7,g8,g7',
  },
  {
    name: 'vanishingWin',
    diagram: vanishing.diagram,
    aim: 'win',
    position: 'board=vanishing&moves=b2,a1,a0,c2,b1,c0',
  },
  {
    name: 'ultimateWin',
    diagram: ultimate.diagram,
    aim: 'win',
    position:
      'board=ultimate&moves=d7,c4,i3,i2,g8,c6,g0,b0,d0,c1,h4,f5,g6,c0,i0,h2,d8,a8,a7,c3,h0,e0,d1,b5,' +
      'd6,b1,d3,a0,b7,e5,g7,a4,b3,e1,d5,b6',
  },
];
