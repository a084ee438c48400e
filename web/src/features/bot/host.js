// Runs in the bot's worker, just before the learner's code. It asks that code for moves, and passes
// on what it prints. An exception is left uncaught, so that the browser tells the page its line.
//
// Nothing here keeps the code in. That is done by the worker's origin, and by the page's policy.

const MOST_PRINTED = 50;
const LONGEST_TEXT = 200;

/** JSON would show these as {}. @param {string} _ @param {unknown} value */
const listed = (_, value) => (value instanceof Set || value instanceof Map ? [...value] : value);

/** @param {unknown} value */
function textOf(value) {
  if (value instanceof Promise) return 'Promise';
  try {
    return (
      typeof value === 'object' && !(value instanceof Error)
        ? JSON.stringify(value, listed)
        : String(value)
    ).slice(0, LONGEST_TEXT);
  } catch {
    return typeof value;
  }
}

/** @type {MessagePort | undefined} */
let page;
/** @type {string[]} */
const printed = [];
let usedChance = false;

/** @param {...unknown} values */
function print(...values) {
  if (printed.length === MOST_PRINTED) return;
  printed.push(values.map(textOf).join(' ').slice(0, LONGEST_TEXT));
  page?.postMessage({ printed });
}

// A flood of either would hold the page up.
for (const name of Object.keys(console)) Reflect.set(console, name, print);
Reflect.set(self, 'postMessage', print);

const { random } = Math;
Math.random = () => {
  usedChance = true;
  return random();
};

addEventListener('message', ({ ports }) => {
  const [port] = ports;
  page = port;
  port.postMessage({ printed });
  port.onmessage = ({ data: { board, me, isLast } }) => {
    if (isLast) return port.postMessage({ isLast });
    if (typeof bot !== 'function') return port.postMessage({ isMissing: true });
    const answer = bot(board, me);
    port.postMessage({ answer: textOf(answer), isText: typeof answer === 'string', usedChance });
  };
});

export {};
