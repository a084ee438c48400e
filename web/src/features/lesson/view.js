// One page at a time, each with a few sentences, something live, and one thing to try.
import {
  button,
  byId,
  create,
  fieldById,
  fill,
  fillPicker,
  onChange,
  onPress,
  setAttributes,
  setClasses,
  show,
} from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { CHAPTERS, study } from './actions.js';
import { ideaIn, openPage, TAP_STEPS, turnPage } from './pages.js';
import { callDrawEarly, drawCheck, drawDraw, drawMove, drawState } from './rules.js';
import { drawThinking, wireTree } from './tree.js';
import { hasTree } from './walks.js';
import { drawWasm } from './wasm.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Act, Draw, State, Scene } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 * @typedef {{ remark: string, spoken?: string, task?: [Word, () => void], stepBack?: (() => void) | false }} Prompt
 *   What has just happened, a button, and in a walk the way back: false at its start.
 * @typedef {(state: State<Own>, scene: Scene<Own> & Details, act: Act<Own>) => Prompt} DrawChapter
 */

const DRAWINGS = {
  state: drawState,
  move: drawMove,
  check: drawCheck,
  draw: drawDraw,
  wasm: drawWasm,
  thinking: drawThinking,
};
/** Where each chapter shows what has just changed. */
const LATEST = {
  state: '#arrays mark',
  move: '.listing mark',
  check: '#checks [aria-current=true]',
  draw: '.listing mark',
  wasm: '#tap-steps [aria-current=true]',
  thinking: '#tree .current',
};

/** @param {Lesson} lesson */
function drawPage(lesson) {
  const { chapter, page = 0, shown = 'js' } = lesson;
  const titles = CHAPTERS.map((each, index) => [each, `${index + 1}. ${say(`${each}Title`)}`]);
  for (const each of CHAPTERS) {
    fill(byId(`go-${each}`), say(`${each}Title`));
    setAttributes(byId(`go-${each}`), { 'aria-current': each === chapter });
  }
  fillPicker('chapter-list', titles, chapter);
  fill(byId('chapter-text'), say(`${chapter}Text`));
  const idea = ideaIn(lesson);
  const name = idea?.code
    ? [`${say('newInC')} `, create('code', { translate: 'no' }, idea.code)]
    : [say('jsFirst')];
  const title = idea && create('strong', {}, ...name);
  fill(
    byId('new-in-c'),
    title ? create('span', { class: 'lines' }, title, ` ${say(idea.text)}`) : '',
  );
  const hasJavaScript = chapter !== 'wasm' && chapter !== 'thinking';
  fieldById(`show-${shown}`).checked = true;
  setAttributes(byId('listings'), { 'data-shown': hasJavaScript ? shown : 'c' });
  setClasses(byId('chapter'), {
    introducing: page === 0,
    explaining: idea && lesson.isIdeaLit && shown === 'c',
  });
  show({
    'code-choice': hasJavaScript,
    'js-listing': hasJavaScript,
    listings: chapter !== 'wasm',
    memory: chapter === 'state',
    checks: chapter === 'check',
    'early-field': chapter === 'draw',
    'tap-steps': chapter === 'wasm',
    starter: chapter === 'wasm' && (page === 0 || page === TAP_STEPS),
  });
}

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {Lesson | undefined} */
  let shown;
  wireTree(act);
  byId('chapters').append(
    ...CHAPTERS.map((each) => button(() => act(openPage, each), { id: `go-${each}` })),
  );
  onChange('chapter-list', (name) =>
    act(openPage, CHAPTERS.find((each) => each === name) ?? 'state'),
  );
  onChange('show-js', () => act(study, { shown: 'js' }));
  onChange('show-c', () => act(study, { shown: 'c' }));
  onChange('early-draw', () => act(callDrawEarly, fieldById('early-draw').checked));
  onPress('next-page', () => act(turnPage, 1));
  if (SOURCE_URL)
    setAttributes(byId('starter-link'), { href: `${SOURCE_URL}web/starter/README.md` });

  return (state, _, scene) => {
    show({ 'chapter-choice': scene, chapter: scene, prompt: scene });
    if (!scene) {
      shown = undefined;
      return;
    }
    const { lesson } = state;
    const { chapter, page = 0 } = lesson;
    const { remark, spoken = '', task, stepBack } = DRAWINGS[chapter](state, scene, act);
    drawPage(lesson);
    fill(byId('remark'), remark);
    fill(byId('step-spoken'), spoken);
    fill(byId('try-this'), task ? say(task[0]) : '');
    byId('try-this').onclick = task?.[1] ?? null;
    byId('step-back').onclick = stepBack || (() => act(turnPage, -1));
    setAttributes(byId('step-back'), { 'aria-disabled': chapter === CHAPTERS[0] && page === 0 });
    const isThinking = chapter === 'thinking';
    const kind = scene.thinking?.step.kind;
    const isWalking = scene.checkStep || (kind && (kind !== 'start' || lesson.questioned));
    const leadsOn = !kind || kind === 'choice';
    setClasses(byId('chapter'), { walking: isWalking });
    setClasses(byId('try-this'), { primary: !leadsOn });
    // Quick presses walk on, but do not run past the choice.
    setAttributes(byId('try-this'), { 'data-once': kind === 'choice' || '' });
    show({
      'try-this': task,
      'next-page': leadsOn,
      'step-over': kind,
      minimax: isThinking && hasTree(scene.board.position),
      afterword: isThinking && (!isWalking || kind === 'choice'),
      'work-done': kind,
    });
    // On a phone, what has just changed may lie below the text.
    const isSamePage =
      chapter === shown?.chapter && (page === (shown.page ?? 0) || chapter === 'wasm');
    const hasChanged = lesson !== shown || scene.thinking?.step.path.length;
    if (!isSamePage) byId('body').scrollTop = 0;
    else if (hasChanged)
      for (const latest of byId('chapter').querySelectorAll(LATEST[chapter]))
        latest.scrollIntoView({ block: 'nearest' });
    shown = lesson;
  };
}
