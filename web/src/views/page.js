// Wires the views together. Each takes the actions, and returns a function that draws a scene.
import { createBoard } from './board.js';
import { createButtons } from './buttons.js';
import { createCoach } from './coach.js';
import { show, translatePage } from './dom.js';
import { createLesson } from './lesson.js';
import { createNames } from './names.js';
import { createSettings } from './settings.js';
import { createStats } from './stats.js';
import { drawTurn } from './turn.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

/** @param {Actions} actions */
export function createPage(actions) {
  const board = createBoard(actions);
  const views = [
    translatePage,
    drawTurn,
    board.draw,
    createButtons(actions),
    createSettings(actions),
    createNames(actions),
    createStats(actions),
    createCoach(actions),
    createLesson(board.light),
  ];

  /** @param {Scene} scene */
  return (scene) => {
    const focused = document.activeElement;
    for (const draw of views) draw(scene);
    show({ game: true, language: true });
    // Focus never falls off the page: when its control goes, the board takes it.
    if (focused && (!focused.isConnected || focused.closest('[hidden]'))) board.focus();
  };
}
