// Runs one job at a time in a worker. Asking for another drops the one under way, so a stale answer
// never arrives.

/**
 * @import { Engine } from './engine.js'
 * @import { Game } from './rules.js'
 * @typedef {object} Job  A call of one of the engine's slow functions.
 * @property {keyof Engine} task
 * @property {Game} game
 * @property {unknown[]} details  Its other arguments.
 * @property {number} [pauseMs]  The answer waits this long, so that a move is seen to arrive.
 */

const GIVE_UP_MS = 300000; // a review's longest look can take a slow phone two minutes

/** @param {Job | undefined} job */
export const keyOf = (job) => JSON.stringify(job) ?? '';

/** @param {Engine} engine @param {Job} job @returns {unknown} */
export const perform = (engine, { task, game, details }) =>
  Reflect.apply(engine[task], null, [game, ...details]);

/**
 * @param {string} source  Of worker.js, bundled.
 * @param {WebAssembly.Module} module
 * @param {Engine} engine  The page's own, which does the work once the worker has failed.
 * @param {(job: Job, answer: unknown) => void} onAnswer
 * @param {() => void} onFailure
 * @returns {(job: Job | undefined) => void}
 */
export function createThinker(source, module, engine, onAnswer, onFailure) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {string | undefined} */
  let workerUrl;
  let isBusy = false;
  let hasFailed = false;
  let wanted = '';
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** @param {() => void} action @param {number} delay */
  function later(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function stopWorker() {
    if (worker) worker.onmessage = worker.onerror = null;
    worker?.terminate();
    worker = undefined;
    isBusy = false;
  }

  /** @param {Job} job */
  function start(job) {
    const due = performance.now() + (job.pauseMs ?? 0);
    /** @param {unknown} answer */
    const deliver = (answer) => {
      isBusy = false;
      later(() => {
        wanted = '';
        onAnswer(job, answer);
      }, due - performance.now());
    };
    // The delay lets the page paint before it is held up.
    const workHere = () => later(() => deliver(perform(engine, job)), 50);
    const fail = () => {
      stopWorker();
      hasFailed = true;
      workHere();
      onFailure();
    };
    if (hasFailed) return workHere();
    try {
      // A page opened from disk may start a worker only from a blob.
      workerUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
      worker ??= new Worker(workerUrl);
      worker.onmessage = ({ data }) => (data === null ? fail() : deliver(data));
      worker.onerror = fail;
      worker.postMessage({ module, job });
      isBusy = true;
      later(fail, GIVE_UP_MS);
    } catch {
      later(fail, 0);
    }
  }

  return (job) => {
    if (keyOf(job) === wanted) return;
    wanted = keyOf(job);
    clearTimeout(timer);
    if (isBusy) stopWorker();
    if (job) start(job);
  };
}
