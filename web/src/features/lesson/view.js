// One chapter at a time, each with a few sentences, something live, and one thing to try.
import { prefer } from '../../model/preferences.js';
import { byId, fill, setAttributes, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { CHAPTERS, study } from './actions.js';
import { drawCheck, drawDraw, drawMove, drawState } from './rules.js';
import { drawThinking, wireTree } from './tree.js';
import { hasTree } from './walks.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Act, Draw, State, Scene } from '../feature.js'
 * @import { Lesson } from './actions.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 * @typedef {{ remark: string, task?: [Word, () => void], stepBack?: (() => void) | false }} Prompt
 *   What has just happened, a button, and in a walk the way back: false at its start.
 * @typedef {(state: State<Own>, scene: Scene<Own> & Details, act: Act<Own>) => Prompt} DrawChapter
 */

const DRAWINGS = {
  state: drawState,
  move: drawMove,
  check: drawCheck,
  draw: drawDraw,
  thinking: drawThinking,
};
/** Where each chapter shows what has just changed. */
const LATEST = {
  state: '#arrays mark',
  move: '#code mark',
  check: '#checks [aria-current=true]',
  draw: '#code mark',
  thinking: '#tree .current',
};

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {Lesson | undefined} */
  let shown;
  wireTree(act);
  for (const chapter of CHAPTERS) {
    byId(`go-${chapter}`).onclick = () => {
      act((state) =>
        shown
          ? { ...study(state, { chapter }), ...prefer(state, { learn: chapter }) }
          : { go: { hash: `#learn=${chapter}` } },
      );
      byId('body').scrollTop = 0;
    };
  }

  return (state, { layout }, scene) => {
    // Another feature may add a chapter to the panel.
    show({ chapters: layout?.includes('learning'), chapter: scene, prompt: scene });
    for (const each of CHAPTERS) {
      const isCurrent = Boolean(scene) && each === state.lesson.chapter;
      setAttributes(byId(`go-${each}`), { 'aria-current': isCurrent });
    }
    if (!scene) {
      shown = undefined;
      return;
    }
    const { lesson } = state;
    const { chapter } = lesson;
    const { remark, task, stepBack } = DRAWINGS[chapter](state, scene, act);
    fill(byId('chapter-text'), say(`${chapter}Text`));
    fill(byId('remark'), remark);
    fill(byId('try-this'), task ? say(task[0]) : '');
    byId('try-this').onclick = task?.[1] ?? null;
    byId('step-back').onclick = stepBack || null;
    setAttributes(byId('step-back'), { 'aria-disabled': !stepBack });
    const isThinking = chapter === 'thinking';
    const kind = scene.thinking?.step.kind;
    const isWalking = scene.checkStep || (kind && (kind !== 'start' || lesson.questioned));
    setClasses(byId('chapter'), { walking: isWalking });
    // Quick presses walk on, but do not run past the choice.
    setAttributes(byId('try-this'), { 'data-once': kind === 'choice' || '' });
    show({
      'try-this': task,
      'step-back': stepBack !== undefined,
      'step-over': kind,
      memory: chapter === 'state',
      checks: chapter === 'check',
      minimax: isThinking && hasTree(scene.board.position),
      afterword: isThinking && (!isWalking || kind === 'choice'),
      'work-done': kind,
    });
    // On a phone, what has just changed may lie below the text.
    const latest = byId('chapter').querySelector(LATEST[chapter]);
    const hasChanged = lesson !== shown || scene.thinking?.step.path.length;
    if (chapter === shown?.chapter && hasChanged) latest?.scrollIntoView({ block: 'nearest' });
    shown = lesson;
  };
}
