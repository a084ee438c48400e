// The choice between today's two puzzles and the ladder.
import { byId, fill, setAttributes, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { openPuzzle } from './attempt.js';
import { drawCard } from './card.js';
import { dailiesOf, dailyFor, firstOpenRung, ladderOf, leftOver } from './collection.js';
import { openLadder } from './ladder.js';
import { localDate } from './progress.js';

/**
 * @import { Act, Draw, State } from '../feature.js'
 * @import { KnownPuzzle } from './collection.js'
 * @import { Own } from './index.js'
 * @import { Details } from './scene.js'
 */

const DATE_CHECK_MS = 5000;
const SIZES = /** @type {const} */ (['quick', 'hard']);

/** @param {State<Own>} state */
function drawBar({ attempt, time }) {
  const { rung, day, size } = attempt.puzzle;
  const isToday = day === localDate(time).day;
  setAttributes(byId('go-today'), { 'aria-current': isToday });
  setAttributes(byId('go-ladder'), { 'aria-current': Boolean(rung) });
  for (const each of SIZES)
    setAttributes(byId(`go-${each}`), { 'aria-current': isToday && each === size });
  show({ 'open-ladder': rung, sizes: !rung });
  fill(byId('open-ladder'), say('rung', { n: rung ?? 0 }));
}

/** @param {Act<Own>} act @returns {Draw<Own, Details>} */
export function mount(act) {
  /** @type {State<Own>} */
  let latest;
  let wasSolution = false;
  /** @param {(state: State<Own>, today: number) => KnownPuzzle | undefined} choose */
  const open = (choose) =>
    act((state) => {
      const puzzle = choose(state, localDate(state.time).day);
      return puzzle && puzzle.key !== state.attempt.puzzle.key
        ? openPuzzle(state, puzzle)
        : undefined;
    });

  byId('go-today').onclick = () =>
    open((state, today) => dailyFor(state.engine, state.progress, today));
  byId('go-yesterday').onclick = () =>
    open((state, today) => leftOver(state.engine, state.progress, today));
  for (const size of SIZES)
    byId(`go-${size}`).onclick = () =>
      open(({ engine }, today) => dailiesOf(engine, today).find((each) => each.size === size));
  byId('open-ladder').onclick = () => openLadder(latest, act);
  byId('go-ladder').onclick = () => {
    if (!latest.attempt.puzzle.rung)
      open((state) => firstOpenRung(state.progress, ladderOf(state.engine)));
    openLadder(latest, act);
  };
  setInterval(() => {
    if (latest && localDate(latest.time).day !== localDate(Date.now()).day) act(() => undefined);
  }, DATE_CHECK_MS);

  return (state, _, own) => {
    latest = state;
    show({ 'puzzle-bar': own, 'puzzle-card': own });
    if (!own) return;
    drawBar(state);
    drawCard(state, own);
    if (own.keyMove && !wasSolution) byId('later').focus();
    wasSolution = Boolean(own.keyMove);
  };
}
