// Analysis: its tree, its search, what it stores, and the ways into it and out of it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as actions from '../../web/src/features/study/actions.js';
import { beginDraft, changeDraft } from '../../web/src/features/study/draft.js';
import { thinkLonger } from '../../web/src/features/study/search.js';
import { writeBackup } from '../../web/src/features/backup/file.js';
import { restoreFrom } from '../../web/src/features/backup/index.js';
import { openRecord } from '../../web/src/features/records/record.js';
import { writeRecord } from '../../web/src/features/records/writing.js';
import * as trees from '../../web/src/model/tree.js';
import { engine } from '../support/engine.js';
import { linkTo } from '../support/links.js';
import { sample } from '../support/samples.js';
import { createBrowser, newTab, Tab } from '../support/tab.js';

function analysing(hash, browser) {
  const tab = new Tab(browser);
  tab.open(hash);
  assert.equal(tab.screen, 'analysis');
  return tab;
}

const sgfOf = (tab) => writeRecord(tab.state, tab.scene).sgf;
const movesOf = (tab) => sgfOf(tab).replace(/^.*?(?=\(?;[BW]\[)/, '');
const back = (tab, count) => Array.from({ length: count }, () => tab.press('earlier'));

test('a move branches, the main line is kept, and a variation can take its place or go', () => {
  const tab = analysing('#moves=b1,a0,c2');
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

test('a record from Review has what was added in Analysis, with the reviewed line first', () => {
  const tab = analysing('#moves=b1,a0,c2');
  tab.act(actions.comment, 'Too slow');
  back(tab, 2);
  tab.play(1);
  tab.press('review');
  assert.equal(movesOf(tab), ';B[bb](;W[ba])(;W[aa];B[cc]C[Too slow]))');
});

test("a round by link is saved with its own analysis and date, and not with another round's", () => {
  const tab = new Tab();
  const review = (score) =>
    tab.open(`#review&${linkTo({ moves: [0, 3, 1, 4, 2], score }).slice(1)}`);
  for (const wins of [0, 1]) tab.open(linkTo({ moves: [0, 3, 1, 4, 2], score: [wins, 0, 0] }));
  for (const game of tab.state.recent) game.date = new Date(2026, 0, 1 + game.score[0]).getTime();
  review([0, 0, 0]);
  tab.press('analyse');
  tab.act(actions.comment, 'Too slow');
  assert.match(sgfOf(tab), /DT\[2026-01-01].*C\[Too slow]/);
  review([0, 0, 0]);
  assert.match(sgfOf(tab), /DT\[2026-01-01].*C\[Too slow]/);
  review([1, 0, 0]);
  assert.match(sgfOf(tab), /DT\[2026-01-02][^C]*$/);
});

test('only a fair opening is said to be fair', () => {
  const tab = analysing('#board=15x15&opening=6&moves=h6,a0,h7,a14,h8,o0');
  tab.act(actions.playFromHere, 'easy');
  assert.equal(tab.scene.status.subline, 'Make five in a row to win.');
});

test('the address holds the line; the tree, the names and the comments outlast a reload', () => {
  const tab = analysing('#x=Ann&o=Bob&moves=b1,a0');
  back(tab, 1);
  tab.play(1);
  tab.act(actions.comment, 'Too <b>slow</b> ]');
  back(tab, 1);
  const [sgf, { hash }] = [sgfOf(tab), tab];
  assert.match(hash, /^#analysis=1&.*moves=b1,a1$/);
  assert.doesNotMatch(hash, /Ann|slow/);
  tab.reload();
  assert.deepEqual([sgfOf(tab), tab.scene.round.moves], [sgf, [4]]);
  assert.match(sgf, /PB\[Ann]PW\[Bob].*C\[Too <b>slow<\/b> \\]]/);
  assert.equal(movesOf(analysing(hash)), ';B[bb];W[ba])');
});

test('a record keeps its tags, variations and comments through Analysis and a new file', () => {
  const tab = new Tab();
  const text = '(;PB[Аня]RE[W+R]C[root];B[hh](;W[ii]C[main];B[jj])(;W[gg]C[two\nlines]))';
  tab.act((now) => openRecord(now, text).change);
  assert.match(tab.notice, /Press Analysis/);
  tab.press('earlier');
  tab.play(0); // a tap on the review's board
  assert.equal(tab.screen, 'analysis');
  const saved = sgfOf(tab);
  assert.match(
    saved,
    /PB\[Аня].*RE\[W\+R]C\[root];B\[hh]\(;W\[ii]C\[main]\(;B\[jj]\)\(;B\[aa]\)\)\(;W\[gg]C\[two\nlines]/,
  );
  const other = new Tab();
  other.act((now) => openRecord(now, saved).change);
  other.press('analyse');
  assert.equal(sgfOf(other), saved);

  tab.act((now) => openRecord(now, text).change);
  tab.press('analyse');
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
  const one = analysing('#moves=b1');
  const other = analysing('#moves=b1', one.browser);
  one.play(0);
  other.play(1);
  one.play(2);
  assert.equal(movesOf(one), ';B[bb](;W[aa];B[ca])(;W[ba]))');
});

test('the search deepens, rests, goes on when asked, and stops for a move or a hidden tab', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: 1e12 });
  const tab = analysing('#board=15x15&moves=h7,g7,h8');
  const nodes = () => tab.job?.details[0];
  tab.answer();
  const [second, { depth }] = [nodes(), tab.scene.search.analysis];
  t.mock.timers.tick(60000);
  tab.answer();
  assert.ok(tab.scene.search.analysis.depth > depth);
  assert.deepEqual([tab.job, tab.scene.standing.result], [undefined, 0]);
  tab.act(thinkLonger, tab.scene.search);
  assert.ok(nodes() > second);
  tab.act(() => ({ isHidden: true }));
  assert.equal(tab.job, undefined);
  tab.act(() => ({ isHidden: false }));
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
  tab.act(beginDraft);
  tab.play(0, 1);
  tab.press('finish-draft');
  assert.match(tab.notice, /two marks more/);
  tab.reload();
  tab.act(changeDraft, { brush: 2 });
  tab.play(1, 2, 8);
  tab.press('finish-draft');
  assert.deepEqual([tab.position.marks.join(''), tab.position.turn], ['102010002', 2]);
  assert.ok(tab.scene.tools.find(({ id }) => id === 'earlier').isDisabled);

  tab.act(actions.comment, 'O to play');
  tab.play(5);
  const saved = sgfOf(tab);
  assert.match(saved, /AW(\[..]){2}AB(\[..]){2}PL\[W]C\[O to play];W\[cb]/);
  tab.act((now) => openRecord(now, saved).change);
  tab.press('analyse');
  assert.deepEqual([sgfOf(tab), tab.scene.round.opening], [saved, 4]);
});

test('Play from here is a game against that level, and leads back', () => {
  const tab = analysing('#moves=b1,a0');
  back(tab, 1);
  tab.act(actions.playFromHere, 'hard');
  tab.play(1);
  tab.answer();
  assert.deepEqual([tab.screen, tab.scene.round.moves.length], ['play', 3]);
  tab.back();
  assert.deepEqual(
    [tab.screen, tab.scene.round.moves, tab.scene.round.undone],
    ['analysis', [4], [0]],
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
    assert.deepEqual([tab.screen, tab.scene.round.moves], ['analysis', moves]);
  }
});

test('in Vanishing, Show the win steps through it', () => {
  const tab = new Tab();
  tab.open('#board=vanishing&vs=easy');
  tab.press('hint');
  tab.settle();
  tab.press('hint-win');
  for (let move = 0; move < 13; move++) tab.press('later');
  assert.deepEqual([tab.screen, tab.position.result], ['analysis', 1]);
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
  assert.deepEqual([tab.scene.tree.nodes, tab.scene.round.names], [study.nodes, ['Ann', 'Маша']]);
  assert.deepEqual([tab.scene.round.moves, tab.position.variant], [[112, 97], 'exact']);
  tab.play(0);
  assert.deepEqual([tab.state.studies.length, tab.browser.read('studies').studies.length], [1, 2]);
});

test('a backup merges the variations and comments of both sides, once', () => {
  const [here, there] = [analysing('#moves=b1'), analysing('#moves=b1')];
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
