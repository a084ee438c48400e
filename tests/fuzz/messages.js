// Two friends play through a relay that delays and repeats their messages, and in every other game
// mangles them too. Usage: node messages.js -runs=N [-seed=N], or -max_total_time=SECONDS, as libFuzzer.
import assert from 'node:assert/strict';
import { invite, markSent } from '../../web/src/features/friend/actions.js';
import { hear, messageOf } from '../../web/src/features/friend/messages.js';
import { mutate, seeded } from '../support/random.js';
import { createBrowser, newTab, Tab } from '../support/tab.js';

globalThis.RELAY_URL = 'https://relay.example.org/';
const BOARDS = [
  { rows: 3, columns: 3, run: 3 },
  { rows: 3, columns: 3, run: 3 },
  { variant: 'vanishing', rows: 3, columns: 3, run: 3 },
  { variant: 'ultimate', rows: 9, columns: 9, run: 3 },
  { variant: 'renju', rows: 15, columns: 15, run: 5, isFair: true },
];
const SCRAPS = [
  '&',
  '=',
  ',',
  ',b1',
  '-',
  '9',
  '%',
  '\ud800',
  '<b>',
  '&resigned=x',
  '&score=1-0-0',
];
const STEPS = 60;

const said = (tab) => messageOf(tab.state, tab.state.outside);
const standingOf = ({ state: { series } }) =>
  series.map(({ round, score }) => [round.moves, round.resigned, round.inviter, score]);

function friendsOn(board) {
  const [ann, bob] = [newTab(), newTab()];
  ann.act(invite, board);
  ann.press('by-hand');
  bob.open(ann.state.shareRequest.hash);
  ann.act(ann.state.shareRequest.onSent);
  return [ann, bob];
}

/** Makes a move, resigns or starts a rematch. Returns whether there was anything to do. */
function takeTurn(tab, mayResign, random) {
  const { board, tools, next } = tab.scene;
  const canResign = tools.some(({ id, isDisabled }) => id === 'resign' && !isDisabled);
  if (canResign && mayResign && random(8) === 0) tab.press('resign');
  else if (tab.canMove) tab.play(board.legal[random(board.legal.length)]);
  else if (next?.id === 'continue') tab.press('continue');
  else return false;
  return true;
}

function tell(tab, text) {
  const { screen } = tab;
  tab.act(hear, tab.state.series[0].secret, text);
  assert.equal(tab.screen, screen);
}

function fuzz(seed) {
  const random = seeded(seed);
  const isMangled = seed % 2 === 1;
  const tabs = friendsOn(BOARDS[random(BOARDS.length)]);
  const resigner = random(2);
  const posted = [];
  const heard = [0, 0];
  for (let step = 0; step < STEPS; step++) {
    const who = random(2);
    const tab = tabs[who];
    // Two who resign at once and play on have two games, between which the page asks them to choose.
    if (random(2) && takeTurn(tab, isMangled || who === resigner, random)) {
      posted.push(said(tab));
      tab.act(markSent, tab.state.outside);
    } else if (isMangled && posted.length > 0 && random(2)) {
      // Without its checksum, a mangled message gets as far as the rules.
      const text = posted[random(posted.length)].replace(/^#v3=\w+&/, '#');
      tell(tab, mutate(text, SCRAPS, random));
    } else {
      if (random(8) === 0) heard[who] = 0; // a new connection gets all that the relay holds
      while (heard[who] < posted.length) tell(tab, posted[heard[who]++]);
    }
  }

  for (const tab of tabs) {
    for (const text of posted) tell(tab, text);
    const copy = createBrowser();
    for (const [key, text] of tab.browser.items) copy.items.set(key, text);
    assert.deepEqual(standingOf(new Tab(copy)), standingOf(tab), 'what is stored opens again');
  }
  if (isMangled) return;
  assert.deepEqual(...tabs.map(standingOf), 'both see the same game and score');
  const waiting = tabs.flatMap(({ state }) => Object.values(state.waiting ?? {}).filter(Boolean));
  assert.deepEqual(waiting, [], 'nobody is asked to choose between two accounts');
}

const flags = Object.fromEntries(process.argv.slice(2).map((flag) => flag.slice(1).split('=')));
const first = Number(flags.seed ?? Date.now() % 1e9);
const isDone = (runs) => runs >= flags.runs || performance.now() > 1000 * flags.max_total_time;
let runs = 0;
try {
  for (; !isDone(runs); runs++) fuzz(first + runs);
  console.log(`Done ${runs} runs`);
} catch (error) {
  console.error(`To repeat it: node tests/fuzz/messages.js -seed=${first + runs} -runs=1`);
  throw error;
}
