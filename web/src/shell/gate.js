// Lets the game start, or says what is wrong. It is the page's first script, and is built for the
// JavaScript of 2009, so that a browser which cannot even parse the game still runs it.

// The smallest module with a vector in it: one function type, from nothing to v128.
var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
var PATIENCE_MS = 5000;
var message = document.createElement('p');
var wasParsed = false;
var isLate = false;
var onDownloaded = () => {};
var onLate = () => refuse('notLoaded');

/** @param {string} condition */
var hasCss = (condition) => 'CSS' in window && CSS.supports(condition);

function missingNeeds() {
  /** @type {Record<string, boolean>} */
  var has = {
    'JavaScript ES2022': wasParsed && 'hasOwn' in Object,
    'WebAssembly SIMD': !window.WebAssembly || WebAssembly.validate(new Uint8Array(SIMD_MODULE)),
    DecompressionStream: 'DecompressionStream' in window,
    '<dialog>': 'HTMLDialogElement' in window,
    'CSS :has()': hasCss('selector(:has(a))'),
    'CSS container units': hasCss('(width: 1cqw)'),
    'CSS dvh': hasCss('(height: 1dvh)'),
  };
  return Object.keys(has).filter((need) => !has[need]);
}

/** @param {keyof typeof GATE_WORDS.en} word @param {string} [detail] */
function refuse(word, detail) {
  var wish = navigator.language.slice(0, 2);
  var language = wish in GATE_WORDS ? wish : 'en';
  message.id = word;
  message.className = 'blocked';
  message.lang = language;
  message.setAttribute('role', 'alert');
  message.textContent = GATE_WORDS[language][word].replace('{detail}', detail || '');
  if (!document.body) document.body = document.createElement('body');
  document.body.insertBefore(message, document.body.firstChild);
}

function reportLateness() {
  isLate = true;
  onLate();
}

function withdrawLateness() {
  if (message.parentNode && message.id === 'notLoaded') message.parentNode.removeChild(message);
}

/** @param {() => void} callback */
function whenDownloaded(callback) {
  onDownloaded = callback;
}

/**
 * A game that is on show tells of a late download itself, since a message above it would move the board.
 * @param {() => void} callback
 */
function whenLate(callback) {
  withdrawLateness();
  onLate = callback;
  if (isLate) onLate();
}

/** @param {Parameters<Window['admit']>[0]} [start] */
function admit(start) {
  var missing = missingNeeds();
  if (missing.length > 0) refuse('tooOld', missing.join(', '));
  else if (!window.WebAssembly) refuse('noWasm');
  else if (start)
    start(whenDownloaded, whenLate).catch((error) => refuse('cannotStart', `${error}`));
}

window.admit = (start) => {
  wasParsed = true;
  admit(start);
};

// When a connection breaks, Chromium stops reading the page and sends no event.
var watchdog = setTimeout(reportLateness, PATIENCE_MS);

document.addEventListener('readystatechange', function onEnd() {
  document.removeEventListener('readystatechange', onEnd);
  if (!document.getElementById('end-of-page')) return reportLateness();
  clearTimeout(watchdog);
  isLate = false;
  withdrawLateness();
  if (wasParsed) onDownloaded();
  else admit();
});
