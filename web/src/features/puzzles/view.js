// The switch between today's two puzzles and the ladder, and the dot that leads here.
import { byId, fill, setAttributes, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { mountCard } from './card.js';
import { dailiesOf, firstOpenRung, ladderOf } from './collection.js';
import { openLadder } from './ladder.js';
import { localDate } from './progress.js';
import { standingOfDay } from './record.js';

/**
 * @import { Act, Draw, Scene, State } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

const DATE_CHECK_MS = 5000;
const SIZES = /** @type {const} */ (['quick', 'hard']);

/** @param {State<Own>} state */
function drawSwitch({ attempt, time }) {
  const { rung, day, size } = attempt.puzzle;
  const isToday = day === localDate(time).day;
  setAttributes(byId('go-ladder'), { 'aria-current': Boolean(rung) });
  for (const each of SIZES)
    setAttributes(byId(`go-${each}`), { 'aria-current': isToday && each === size });
}

/**
 * While today's is unsolved, a dot leads to it: from another place, and then from another puzzle.
 * @param {State<Own>} state
 * @param {boolean} isOnShow
 */
function drawDots(state, isOnShow) {
  const today = localDate(state.time).day;
  const isDue = !standingOfDay(state, today).isSolved;
  const leads = {
    'go-puzzles': !isOnShow,
    'go-quick': isOnShow && state.attempt.puzzle.day !== today,
  };
  for (const [id, isWay] of Object.entries(leads)) {
    setClasses(byId(id), { dotted: isDue && isWay });
    setAttributes(byId(id), { 'aria-description': isDue && isWay ? say('puzzleIsDue') : '' });
  }
}

/** @param {State<Own>} state */
export const pressBeside = ({ scene }) => /** @type {Scene & Details} */ (scene()).beside?.press();

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {State<Own>} */
  let latest;
  let [wasSolution, wasSolved] = [false, false];
  const drawCard = mountCard(act);
  /** @param {(state: State<Own>, today: number) => KnownPuzzle | undefined} choose */
  const open = (choose) =>
    act((state) => {
      const puzzle = choose(state, localDate(state.time).day);
      return puzzle && puzzle.key !== state.attempt.puzzle.key
        ? openPuzzle(state, puzzle)
        : undefined;
    });

  for (const size of SIZES)
    byId(`go-${size}`).onclick = () =>
      open(({ engine }, today) => dailiesOf(engine, today).find((each) => each.size === size));
  byId('go-ladder').onclick = () => {
    if (!latest.attempt.puzzle.rung)
      open((state) => firstOpenRung(state.progress, ladderOf(state.engine)));
    openLadder(latest, act);
  };
  byId('beside').onclick = () => act(pressBeside);
  setInterval(() => {
    if (latest && localDate(latest.time).day !== localDate(Date.now()).day) act(() => undefined);
  }, DATE_CHECK_MS);

  return (state, _, own) => {
    latest = state;
    const beside = !state.isEmbedded && own?.beside;
    show({ 'puzzle-bar': own, 'puzzle-card': own, beside });
    drawDots(state, Boolean(own));
    if (!own) return;
    drawSwitch(state);
    drawCard(state, own);
    if (beside) fill(byId('beside'), beside.label);
    if (own.keyMove && !wasSolution) byId('later').focus();
    // On a short phone, the day that was just earned may lie below the card's edge.
    const isSolved = own.board.ending === 'win';
    if (isSolved && !wasSolved && state.attempt.puzzle.day && !state.notice)
      byId('puzzle-card')
        .querySelector('[aria-current=date]')
        ?.scrollIntoView({ block: 'nearest' });
    [wasSolution, wasSolved] = [Boolean(own.keyMove), isSolved];
  };
}
