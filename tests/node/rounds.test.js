// Thousands of random actions by six people in two browsers. After each, no round has vanished,
// every score is what its players have earned, and the two browsers agree on every series.
//
// The oracle knows a person by the first letter of their name, and never by the page's ids. It takes
// its results from the public exports.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { invite, open } from '../../web/src/features/friend/actions.js';
import { reviewInPlay, setFirstRule } from '../../web/src/features/play/actions.js';
import { restart } from '../../web/src/features/players/actions.js';
import { clear, resume } from '../../web/src/features/recent/actions.js';
import { setUp } from '../../web/src/model/changes.js';
import { linesOf } from '../../web/src/model/tree.js';
import { write } from '../support/links.js';
import { seeded } from '../support/random.js';
import { createBrowser, Tab } from '../support/tab.js';
import { loadWasm } from '../support/wasm.js';

const c = await loadWasm();

function resultOf({ rows, columns, run, first, moves }) {
  c.ttt_new(rows, columns, run, first);
  for (const cell of moves) assert.equal(c.ttt_move(Math.floor(cell / columns), cell % columns), 0);
  return c.ttt_check();
}

const wasPlayed = ({ moves, undone, opponent, side, first }) =>
  moves.length + undone.length > (opponent !== 'friend' && side !== first ? 1 : 0);

const describe = ({ rows, columns, first, opponent, seed, moves, undone }) =>
  `${[seed, rows, columns, first, opponent, ...moves, ...undone]},`;

const playersOf = ({ names, opponent, side }) =>
  names.map((name, index) => (opponent !== 'friend' && index + 1 !== side ? opponent : name[0]));

const isBetween = (players, { players: theirs }) => players.every((each) => theirs.includes(each));

/** One browser, and what should be in it. */
class Home {
  browser = createBrowser();
  /** By seed: who played it, and who won it, or "draw". */
  rounds = new Map();
  restarted = new Set();
  backups = [];

  constructor(names, tabCount) {
    this.names = names;
    this.tabs = Array.from({ length: tabCount }, () => new Tab(this.browser));
    this.tabs[0].type(...names.slice(0, 2));
  }

  observe({ state: { match } }) {
    const players = playersOf(match.round);
    const { seed } = match.round;
    assert.deepEqual(this.rounds.get(seed)?.players ?? players, players, 'a round changed hands');
    this.rounds.set(seed, {
      players,
      winner: [undefined, ...players, 'draw'][resultOf(match.round)],
    });
  }

  scoreOf(players) {
    const theirs = [...this.rounds].flatMap(([seed, round]) =>
      isBetween(players, round) && !this.restarted.has(seed) ? round : [],
    );
    return [...players, 'draw'].map(
      (each) => theirs.filter(({ winner }) => winner === each).length,
    );
  }

  /** What is stored adds up to each person's wins, the round on the board aside. */
  checkWins(where) {
    const { people, pairings } = this.browser.read('people');
    const { seed } = this.browser.read('match').round;
    for (const { id, name } of people) {
      const counts = pairings.flatMap(({ between, rounds }) =>
        Object.entries(rounds).map(([key, score]) =>
          key === seed.toString(36) ? 0 : (score[between.indexOf(id)] ?? 0),
        ),
      );
      const won = [...this.rounds].filter(
        ([key, { winner }]) => key !== seed && winner === name[0],
      );
      assert.equal(
        counts.reduce((sum, count) => sum + count, 0),
        won.length,
        `${where}: ${name}`,
      );
    }
  }

  /** Every round in its storage. The one on the board replaces its copy in Recent games. */
  storedRounds() {
    const { round } = this.browser.read('match');
    const listed = this.browser
      .read('recent')
      .games.filter((game) => game.kind !== 'match' || game.round.seed !== round.seed);
    assert.ok(
      listed.filter((game) => resultOf(game.round)).length < 100,
      'the list is too long for this check',
    );
    const others = [...listed, ...this.browser.read('series').series].map((game) => game.round);
    const lines = this.browser
      .read('studies')
      .studies.flatMap((study) =>
        linesOf(study.nodes).map((moves) => ({ ...study.round, moves, undone: [] })),
      );
    return [round, ...others, ...lines].filter(wasPlayed).map(describe);
  }

  backUp(tab) {
    tab.app.refresh();
    this.observe(tab);
    this.backups.push({
      text: writeBackup(tab.state),
      rounds: new Map(this.rounds),
      restarted: [...this.restarted],
    });
  }

  restore(tab, from, { text, rounds, restarted }) {
    for (const seed of restarted) this.restarted.add(seed);
    // With the friend's series, this browser would play both sides.
    const json = JSON.parse(text);
    if (from !== this) json.series.series = [];
    tab.act(restoreFrom, JSON.stringify(json));
    for (const [seed, round] of rounds)
      if (round.winner && !this.rounds.get(seed)?.winner) this.rounds.set(seed, round);
  }
}

