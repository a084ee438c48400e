// Runs jobs on a small pool of workers. A job that is no longer wanted is dropped, so a stale answer
// never arrives.

/**
 * @import { Engine } from './engine.js'
 * @import { Game } from './rules.js'
 * @typedef {object} Job  A call of one of the engine's slow functions.
 * @property {keyof Engine} task
 * @property {Game} game
 * @property {unknown[]} details  Its other arguments.
 * @property {number} [pauseMs]  The answer waits this long, so that a move is seen to arrive.
 *
 * @typedef {object} Run  A job that is under way.
 * @property {Worker} [worker]  The one that is busy with it.
 * @property {ReturnType<typeof setTimeout>} [timer]
 */

const MOST_WORKERS = 4;
const GIVE_UP_MS = 300000; // the longest look at the best lines can take a slow phone minutes

/** @param {Job | undefined} job */
export const keyOf = (job) => JSON.stringify(job) ?? '';

/** @param {Engine} engine @param {Job} job @returns {unknown} */
export const perform = (engine, { task, game, details }) =>
  Reflect.apply(engine[task], null, [game, ...details]);

/**
 * Each worker has a module of its own, of 30 MB. So there is at most one for each core, and one for
 * each gigabyte where the browser tells of those.
 * @param {{ hardwareConcurrency: number, deviceMemory?: number }} device
 */
export const poolSizeOn = ({ hardwareConcurrency, deviceMemory = Infinity }) =>
  Math.min(MOST_WORKERS, hardwareConcurrency, Math.ceil(deviceMemory));

/**
 * @param {() => Worker} startWorker
 * @param {number} size  The most workers at once.
 * @param {{ module: WebAssembly.Module, engine: Engine }} own  The page's, which does the work once a
 *   worker has failed.
 * @param {(job: Job, answer: unknown) => void} onAnswer
 * @param {() => void} onFailure  It must lead to the jobs' being handed in again.
 * @returns {(jobs: Job[]) => void} Takes all the jobs that are wanted, the most pressing first.
 */
export function createThinker(startWorker, size, { module, engine }, onAnswer, onFailure) {
  /** @type {Map<string, Run>} By the keys of their jobs. */
  const runs = new Map();
  /** @type {Worker[]} */
  const idle = [];
  let hasFailed = false;

  /** @param {Run} run @param {() => void} action @param {number} delay */
  function later(run, action, delay) {
    clearTimeout(run.timer);
    run.timer = setTimeout(action, delay);
  }

  /** @param {Worker | undefined} worker */
  function dismiss(worker) {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
  }

  /** @param {string} key */
  function drop(key) {
    clearTimeout(runs.get(key)?.timer);
    dismiss(runs.get(key)?.worker);
    runs.delete(key);
  }

  function fail() {
    hasFailed = true;
    for (const key of runs.keys()) drop(key);
    idle.splice(0).forEach(dismiss);
    onFailure();
  }

  /** @param {string} key @param {Job} job */
  function start(key, job) {
    /** @type {Run} */
    const run = {};
    runs.set(key, run);
    const due = performance.now() + (job.pauseMs ?? 0);
    /** @param {unknown} answer */
    function deliver(answer) {
      if (run.worker) idle.push(run.worker);
      run.worker = undefined;
      const hand = () => runs.delete(key) && onAnswer(job, answer);
      later(run, hand, due - performance.now());
    }
    // The delay lets the page paint before it is held up.
    if (hasFailed) return later(run, () => deliver(perform(engine, job)), 50);
    try {
      run.worker = idle.pop() ?? startWorker();
      run.worker.onmessage = ({ data }) => (data === null ? fail() : deliver(data));
      run.worker.onerror = fail;
      run.worker.postMessage({ module, job });
      later(run, fail, GIVE_UP_MS);
    } catch {
      later(run, fail, 0);
    }
  }

  return (jobs) => {
    const wanted = new Map(jobs.map((job) => [keyOf(job), job]));
    const keys = [...wanted.keys()];
    const room = hasFailed ? 1 : size;
    for (const key of runs.keys()) if (!wanted.has(key)) drop(key);
    // Only the most pressing job takes another's place, since that one's work is then lost.
    if (runs.size >= room && !runs.has(keys[0])) drop(keys.findLast((key) => runs.has(key)) ?? '');
    for (const [key, job] of wanted) if (runs.size < room && !runs.has(key)) start(key, job);
    // One worker stays, since Expert builds on what it found for its last move.
    if (wanted.size === 0) idle.splice(1).forEach(dismiss);
  };
}
