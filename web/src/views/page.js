// Wires the views together. Each takes the actions, and returns a function that draws a scene.
import { say } from '../languages/words.js';
import { createBoard } from './board.js';
import { createButtons } from './buttons.js';
import { createCoach } from './coach.js';
import { wireDialogs } from './dialogs.js';
import { byId, fill, setClasses, show, whenChanged } from './dom.js';
import { guardAgainstStrayPresses } from './guard.js';
import { createHeader } from './header.js';
import { translatePage } from './labels.js';
import { createLesson } from './lesson.js';
import { markMoment } from './moments.js';
import { createNames } from './names.js';
import { isDense } from './overlay.js';
import { answerPressesAtOnce } from './pressing.js';
import { createPuzzles } from './puzzles.js';
import { createRecent } from './recent.js';
import { createRecords } from './records.js';
import { createReview } from './review.js';
import { createSetup } from './setup.js';
import { createSharing } from './share.js';
import { listenForGesture } from './sound.js';
import { createStats } from './stats.js';
import { createTurn } from './turn.js';
import { createVisit } from './visit.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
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