/** The links that were sent, and what each series should therefore look like. */
class Post {
  links = ['#board=3x3&moves=b1,a0'];
  /** By seed: the score before each round, and the moves of it that were sent. */
  series = new Map();

  send(tab) {
    tab.app.refresh();
    if (tab.scene.next?.id !== 'send') return;
    const { round } = tab.scene;
    const rounds = this.series.get(round.seed) ?? [{ score: [0, 0, 0] }];
    this.series.set(round.seed, rounds);
    this.links.push(tab.send());
    const { score } = tab.state.series.find((each) => each.round.seed === round.seed);
    const sent = rounds[score[0] + score[1] + score[2]];
    if (round.moves.length >= (sent.moves?.length ?? 0)) sent.moves = round.moves;
    const result = resultOf(round);
    if (result && sent === rounds.at(-1))
      rounds.push({ score: score.map((count, index) => count + (index + 1 === result)) });
  }

  check(homes, where) {
    const held = homes.flatMap((home) => home.browser.read('series').series);
    const seats = held.map(({ round }) => `${round.seed} ${round.side}`);
    assert.equal(new Set(seats).size, seats.length, `${where}: a series forked, or changed sides`);
    for (const { round, score, isSent } of held) {
      const sent = (this.series.get(round.seed) ?? [{ score: [0, 0, 0] }])[
        score[0] + score[1] + score[2]
      ];
      const shared = isSent ? round.moves : round.moves.slice(0, -1);
      assert.deepEqual(
        [score, shared],
        [sent.score, (sent.moves ?? []).slice(0, shared.length)],
        where,
      );
    }
  }
}

function actionsFor(home, tab, world) {
  const { homes, post, random, favoursLinks } = world;
  const pick = (list) => list[random(list.length)];
  const { state, scene, position } = tab;
  const press = (id) => () => tab.press(id);
  const move = () => tab.play(pick(position.legal) ?? 0);
  const boards = [3, 4].map((columns) => ({ rows: 3, columns, run: 3 }));
  const latest = post.links.findLast((link) => link.includes('score='));
  const isWaiting = tab.screen !== 'friend' || !(tab.canMove || scene.next);

  function choosePeople() {
    tab.app.refresh();
    const known = tab.state.roster.people.map(({ name }) => name);
    const names = [
      ...known,
      ...home.names.filter((name) => !known.some((each) => each[0] === name[0])),
    ];
    const x = pick(names);
    const o = pick(names.filter((name) => name !== x));
    const entry = (name) => (known.includes(name) ? name.toLowerCase() : name);
    if (tab.screen === 'play' && !tab.state.outside && tab.state.match.begun)
      for (const seats of [[entry(x)], [undefined, entry(o)]]) {
        tab.type(...seats);
        home.observe(tab);
      }
  }
  function correctName() {
    tab.app.refresh();
    const seat = random(2);
    const name = tab.state.match.round.names[seat];
    if (name) tab.rename(seat, `${name}e`);
  }
  function clearScore() {
    tab.app.refresh();
    const { round } = tab.state.match;
    tab.act(restart, round);
    for (const [seed, each] of home.rounds)
      if (each.winner && isBetween(playersOf(round), each)) home.restarted.add(seed);
  }
  function restore() {
    const from = pick(homes);
    if (from.backups.length > 0) home.restore(tab, from, pick(from.backups));
  }
  function playWithStorageFull() {
    tab.enter('play');
    tab.back();
    home.browser.fullFor = pick([/./, /recent/, /people/, /match/]);
    for (let step = 0; step < 12; step++) {
      if (tab.job) tab.answer();
      else if (tab.scene.next) tab.press('continue');
      else tab.play(pick(tab.position.legal) ?? 0);
      home.observe(tab);
    }
    home.browser.fullFor = undefined;
    const other = home.tabs.find((each) => each !== tab);
    if (other && random(2))
      other.act(setUp, {
        rows: 3,
        columns: 5 - (home.browser.read('match').round.columns === 5),
        run: 3,
      });
    tab.app.refresh();
  }
  const resumeOne = () => {
    const game = pick(state.recent.slice(0, 5).filter(({ kind }) => kind !== 'link'));
    if (game) tab.act(resume, game);
  };

  // Each is [name, weight, action].
  return [
    ['move', favoursLinks ? 240 : 60, move],
    ['answer', 20, () => tab.answer()],
    ['undo', 4, press('undo')],
    ['redo', 3, press('redo')],
    ['continue', favoursLinks ? 100 : 8, press('continue')],
    ['new game', 1, press('new-game')],
    ['board', 1, () => tab.act(setUp, pick(boards))],
    [
      'opponent',
      2,
      () => tab.act(setUp, { opponent: pick(['friend', 'friend', 'easy', 'expert']) }),
    ],
    ['side', 1, () => tab.act(setUp, { side: pick([1, 2]) })],
    ['first', 1, () => tab.act(setFirstRule, pick(['random', 'alternate', 'x', 'o']))],
    ['choose people', 2, choosePeople],
    ['correct a name', 1, correctName],
    ['restart', Number(!random(3)), clearScore],
    ['review', 1, () => tab.act(reviewInPlay)],
    ['try again', 1, () => tab.press('try-again')],
    ['end review', 2, () => tab.back()],
    ['resume', 2, resumeOne],
    ['clear', Number(!random(8)), () => tab.act(clear)],
    ['back up', 1, () => home.backUp(tab)],
    ['restore', 1, restore],
    ['full storage', 1, playWithStorageFull],
    [
      'invite',
      favoursLinks && !latest ? 50 : Number(!random(3)),
      () => tab.act(invite, { rows: 3, columns: 3, run: 3 }),
    ],
    ['send', favoursLinks ? 200 : 14, () => post.send(tab)],
    ['open a series', 1, () => state.series.length && tab.act(open, pick(state.series))],
    [
      'share',
      Number(!random(3)),
      () => post.links.push(write({ kind: 'trial', round: scene.round })),
    ],
    ['open the reply', favoursLinks && isWaiting ? 300 : 0, () => tab.open(latest ?? '')],
    ['open', 3, () => tab.open(pick(post.links.slice(-2)))],
    ['open an old link', 1, () => tab.open(pick(post.links))],
    ['open a cut link', 1, () => tab.open(pick(post.links).slice(0, -1 - random(9)))],
    ['newest', favoursLinks ? 100 : 3, press('newest')],
    ['home', 10, () => tab.back()],
    ['back', 1, () => tab.go(-1)],
    ['forward', 1, () => tab.go(1)],
    ['place', 3, () => tab.enter(pick(['play', 'play', 'play', 'lesson']))],
    ['reload', 3, () => tab.reload()],
    ['hear the other tab', 6, () => tab.app.refresh()],
  ].flatMap(([name, weight, act]) => Array(weight).fill([name, act]));
}

