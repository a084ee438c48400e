// The learner's code runs in a worker that is made from a data: address. Such a worker has an origin
// of its own, so nothing that the site stores is in its reach. It inherits the content policy of the
// frame that starts it, which is the page's with one more that forbids even the relay.

/**
 * @import { Word } from '../../ui/words.js'
 * @typedef {{ board: Record<string, string[]>, me: string }} Question
 * @typedef {{ answer: string, isText: boolean, usedChance: boolean }} Answer
 * @typedef {{ cause: Word, text?: string, line?: number, quote?: string, isAtStart?: boolean }} Failure
 * @typedef {ReturnType<typeof startBot>} Sandbox
 */

export const MOVE_SECONDS = 5;
const LONGEST_ERROR = 120;
const LONGEST_QUOTE = 40;

/** @type {HTMLIFrameElement} */
let frame;

/** It has to load before a bot can run. */
export function prepareFrame() {
  if (frame) return;
  frame = document.createElement('iframe');
  frame.hidden = true;
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="connect-src 'none'">`;
  document.body.append(frame);
}

/** @param {string} message */
const isUnparsed = (message) => !message || message.includes('SyntaxError');

/** @param {string} code @param {ErrorEvent} event @returns {Failure} */
function failureIn(code, { message, lineno }) {
  const line = lineno - BOT_HOST.split('\n').length;
  const curly = code
    .split('\n')
    .findIndex(
      (text, index) => /[“”‘’«»]/.test(text.split('//')[0]) && (!message || index + 1 === line),
    );
  if (curly >= 0 && isUnparsed(message)) return { cause: 'botCurly', line: curly + 1 };
  if (!message) return { cause: 'botUnparsed' }; // Firefox tells only its console of a syntax error
  const text = message.replace(/^uncaught( exception:)? /i, '').slice(0, LONGEST_ERROR);
  if (/call stack|too much recursion/.test(text)) return { cause: 'botRecursed' };
  const quote = code.split('\n')[line - 1]?.trim().slice(0, LONGEST_QUOTE);
  if (quote) return { cause: 'botThrewAt', text, line, quote };
  return { cause: line > 0 ? 'botUnfinished' : 'botThrew', text };
}

/** @param {string} code @param {(printed: string[]) => void} onPrint */
export function startBot(code, onPrint) {
  const source = encodeURIComponent(`${BOT_HOST}\n${code}`.replace(/\p{Surrogate}/gu, '?'));
  const { Worker } = /** @type {typeof window} */ (frame.contentWindow);
  const worker = new Worker(`data:text/javascript;charset=utf-8,${source}`);
  const { port1: port, port2 } = new MessageChannel();
  /** @type {Failure | undefined} */
  let failure;
  let hasStarted = false;
  /** @type {(reply: Answer | Failure) => void} */
  let settle = () => {};

  /** @param {Failure} reason */
  function stop(reason = { cause: 'botStopped' }) {
    failure ??= reason;
    worker.terminate();
    port.close();
    settle(failure);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    failure ??= { ...failureIn(code, event), isAtStart: !hasStarted };
    // The error may overtake what was printed before it, so the worker is asked to finish first.
    if (!hasStarted && isUnparsed(event.message)) stop();
    else port.postMessage({ isLast: true });
  };
  port.onmessage = ({ data }) => {
    hasStarted = true;
    if (data.printed) onPrint(data.printed);
    else if (data.isMissing) stop({ cause: 'botMissing', isAtStart: true });
    else if (data.isLast) stop();
    else if (!failure) settle(data);
  };
  worker.postMessage(null, [port2]);

  return {
    stop: () => stop(),
    /** One at a time. @param {Question} question @returns {Promise<Answer | Failure>} */
    ask: (question) =>
      new Promise((resolve) => {
        if (failure) return resolve(failure);
        const timer = setTimeout(() => stop({ cause: 'botLooped' }), MOVE_SECONDS * 1000);
        settle = (reply) => {
          clearTimeout(timer);
          resolve(reply);
        };
        port.postMessage(question);
      }),
  };
}
