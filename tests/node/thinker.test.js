import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createThinker, poolSizeOn } from '../../web/src/engine/thinker.js';

const job = (task) => ({ task, game: {}, details: [] });

/** A pool of make-believe workers, each of which answers when it is told to. */
function poolOf(t, size) {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  const [workers, answered] = [[], []];
  function startWorker() {
    const worker = {
      postMessage: ({ job }) => Object.assign(worker, { task: job.task }),
      terminate: () => workers.splice(workers.indexOf(worker), 1),
    };
    workers.push(worker);
    return worker;
  }
  const think = createThinker(
    startWorker,
    size,
    {},
    ({ task }) => answered.push(task),
    assert.fail,
  );
  return {
    answered,
    want: (tasks) => think([...tasks].map(job)),
    doing: () =>
      workers
        .map(({ task }) => task ?? '-')
        .sort()
        .join(''),
    finish(task) {
      const worker = workers.find((each) => each.task === task);
      worker.task = undefined;
      worker.onmessage({ data: 1 });
      t.mock.timers.tick(1);
    },
  };
}

test('the pool has a worker for each core, up to four, and fewer where memory is short', () => {
  const devices = [[1], [2], [16], [8, 8], [8, 2], [8, 0.5]];
  const sizes = devices.map(([hardwareConcurrency, deviceMemory]) =>
    poolSizeOn({ hardwareConcurrency, deviceMemory }),
  );
  assert.deepEqual(sizes, [1, 2, 4, 4, 2, 1]);
});

test('workers start as they are needed, and all but one go when nothing is wanted', (t) => {
  const pool = poolOf(t, 3);
  assert.equal(pool.doing(), '');
  pool.want('aab');
  assert.equal(pool.doing(), 'ab');
  pool.want('abcd');
  assert.equal(pool.doing(), 'abc');
  pool.finish('b');
  pool.want('acd');
  assert.equal(pool.doing(), 'acd');
  for (const task of 'dca') pool.finish(task);
  pool.want('');
  assert.deepEqual([pool.doing(), pool.answered.join('')], ['-', 'bdca']);
});

test('only the most pressing job takes the place of one that is still wanted', (t) => {
  const pool = poolOf(t, 2);
  pool.want('ab');
  pool.want('acb');
  assert.equal(pool.doing(), 'ab');
  pool.want('cab');
  assert.equal(pool.doing(), 'ac');
  pool.want('');
  assert.deepEqual([pool.doing(), pool.answered], ['', []]);
});
