// The buttons round the board, and their keys.
import { byId, setAttributes, show } from './dom.js';

/**
 * @import { Actions } from '../actions.js'
 * @import { Scene } from '../model/scene.js'
 */

/**
 * Which button a key stands for.
 * @param {KeyboardEvent} event
 */
function shortcutOf(event) {
  const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (
    isTyping ||
    event.altKey ||
    !(event.ctrlKey || event.metaKey) ||
    document.querySelector('dialog[open]')
  )
    return;
  // On a layout without Latin letters, the key's place counts.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
  if (letter === 'z') return event.shiftKey ? 'redo' : 'undo';
  if (letter === 'y') return 'redo';
}

/** @param {Actions} actions */
export function createButtons(actions) {
  /** @type {Scene} */
  let scene;
  /** @param {number} moves */
  const step = (moves) => actions.showStep(scene.round.moves.length + moves);
  const presses = {
    continue: actions.nextRound,
    undo: actions.undo,
    redo: actions.redo,
    hint: actions.hint,
    'new-game': actions.newGame,
    newest: actions.openNewest,
    review() {
      actions.review();
      byId('earlier').focus();
    },
    earlier: () => step(-1),
    later: () => step(1),
    'play-on': actions.playOn,
    'end-review': actions.endReview,
    'go-home': actions.goHome,
  };
  // aria-disabled, unlike disabled, lets a button keep the focus.
  for (const [id, press] of Object.entries(presses)) {
    byId(id).onclick = () => {
      if (byId(id).getAttribute('aria-disabled') !== 'true') press();
    };
  }

  addEventListener('keydown', (event) => {
    const shortcut = shortcutOf(event);
    if (!shortcut) return;
    event.preventDefault();
    byId(
      scene.mode.kind === 'review' ? { undo: 'earlier', redo: 'later' }[shortcut] : shortcut,
    ).click();
  });

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    const { round, mode } = scene;
    const isReview = mode.kind === 'review';
    const isOver = scene.position.result > 0;
    const isByLink = mode.kind === 'link';
    const isOwn = mode.kind === 'match';
    show({
      undo: !isReview,
      redo: !isReview && !isByLink,
      hint: !isReview && !isByLink && !isOver,
      review: !isReview && (isByLink || isOver),
      'new-game': isOwn,
      'go-home': !isReview && !isOwn,
      share: !isReview,
      earlier: isReview,
      later: isReview,
      'end-review': isReview,
      'play-on': !isOver,
    });
    const usable = {
      undo: scene.afterUndo ?? scene.replaced,
      redo: scene.afterRedo,
      hint: scene.canMove,
      review: round.moves.length,
      earlier: round.moves.length,
      later: round.undone.length,
    };
    for (const [id, isUsable] of Object.entries(usable))
      setAttributes(byId(id), { 'aria-disabled': !isUsable });
  };
}