/** Returns how much came of it, to show that the checks had work to do. */
function playAtRandom(context, seed, steps) {
  const random = seeded(seed);
  let time = 1.8e12;
  context.mock.method(Math, 'random', () => random(2 ** 31) / 2 ** 31);
  context.mock.method(Date, 'now', () => time++);
  const homes = [new Home(['Ann', 'Bob', 'Cat'], 2), new Home(['Dan', 'Eve', 'Fay'], 1)];
  const world = { homes, post: new Post(), random, favoursLinks: seed % 3 === 0 };
  let home;
  let tab;
  for (let step = 0; step < steps; step++) {
    if (step % 6 === 0) {
      home = homes[random(2)];
      tab = home.tabs[random(home.tabs.length)];
    }
    const held = home.storedRounds();
    const { outside } = tab.state;
    const inPlay = [home.browser.read('match').round, outside?.round].flatMap(
      (round) => round?.seed ?? [],
    );
    const actions = actionsFor(home, tab, world);
    const [name, act] = actions[random(actions.length)];
    const where = `seed ${seed}, step ${step}, ${name}`;
    act();
    const made = tab.state.played;
    tab.app.refresh();

    // Only these may take moves away: another move after Undo, and Undo before sending.
    const isEdit =
      ['move', 'answer', 'full storage'].includes(name) ||
      (name === 'undo' && outside?.kind === 'link');
    const kept = home.storedRounds();
    const isKept = (round) => kept.some((each) => each.startsWith(round));
    for (const round of name === 'clear' ? [] : held)
      assert.ok(
        isKept(round) || (isEdit && inPlay.includes(Number.parseInt(round, 10))),
        `${where}: ${round} is lost`,
      );
    // A tab can be closed at any time, so a move that was made must be in storage already.
    const viewed = home.browser.read('viewed').games.map(({ round }) => describe(round));
    const isSeen = (round) => viewed.some((each) => each.startsWith(round));
    if (made && wasPlayed(made))
      assert.ok(
        isKept(describe(made)) || (tab.screen === 'study' && isSeen(describe(made))),
        where,
      );

    home.observe(tab);
    home.checkWins(where);
    if (tab.screen === 'play' && !tab.state.outside)
      assert.deepEqual(tab.scene.score, home.scoreOf(playersOf(tab.scene.round)), where);
    world.post.check(homes, where);
  }
  context.mock.restoreAll();
  const counted = homes
    .flatMap(({ rounds }) => [...rounds.values()])
    .filter(({ winner }) => winner);
  return [counted.length, [...world.post.series.values()].flat().length - world.post.series.size];
}

test('after each of 14,400 random actions, every round is kept and every score is earned', (context) => {
  const totals = [0, 0];
  for (let seed = 1; seed <= Number(process.env.SEEDS ?? 18); seed++)
    for (const [index, count] of playAtRandom(context, seed, 800).entries()) totals[index] += count;
  context.diagnostic(`${totals[0]} rounds were counted in a match, and ${totals[1]} by link`);
  assert.ok(totals[0] > 40 && totals[1] > 10);
});
