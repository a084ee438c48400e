// Starts the game, or says what the browser lacks. It is a script of its own, in the JavaScript of
// 2009, so that a browser which cannot even parse the game still runs it.

// The smallest module with a vector in it: one function type, from nothing to v128.
var SIMD_MODULE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

/** @param {string} condition */
var hasCss = (condition) => 'CSS' in window && CSS.supports(condition);

function missingNeeds() {
  /** @type {Record<string, boolean>} */
  var has = {
    'JavaScript ES2022': Boolean(window.unpackGame) && 'hasOwn' in Object,
    'WebAssembly SIMD': !window.WebAssembly || WebAssembly.validate(new Uint8Array(SIMD_MODULE)),
    DecompressionStream: 'DecompressionStream' in window,
    '<dialog>': 'HTMLDialogElement' in window,
    'CSS :has()': hasCss('selector(:has(a))'),
    'CSS container units': hasCss('(width: 1cqw)'),
  };
  return Object.keys(has).filter((need) => !has[need]);
}

/** @param {keyof typeof GATE_WORDS.en} word @param {string} detail */
function refuse(word, detail) {
  var wish = navigator.language.slice(0, 2);
  var language = wish in GATE_WORDS ? wish : 'en';
  var message = /** @type {HTMLElement} */ (document.getElementById('blocked'));
  message.lang = language;
  message.textContent = GATE_WORDS[language][word].replace('{detail}', detail);
  message.removeAttribute('hidden');
}

document.addEventListener('DOMContentLoaded', () => {
  var missing = missingNeeds();
  if (missing.length > 0) refuse('tooOld', missing.join(', '));
  else if (!window.WebAssembly) refuse('noWasm', '');
  else if (window.unpackGame)
    window.unpackGame().catch((error) => refuse('cannotStart', `${error}`));
});
