// The trials of a learner's bot, without its worker. tests/page/bot.spec.js has that.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BOT_FORMAT, FIRST_PROGRAM } from '../../web/src/features/bot/format.js';
import { STEPS } from '../../web/src/features/bot/steps.js';
import { decidingMove, Examiner } from '../../web/src/features/bot/trials.js';
import { engine } from '../support/engine.js';
import { hasForcedWin } from '../support/forced-win.js';
import { sample } from '../support/samples.js';
import { createBrowser, Tab } from '../support/tab.js';

const BOTS = STEPS.map(({ code }) => new Function(`${code}; return bot;`)());
const perfect = BOTS.at(-1);

async function reportOn(bot) {
  let last;
  const ask = async ({ board, me }) => ({ answer: bot(board, me), isText: true });
  await new Examiner(engine, { ask }).run((report) => {
    last = report;
  });
  return last;
}

test('each step loses fewer games than the first, and only minimax is unbeatable', async () => {
  const reports = await Promise.all(BOTS.map(reportOn));
  const losses = reports.map(({ tallies }) => tallies.flatMap(({ lost }) => lost).length);
  assert.deepEqual(
    losses,
    losses.toSorted((one, other) => other - one),
  );
  assert.deepEqual([losses[0] > 20, losses[4]], [true, 0]);
  assert.deepEqual(
    reports.map(({ proof }) => Boolean(proof.beaten)),
    [true, true, true, true, false],
  );
  for (const { tallies, proof } of reports) {
    assert.ok(!proof.isFickle);
    for (const { wins, draws, lost } of tallies) assert.equal(wins + draws + lost.length, 10);
  }
});

test('the deciding move is the one that hands the other side a forced win', async () => {
  for (const lost of (await reportOn(BOTS[2])).tallies.flatMap((tally) => tally.lost)) {
    const { step, better } = decidingMove(engine, lost);
    const losesAfter = (cell) =>
      hasForcedWin({ ...lost.game, moves: [...lost.game.moves.slice(0, step), cell] }, 9);
    assert.deepEqual([losesAfter(lost.game.moves[step]), losesAfter(better)], [true, false]);
  }
});

test('one slip on one board is found, as X and as O', async () => {
  for (const [picture, slip] of [
    ['X       O', 'a1'],
    ['       X ', 'a0'],
  ]) {
    const bot = (board, me) =>
      Object.values(board).flat().join('') === picture ? slip : perfect(board, me);
    const { beaten } = (await reportOn(bot)).proof;
    assert.equal(engine.replay(beaten.game).result, 3 - beaten.side);
    assert.equal(beaten.side, picture.includes('O') ? 1 : 2);
  }
});

test('a bot that changes its mind cannot be proven, though it never loses', async () => {
  let starts = 0;
  const isEmpty = (board) => Object.values(board).flat().join('').trim() === '';
  const bot = (board, me) => (isEmpty(board) && ++starts > 21 ? 'b1' : perfect(board, me));
  const { beaten, isFickle } = (await reportOn(bot)).proof;
  assert.deepEqual([beaten, isFickle], [undefined, true]);
});

test('an illegal move ends the trials, with its position', async () => {
  const { cause, refusal, game } = (await reportOn(() => 'b1')).fault;
  assert.deepEqual([cause, refusal, game.moves.length], ['botRefused', 'taken', 2]);
});

test('stored code opens whole, and a backup loses the code of neither side', () => {
  const { program } = new Tab(createBrowser({ bot: sample('bot-v1.json') })).state;
  assert.deepEqual(program, {
    code: 'function bot(board, me) {\n  return "b1"; // центр\n}\n',
    step: 3,
  });
  const merge = (ours, theirs) => BOT_FORMAT.merge(engine, ours, theirs);
  assert.deepEqual(
    [merge(FIRST_PROGRAM, program), merge(program, FIRST_PROGRAM), merge(program, program)],
    [program, program, program],
  );
  const both = merge({ code: 'mine', step: 0 }, program);
  assert.match(both.code, /^mine\n\/\/ function bot.*центр/s);
  assert.equal(merge(both, program), both);
});
