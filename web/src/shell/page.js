// Draws the state: first the parts that every screen has, and then each feature's own.

import { createBoard } from '../board/board.js';
import { diagram } from '../board/diagrams.js';
import { focusBoard } from '../board/pointing.js';
import { isDense } from '../board/underlay.js';
import { addHeadings, wireDialogs } from '../ui/dialogs.js';
import { byId, fill, setAttributes, setStyle, show, whenChanged } from '../ui/dom.js';
import { answerPressesAtOnce } from '../ui/slow-presses.js';
import { listenForGesture } from '../ui/sound.js';
import { guardAgainstStrayPresses } from '../ui/stray-presses.js';
import { translatePage } from '../ui/translate.js';
import { language, say } from '../ui/words.js';
import { mountButtons, pointTo } from './buttons.js';
import { FIRST_FEATURES } from './features.js';
import { mountHeader } from './header.js';
import { mountMoments } from './moments.js';
import { drawAim, drawTurn } from './turn.js';

/**
 * @import { Scene } from '../features/feature.js'
 * @import { App, AppState } from './app.js'
 * @import { Features } from './features.js'
 * @typedef {(state: AppState, scene: Scene) => void} DrawPart
 */

const reshape = whenChanged(
  ({ rows, columns }) => [rows, columns],
  ({ rows, columns }) => setStyle(byId('app'), { '--rows': rows, '--columns': columns }),
);

/** @type {DrawPart} */
function drawLayout(_, { board, layout, score }) {
  const classes = [isDense(board.position) && 'big', score && 'scored', layout ?? 'playing'];
  setAttributes(byId('app'), { class: classes.filter(Boolean).join(' ') });
  reshape(board.position);
  show({ app: true });
}

/**
 * A notice takes the place of any advice.
 * @type {DrawPart}
 */
function drawMessages(state, { advice, caption, back }) {
  const { notice, storageFault } = state;
  const hasMessage = notice ?? advice;
  const isNew = [
    fill(byId('notice'), ...[notice?.(state) ?? []].flat()),
    fill(byId('advice'), ...((!notice && advice?.text) || [])),
  ].includes(true);
  if (isNew && hasMessage) byId('body').scrollTop = 0;
  fill(byId('message-picture'), (!notice && advice?.diagram && diagram(advice.diagram)) || '');
  byId('message').classList.toggle('showing', Boolean(hasMessage));
  fill(byId('caption-text'), ...(caption?.text ?? []));
  fill(byId('unsaved'), storageFault ? say(storageFault) : '');
  show({ warning: storageFault });
  show({ dismiss: hasMessage, caption, back });
}

/** @param {Element | null} element */
const isOutOfReach = (element) =>
  !element || element === document.body || Boolean(element.closest('[hidden], dialog:not([open])'));

/** Into the dialog on top, if one is open. */
function rescueFocus() {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  if (dialog) dialog.querySelector('button')?.focus();
  else focusBoard();
}

/**
 * Moves each template's content to the slot of its name. The slot stays, for later features to fill.
 * @param {string} id  Of the element that holds the templates.
 */
function fillSlots(id) {
  for (const template of byId(id).querySelectorAll('template'))
    document.querySelector(`slot[name=${template.dataset.slot}]`)?.before(template.content);
  byId(id).remove();
  addHeadings();
}

/** @param {App} app @param {Features} features @returns {DrawPart[]} */
const mountFeatures = ({ act, actAtPause }, features) =>
  Object.values(features).map(({ mount, screen }) => {
    const draw = mount?.(act, actAtPause);
    return (state, scene) => draw?.(state, scene, screen === state.screen ? scene : undefined);
  });

/** @param {App} app */
export function createPage(app) {
  fillSlots('first-markup');
  /** @type {Scene} */
  let shown;
  guardAgainstStrayPresses();
  answerPressesAtOnce();
  listenForGesture();
  wireDialogs();
  byId('dismiss').onclick = app.dismiss;
  byId('back').onclick = app.goBack;
  const translate = whenChanged((code) => [code], translatePage);
  // A board that takes no move points to the way on.
  const drawBoard = createBoard(
    (cell) =>
      shown.next && shown.board.legal.length === 0 ? pointTo(shown.next.id) : app.pressCell(cell),
    drawAim,
  );

  /** @type {DrawPart[]} */
  const parts = [
    ({ preferences }) => translate(preferences.language),
    drawLayout,
    mountHeader(app),
    drawTurn,
    ({ notice }, { board }) => drawBoard(notice?.lit ? { ...board, lit: notice.lit } : board),
    mountButtons(app),
    drawMessages,
    mountMoments(),
    ...mountFeatures(app, FIRST_FEATURES),
  ];

  // Focus never falls off the page: when its control goes, its like, its dialog or the board takes it.
  addEventListener('close', () => isOutOfReach(document.activeElement) && rescueFocus(), true);

  /** @param {Features} features */
  function addFeatures(features) {
    fillSlots('later-markup');
    for (const button of document.querySelectorAll('[data-later]'))
      button.removeAttribute('aria-disabled');
    translatePage(language);
    parts.push(...mountFeatures(app, features));
  }

  /** @type {DrawPart} */
  function draw(state, scene) {
    const focused = document.activeElement;
    const hadFocus = !isOutOfReach(focused);
    shown = scene;
    for (const drawPart of parts) drawPart(state, scene);
    if (!hadFocus || !isOutOfReach(document.activeElement)) return;
    const successor = document.getElementById(focused?.id ?? '');
    if (isOutOfReach(successor)) rescueFocus();
    else successor?.focus();
  }
  return { draw, addFeatures };
}
