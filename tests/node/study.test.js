// A study: its tree, its search, what it stores, and the ways into it and out of it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { openRecord } from '../../web/src/features/records/record.js';
import * as actions from '../../web/src/features/study/actions.js';
import { changeDraft } from '../../web/src/features/study/draft.js';
import { chooseSparring } from '../../web/src/features/study/retry.js';
import { chooseRule } from '../../web/src/features/study/rule.js';
import { thinkLonger } from '../../web/src/features/study/search.js';
import { toggleWin } from '../../web/src/features/study/verdict-view.js';
import { writeRecord } from '../../web/src/features/writing.js';
import { studyAddress } from '../../web/src/model/addresses.js';
import * as trees from '../../web/src/model/tree.js';
import { plainText } from '../../web/src/ui/words.js';
import { engine } from '../support/engine.js';
import { linkTo } from '../support/links.js';
import { seeded } from '../support/random.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab } from '../support/tab.js';

function analysing(hash, browser) {
  const tab = new Tab(browser);
  tab.open(hash);
  assert.equal(tab.screen, 'study');
  return tab;
}

const sgfOf = (tab) => writeRecord(tab.state, tab.scene.record).sgf;
const movesOf = (tab) => sgfOf(tab).replace(/^.*?(?=\(?;[BW]\[)/, '');
const clubOf = (tab) => writeRecord(tab.state, tab.scene.record).club;
const openText = (tab, text) => tab.act((now) => openRecord(now, text).change);
const back = (tab, count) => Array.from({ length: count }, () => tab.press('earlier'));

test('where no game was played, a variation can take the place of the main line, or go', () => {
  const tab = analysing('#analysis&board=3x3');
  tab.play(4, 0, 8);
  back(tab, 2);
  tab.play(1, 0);
  assert.equal(movesOf(tab), ';B[bb](;W[aa];B[cc])(;W[ba];B[aa]))');
  back(tab, 1);
  tab.act(actions.showSibling, -1);
  assert.deepEqual([tab.scene.round.moves, tab.scene.round.undone], [[4, 0], [8]]);
  tab.act(actions.showSibling, 1);
  tab.act(actions.makeMainLine);
  assert.equal(movesOf(tab), ';B[bb](;W[ba];B[aa])(;W[aa];B[cc]))');
  tab.act(actions.deleteMove);
  assert.equal(movesOf(tab), ';B[bb];W[aa];B[cc])');
  assert.deepEqual([tab.scene.round.moves, tab.state.match.round.moves], [[4], []]);
});

const RESIGNED =
  '[Black "Ann"]\n[White "Bob"]\n[Result "1-0"]\n\n1. h8 h9 2. i8 i9 3. j8 k8 4. g8 f8 5. i7 a1 6. j6';

test('what is tried after the last move is a variation, and the record stays as it was', () => {
  const tab = new Tab();
  openText(tab, RESIGNED);
  const club = clubOf(tab);
  tab.act(actions.showPlayed, 11);
  tab.play(0, 1);
  assert.equal(plainText(tab.scene.status.headline), "A variation. It is O's Turn");
  assert.deepEqual([tab.scene.verdict, clubOf(tab)], [undefined, club]);
  assert.match(sgfOf(tab), /RE\[B\+/);
  assert.equal(engine.readRecord(sgfOf(tab)).game.moves.length, 11);
  for (const action of [
    actions.makeMainLine,
    actions.deleteMove,
    actions.deleteMove,
    actions.deleteMove,
  ])
    tab.act(action);
  assert.deepEqual([tab.scene.record.nodes.length, clubOf(tab)], [12, club]);
});

test('moves that were tried during a game are a variation once it has gone on', () => {
  for (const reopen of [(tab) => tab.act(actions.analyseGame), (tab, hash) => tab.open(hash)]) {
    const tab = newTab();
    tab.play(0, 3);
    tab.act(actions.analyseGame);
    tab.play(8, 7);
    const { hash } = tab;
    tab.back();
    tab.play(1, 4, 2);
    reopen(tab, hash);
    assert.equal(movesOf(tab), ';B[aa];W[ab](;B[ba];W[bb];B[ca])(;B[cc];W[bc]))');
  }
});

test('a new study has the line, but no names and no result', () => {
  const tab = new Tab();
  openText(tab, RESIGNED);
  tab.act(actions.showPlayed, 2);
  tab.play(0);
  tab.act(actions.studyLine);
  tab.reload();
  assert.equal(movesOf(tab), ';B[hh];W[hg];B[aa])');
  assert.doesNotMatch(sgfOf(tab), /Ann|RE\[|DT\[/);
  assert.equal(tab.state.studies.length, 2);
});

test('whatever is tried on a game, the record that comes back is the game that was played', () => {
  const random = seeded(39);
  const pick = (list) => list[random(list.length)];
  const steps = [
    (tab) => tab.play(pick(tab.scene.board.legal) ?? 0),
    (tab) => tab.play(pick(tab.scene.board.legal) ?? 0),
    (tab) => tab.press(pick(['earlier', 'later'])),
    (tab) => tab.act(actions.showPlayed, pick([random(9), 99])),
    (tab) => tab.act(actions.showSibling, pick([1, -1])),
    (tab) => tab.act(pick([actions.makeMainLine, actions.deleteMove])),
    (tab) => tab.act(actions.comment, pick(['', 'h8 ] wins'])),
    (tab) => tab.reload(),
    (tab) => tab.open(tab.hash),
    (tab) => {
      tab.press('try-again');
      tab.play(pick(tab.scene.board.legal) ?? 0);
      tab.back();
    },
    (tab) => openText(tab, sgfOf(tab)),
  ];
  for (let trial = 0; trial < 30; trial++) {
    const board = pick([
      { rows: 3, columns: 3, run: 3 },
      { rows: 9, columns: 9, run: 5 },
    ]);
    const game = { ...board, first: 1, moves: [] };
    for (let left = 1 + random(12); left > 0 && engine.replay(game).turn; left--)
      game.moves.push(pick(engine.read(game).legal));
    const text = engine.writeRecord(game, { names: ['Ann', 'Боб'], date: '2020-02-02' }).sgf;
    const tab = new Tab();
    openText(tab, engine.replay(game).result ? text : text.replace('DT[', 'RE[W+R]DT['));
    const [club, [summary]] = [clubOf(tab), engine.listRecords(sgfOf(tab), 0).games];
    for (let count = 0; count < 25; count++) {
      pick(steps)(tab);
      assert.equal(clubOf(tab), club);
      assert.deepEqual(engine.readRecord(sgfOf(tab)).game, game);
      assert.deepEqual(engine.listRecords(sgfOf(tab), 0).games, [summary]);
    }
  }
});

test('an assumed rule says so, and another can be chosen with the comments kept', () => {
  const tab = new Tab();
  openText(tab, 'a1 a15 b1 b15 c1 c15 e1 e14 f1 f14 d1');
  assert.deepEqual([tab.state.studying.rule.isAssumed, tab.state.studying.result], [true, 1]);
  tab.act(actions.comment, 'Six');
  tab.act(chooseRule, 'exact');
  tab.reload();
  const { rule, game } = tab.state.studying;
  assert.deepEqual([rule.isAssumed, game.variant, engine.replay(game).result], [false, 'exact', 0]);
  tab.act(actions.comment, 'Still six');
  tab.act(chooseRule, 'five');
  assert.deepEqual(
    [engine.replay(tab.state.studying.game).result, tab.state.studies.length],
    [1, 1],
  );
  assert.match(sgfOf(tab), /C\[Still six]/);
});

test('a rule that we do not play gets no verdict, here or at the other end of a link', () => {
  const tab = new Tab();
  openText(tab, '(;GM[4]RU[Caro];B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea])');
  for (const { scene, job, position } of [tab, analysing(tab.hash)]) {
    assert.deepEqual([scene.review, scene.search, job], [undefined, undefined, undefined]);
    assert.deepEqual([position.result, scene.round.moves.length], [0, 9]);
  }
});

test('Try again works from every step of a game with a fair opening', () => {
  for (const step of [0, 1, 3, 4]) {
    const tab = analysing(`#review=${step}&board=15x15&opening=3&moves=h7,g7,h8,a0`);
    tab.press('try-again');
    assert.deepEqual([tab.screen, tab.notice], ['play', undefined]);
  }
});

test('a cell has one name, in play and in its record', () => {
  const tab = new Tab();
  for (const [hash, cell, name] of [
    ['#vs=easy&board=15x15', 112, 'h8'],
    ['#vs=easy&board=exact15x15', 112, 'h8'],
    ['#vs=easy&board=4x4', 0, 'a0'],
  ]) {
    tab.open(hash);
    tab.play(cell);
    assert.equal(tab.position.names[cell], name);
    tab.press('review');
    openText(tab, sgfOf(tab));
    assert.equal(tab.position.names[cell], name);
  }
});

test("a round by link is saved with its own analysis and date, and not with another round's", () => {
  const tab = new Tab();
  const review = (score) =>
    tab.open(`#review&${linkTo({ moves: [0, 3, 1, 4, 2], score }).slice(1)}`);
  for (const wins of [0, 1]) tab.open(linkTo({ moves: [0, 3, 1, 4, 2], score: [wins, 0, 0] }));
  for (const game of tab.state.recent) game.date = new Date(2026, 0, 1 + game.score[0]).getTime();
  review([0, 0, 0]);
  tab.act(actions.comment, 'Too slow');
  assert.match(sgfOf(tab), /DT\[2026-01-01].*C\[Too slow]/);
  review([0, 0, 0]);
  assert.match(sgfOf(tab), /DT\[2026-01-01].*C\[Too slow]/);
  review([1, 0, 0]);
  assert.match(sgfOf(tab), /DT\[2026-01-02][^C]*$/);
});

test('only a fair opening is said to be fair', () => {
  const tab = analysing('#board=15x15&opening=6&moves=h6,a0,h7,a14,h8,o0');
  tab.press('try-again');
  tab.settle();
  assert.equal(tab.scene.status.subline, 'Make five in a row to win.');
});

test('the address holds the game and the line; the tree, the names and the comments outlast a reload', () => {
  const tab = analysing('#x=Ann&o=Bob&moves=b1,a0');
  back(tab, 1);
  tab.play(1);
  tab.act(actions.comment, 'Too <b>slow</b> ]');
  const [sgf, { hash }] = [sgfOf(tab), tab];
  assert.match(hash, /^#analysis=2&after=1&line=a1&.*moves=b1,a0$/);
  assert.doesNotMatch(hash, /slow/);
  tab.reload();
  assert.deepEqual([sgfOf(tab), tab.scene.round.moves], [sgf, [4, 1]]);
  assert.match(sgf, /PB\[Ann]PW\[Bob].*C\[Too <b>slow<\/b> \\]]/);
  assert.equal(movesOf(analysing(hash)), ';B[bb](;W[aa])(;W[ba]))');
});

test('a record keeps its tags, variations and comments through a try and a new file', () => {
  const tab = new Tab();
  const text = '(;PB[Аня]RE[W+R]C[root];B[hh](;W[ii]C[main];B[jj])(;W[gg]C[two\nlines]))';
  openText(tab, text);
  tab.act(actions.showPlayed, 2);
  tab.play(0);
  assert.equal(tab.screen, 'study');
  const saved = sgfOf(tab);
  assert.match(
    saved,
    /PB\[Аня].*RE\[W\+R]C\[root];B\[hh]\(;W\[ii]C\[main]\(;B\[jj]\)\(;B\[aa]\)\)\(;W\[gg]C\[two\nlines]/,
  );
  const other = new Tab();
  other.act((now) => openRecord(now, saved).change);
  assert.equal(sgfOf(other), saved);

  tab.act((now) => openRecord(now, text).change);
  assert.doesNotMatch(sgfOf(tab), /B\[aa]/);
  assert.deepEqual([tab.state.studies.length, tab.state.viewed.length], [1, 1]);
});

test('every game can be analysed, and its record read back', () => {
  for (const board of ['3x3', 'vanishing', 'ultimate', 'exact9x12']) {
    const tab = analysing(`#analysis&board=${board}`);
    for (let move = 0; move < 4; move++) {
      tab.answer();
      tab.play(tab.scene.search.analysis.variations[1].cells[0]);
    }
    const { moves, variant } = tab.scene.round;
    const { game } = engine.readRecord(sgfOf(tab));
    assert.deepEqual([game.moves, game.variant, moves.length], [moves, variant, 4]);
  }
});

test('two tabs add to one study', () => {
  const one = analysing('#analysis');
  one.play(4);
  const other = analysing(one.hash, one.browser);
  one.play(0);
  other.play(1);
  one.play(2);
  assert.equal(movesOf(one), ';B[bb](;W[aa];B[ca])(;W[ba]))');
});

test('the search deepens, rests, goes on when asked, and stops for a move or a hidden tab', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const tab = analysing('#analysis&line=h7,g7,h8&board=15x15');
  const nodes = () => tab.job?.details[0];
  tab.answer();
  const [second, { depth }] = [nodes(), tab.scene.search.analysis];
  t.mock.timers.tick(60000);
  tab.settle();
  assert.ok(tab.scene.search.analysis.depth > depth);
  assert.deepEqual([tab.job, tab.scene.standing.result], [undefined, 0]);
  tab.act(thinkLonger, tab.scene.search.looks);
  assert.ok(nodes() > second);
  tab.play(0);
  assert.ok(nodes() < second && tab.job.game.moves.length === 4);
});

test('a proof names its result, and a solved game has a value on every cell', () => {
  const tab = analysing('#moves=b1,a1');
  tab.settle();
  assert.deepEqual(tab.scene.standing, { result: 1, percent: 100, text: 'X wins in 3' });
  assert.equal(tab.scene.board.badges[7].text, 'draw');
  assert.equal(tab.scene.board.badges.filter(Boolean).length, 7);
});

test('a position is set up, or refused with the reason and left to be mended', () => {
  const tab = analysing('#moves=b1');
  tab.press('set-up');
  tab.play(0, 1);
  tab.press('finish-draft');
  assert.match(tab.notice, /two marks more/);
  tab.reload();
  tab.act(changeDraft, { brush: 2 });
  tab.play(1, 2, 8);
  tab.press('finish-draft');
  assert.deepEqual([tab.position.marks.join(''), tab.position.turn], ['102010002', 2]);
  assert.ok(tab.scene.tools.find(({ id }) => id === 'earlier').isDisabled);
  assert.equal(new Tab(tab.browser).state.studies.length, 1);

  tab.act(actions.comment, 'O to play');
  tab.play(5);
  const saved = sgfOf(tab);
  assert.match(saved, /AW(\[..]){2}AB(\[..]){2}PL\[W]C\[O to play];W\[cb]/);
  tab.act((now) => openRecord(now, saved).change);
  assert.deepEqual([sgfOf(tab), tab.scene.round.opening], [saved, 4]);
});

test('Try again is a game against that level, and leads back', () => {
  const tab = analysing('#moves=b1,a0');
  back(tab, 1);
  tab.act(actions.alter, { sparring: 'hard' });
  tab.press('try-again');
  assert.equal(tab.scene.round.opponent, 'hard');
  tab.play(1);
  tab.answer();
  assert.deepEqual([tab.screen, tab.scene.round.moves.length], ['play', 3]);
  tab.back();
  assert.deepEqual(
    [tab.screen, tab.scene.round.moves, tab.scene.round.undone],
    ['study', [4], [0]],
  );
});

test('a link with a computer in it is still a game against it', () => {
  const tab = new Tab();
  tab.open('#vs=expert&moves=b1');
  assert.deepEqual([tab.screen, tab.job.task], ['play', 'thinkByClock']);
});

test('the Menu analyses the match, but not a round by link or a puzzle', () => {
  const tab = newTab();
  tab.play(4);
  for (const [hash, moves] of [
    ['', [4]],
    ['#puzzle=5', [4]],
    [linkTo({ moves: [0] }), []],
  ]) {
    tab.open(hash);
    tab.act(actions.analyseGame);
    assert.deepEqual([tab.screen, tab.scene.round.moves], ['study', moves]);
  }
});

test('in Vanishing, Show the win steps through it', () => {
  const tab = new Tab();
  tab.open('#board=vanishing&vs=easy');
  tab.press('hint');
  tab.settle();
  tab.press('hint-win');
  for (let move = 0; move < 13; move++) tab.press('later');
  assert.deepEqual([tab.screen, tab.position.result], ['study', 1]);
});

test('what would not fit a record is refused, and the study stays as it was', () => {
  const tab = analysing('#moves=b1');
  tab.act(actions.comment, 'я'.repeat(30000));
  const sgf = sgfOf(tab);
  assert.equal(engine.readRecord(sgf).nodes[1][2].length, 30000);
  tab.act(actions.comment, 'я'.repeat(40000));
  assert.match(tab.notice, /not added/);
  assert.equal(sgfOf(tab), sgf);
});

test('a stored study opens whole, and a damaged one is set aside', () => {
  const json = JSON.parse(sample('studies-v1.json'));
  const [study] = json.studies;
  json.studies.push({ ...study, nodes: [...study.nodes, [2, 112]] });
  const tab = analysing(
    sample('link-v2-analysis.txt').trim(),
    createBrowser({ studies: JSON.stringify(json) }),
  );
  assert.deepEqual([tab.scene.record.nodes, tab.scene.round.names], [study.nodes, ['Ann', 'Маша']]);
  assert.deepEqual([tab.scene.round.moves, tab.position.variant], [[112, 97], 'exact']);
  tab.play(0);
  assert.deepEqual([tab.state.studies.length, tab.browser.read('studies').studies.length], [1, 2]);
});

test('an old study keeps the names of the cells that its comments were written in', () => {
  const json = JSON.parse(sample('studies-v1.json'));
  json.studies[0].round.coordinates = undefined;
  for (const [coordinates, centre] of [
    ['a0', 'h7'],
    ['h8', 'h8'],
  ]) {
    const tab = new Tab(createBrowser({ studies: JSON.stringify(json), coordinates }));
    tab.open(
      studyAddress(engine, 'analysis', { kind: 'trial', round: tab.state.studies[0].round }).hash,
    );
    tab.play(0);
    tab.reload();
    assert.equal(tab.position.names[112], centre);
  }
});

test('a study of version 2 opens with its game apart from its variations', () => {
  const tab = new Tab(createBrowser({ studies: sample('studies-v2.json') }));
  const [{ round, nodes }] = tab.state.studies;
  tab.open(studyAddress(engine, 'analysis', { kind: 'trial', round }).hash);
  assert.deepEqual([tab.scene.record.game.moves, tab.scene.record.nodes], [[112, 97], nodes]);
});

test('a study holds 5,000 moves', () => {
  const nodes = (count) => [...trees.BARE_TREE, ...Array(count).fill([1, 0])];
  assert.deepEqual([5000, 5001].map(nodes).map(trees.fitsRecord), [true, false]);
});

test('a backup merges the variations and comments of both sides, once', () => {
  const [here, there] = [1, 2].map(() => analysing('#analysis&line=b1&board=3x3'));
  for (const [tab, cell] of [
    [here, 0],
    [there, 1],
  ]) {
    tab.act(actions.comment, `note ${cell}`);
    tab.play(cell);
  }
  for (const _ of [1, 2]) here.act(restoreFrom, writeBackup(there.state));
  assert.equal(movesOf(here), ';B[bb]C[note 0\nnote 1](;W[aa])(;W[ba]))');
});

test('any line can become the main one, and no other line is lost by it', () => {
  let nodes = trees.BARE_TREE;
  for (let code = 0; code < 81; code += 2)
    nodes = trees.withLine(nodes, [...code.toString(3)].map(Number));
  const all = (tree) => trees.linesOf(tree).map(String).sort();
  for (const line of trees.linesOf(nodes)) {
    const changed = trees.withMainLine(nodes, line);
    assert.deepEqual(trees.continued(changed, []).slice(0, line.length), line);
    assert.deepEqual(all(changed), all(nodes));
  }
});

test('the level for Try again outlasts a change of rule, and a new study', () => {
  const tab = analysing('#analysis&board=15x15&line=h7,h8');
  tab.act(chooseSparring, 'medium');
  tab.act(chooseRule, 'renju');
  assert.equal(tab.state.studying.sparring, 'medium');
  tab.act(actions.beginStudy, tab.scene.round);
  assert.equal(tab.state.studying.sparring, 'medium');
});

test('a change of rule leaves the board where it is', () => {
  for (const hash of ['#analysis&board=15x15', '#analysis&board=15x15&moves=h7,g7,h8']) {
    const tab = analysing(hash);
    tab.play(0, 1, 2);
    back(tab, 1);
    const { moves, undone } = tab.scene.round;
    tab.act(chooseRule, 'renju');
    const { round } = tab.scene;
    assert.deepEqual([round.variant, round.moves, round.undone], ['renju', moves, undone]);
  }
});

test('a change of rule falls back to the game from a line that the rule forbids', () => {
  // X's last move makes two open threes.
  const tab = analysing('#analysis&board=15x15&moves=h7,a0');
  tab.play(113, 2, 129, 4, 144, 6, 114);
  tab.act(chooseRule, 'renju');
  assert.deepEqual([tab.scene.round.variant, tab.scene.round.moves], ['renju', [112, 0]]);
});

test('a study with no game refuses a rule that would cut it', () => {
  for (const [rule, moves, count, cause] of [
    ['renju', [112, 0, 113, 2, 129, 4, 144, 6, 114, 8], 9, /move 9: X may not make two threes/],
    ['five', [0, 30, 1, 32, 2, 34, 4, 36, 5, 38, 3, 40], 12, /move 12: the game is already over/],
  ]) {
    const tab = analysing('#analysis&board=exact15x15');
    tab.play(...moves);
    tab.act(actions.comment, 'Mine');
    back(tab, 5);
    tab.play(224);
    const before = sgfOf(tab);
    tab.act(chooseRule, rule);
    assert.match(tab.notice, cause);
    assert.deepEqual(tab.scene.round.moves, moves.slice(0, count));
    tab.reload();
    assert.equal(sgfOf(tab), before);
  }
});

test('a result that rests on a chosen rule goes with it, and a stated one stays', () => {
  for (const [stated, results] of [
    ['', [2, 0]],
    ['0-1', [2, 2]],
  ]) {
    const tab = new Tab();
    openText(tab, `h8 a1 i8 a3 j9 a5 j10 a7 j8 ${stated}`);
    const found = ['renju', 'five'].map((rule) => {
      tab.act(chooseRule, rule);
      return tab.state.studying.result;
    });
    assert.deepEqual(found, results);
  }
});

test('Set up says where the earlier study went, if there was one', () => {
  for (const moves of [[], [4]]) {
    const tab = analysing('#analysis&board=3x3');
    tab.play(...moves);
    tab.press('set-up');
    tab.press('finish-draft');
    assert.equal(tab.notice, moves.length ? 'The earlier study is in Recent games.' : undefined);
    assert.equal(tab.state.studies.length, moves.length + 1);
  }
});

test('a tap answers the question about a missed win', () => {
  const tab = analysing('#review&vs=easy&moves=a0,b0,a1,b1,c2,b2');
  tab.settle();
  assert.equal(tab.scene.verdict.better, 'asked');
  tab.play(2);
  assert.deepEqual([tab.scene.round.moves, tab.position.result], [[0, 3, 1, 4, 2], 1]);
});

test('hiding the win goes back to the step that it was asked at', () => {
  const tab = analysing('#review&vs=easy&moves=a0,b0,a1,b1,c2,b2');
  for (const step of [4, 5, 6]) {
    tab.act(actions.showPlayed, step);
    tab.settle();
    tab.act(toggleWin);
    tab.settle();
    assert.ok(tab.scene.board.ghosts);
    tab.act(toggleWin);
    tab.settle();
    const { round, board, verdict } = tab.scene;
    assert.deepEqual(
      [round.moves.length, board.ghosts, verdict.isAsking],
      [step, undefined, step === 5],
    );
  }
});
