// Wires the views together. Each takes the actions, and returns a function that draws a scene.

import { createBoard } from '../board/board.js';
import { isDense } from '../board/overlay.js';
import { createVisit } from '../features/by-link/caption.js';
import { createLesson } from '../features/lesson/view.js';
import { createCoach } from '../features/play/coach.js';
import { createSetup } from '../features/play/view.js';
import { createNames } from '../features/players/names.js';
import { createStats } from '../features/players/stats.js';
import { createPuzzles } from '../features/puzzles/view.js';
import { createRecent } from '../features/recent/view.js';
import { createRecords } from '../features/records/view.js';
import { createReview } from '../features/review/view.js';
import { createSharing } from '../features/share/view.js';
import { translatePage } from '../game/labels.js';
import { wireDialogs } from '../ui/dialogs.js';
import { byId, fill, setClasses, show, whenChanged } from '../ui/dom.js';
import { answerPressesAtOnce } from '../ui/slow-presses.js';
import { listenForGesture } from '../ui/sound.js';
import { guardAgainstStrayPresses } from '../ui/stray-presses.js';
import { say } from '../ui/words.js';
import { createButtons } from './buttons.js';
import { createHeader } from './header.js';
import { markMoment } from './moments.js';
import { createTurn } from './turn.js';

/**
 * @import { Actions } from './actions.js'
 * @import { Scene } from './scene.js'
 */

/** @param {Scene} scene */
function drawLayout({ mode, place, round }) {
  const isReview = mode.kind === 'review';
  const hasPanel = isReview || place === 'learn';
  setClasses(byId('app'), {
    big: isDense(round),
    'with-panel': hasPanel,
    reviewing: isReview,
    learning: place === 'learn',
  });
  show({
    app: true,
    side: !hasPanel,
    'review-panel': isReview,
    lesson: place === 'learn',
  });
}

/** @param {Actions} actions */
export function createPage(actions) {
  guardAgainstStrayPresses();
  answerPressesAtOnce();
  listenForGesture();
  wireDialogs();
  const board = createBoard(actions);
  /** @type {((scene: Scene) => void)[]} */
  const views = [
    whenChanged(
      ({ preferences }) => [preferences.language],
      ({ preferences }) => translatePage(preferences.language),
    ),
    drawLayout,
    createHeader(actions),
    createSetup(actions),
    createVisit(actions),
    createTurn(),
    board.draw,
    createButtons(actions),
    createNames(actions, board.focus),
    createStats(actions),
    createCoach(actions),
    createSharing(actions, board.focus),
    createRecent(actions),
    createPuzzles(actions),
    createReview(actions),
    createRecords(actions),
    ({ isSaved }) => fill(byId('unsaved'), isSaved ? '' : say('cannotSave')),
    createLesson(actions),
    whenChanged(({ round }) => [round.moves], markMoment),
  ];

  // Focus never falls off the page: when its control goes, its like or the board takes it.
  for (const dialog of document.querySelectorAll('dialog')) {
    dialog.addEventListener('close', () => {
      const focused = document.activeElement;
      if (focused === document.body || focused?.closest('dialog:not([open])')) board.focus();
    });
  }

  /** @param {Scene} scene */
  return (scene) => {
    const focused = document.activeElement;
    for (const draw of views) draw(scene);
    if (!focused || (focused.isConnected && !focused.closest('[hidden]'))) return;
    const successor = focused.isConnected ? null : document.getElementById(focused.id);
    (successor ?? board).focus();
  };
}
