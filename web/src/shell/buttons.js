// The buttons round the board, and their keys.
import { byId, dialogById, onPress, setAttributes, show } from '../ui/dom.js';

/**
 * @import { Actions } from './actions.js'
 * @import { Scene } from './scene.js'
 */

/**
 * Which button a key stands for.
 * @param {KeyboardEvent} event
 * @param {boolean} isReview
 */
function shortcutOf(event, isReview) {
  const target = /** @type {Element} */ (event.target);
  if (target.matches('input:not([type])') || event.altKey || document.querySelector('dialog[open]'))
    return;
  const [back, forward] = isReview ? ['earlier', 'later'] : ['undo', 'redo'];
  if (!event.ctrlKey && !event.metaKey) {
    if (isReview && event.key === 'Escape') return 'end-review';
    const hasOwnArrows = target.closest('#grid, input');
    return isReview && !hasOwnArrows
      ? { ArrowLeft: back, ArrowRight: forward }[event.key]
      : undefined;
  }
  // On a layout without Latin letters, the key's place counts.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter === 'z') return event.shiftKey ? forward : back;
  if (letter === 'y') return forward;
}

/** @param {Actions} actions */
export function createButtons(actions) {
  /** @type {Scene} */
  let scene;
  /** @param {number} moves */
  const step = (moves) => actions.showStep(scene.round.moves.length + moves);
  function review() {
    dialogById('menu').close();
    actions.review();
    byId('earlier').focus();
  }
  const presses = {
    continue: actions.nextRound,
    undo: actions.undo,
    redo: actions.redo,
    hint: actions.hint,
    'new-game': actions.newGame,
    newest: actions.openNewest,
    review,
    'review-now': review,
    earlier: () => step(-1),
    later: () => step(1),
    'end-review': actions.endReview,
    'go-home': actions.goHome,
    'my-board': actions.studyOwn,
  };
  for (const [id, press] of Object.entries(presses)) onPress(id, press);

  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event, scene.mode.kind === 'review');
    if (!shortcut) return;
    event.preventDefault();
    byId(shortcut).click();
  });

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    const { round, mode } = scene;
    const isReview = mode.kind === 'review';
    const isOver = scene.position.result > 0;
    const isByLink = mode.kind === 'link';
    const isOwn = mode.kind === 'match';
    const isPuzzle = mode.kind === 'puzzle';
    const isLesson = mode.kind === 'lesson';
    const isFree = isOwn || mode.kind === 'trial'; // to take moves back and ask for hints
    show({
      undo: !isReview,
      redo: isFree || isLesson,
      hint: isPuzzle || (isFree && !isOver),
      review: isByLink || (isFree && isOver),
      'new-game': isOwn || isLesson,
      'go-home': !isOwn && !isPuzzle && !isLesson,
      'my-board': isLesson,
      share: !isReview && !isLesson,
      earlier: isReview,
      later: isReview,
      'end-review': isReview && mode.from.kind !== 'match',
      'review-now': isFree && !isOver,
    });
    const usable = {
      undo: scene.afterUndo ?? scene.replaced,
      redo: scene.afterRedo,
      hint: scene.canMove,
      review: round.moves.length,
      'review-now': round.moves.length,
      earlier: round.moves.length,
      later: round.undone.length,
    };
    for (const [id, isUsable] of Object.entries(usable))
      setAttributes(byId(id), { 'aria-disabled': !isUsable });
  };
}
