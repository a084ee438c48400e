// The game's few sounds, made from sine waves.

/** Each note is [semitones from the A at 440 Hz, start, length], in seconds. */
const TUNES = {
  x: [[3, 0, 0.12]],
  o: [[-2, 0, 0.12]],
  win: [
    [3, 0, 0.2],
    [7, 0.1, 0.2],
    [10, 0.2, 0.2],
    [15, 0.3, 0.55],
  ],
  draw: [
    [-2, 0, 0.2],
    [-2, 0.18, 0.35],
  ],
  loss: [
    [-2, 0, 0.25],
    [-6, 0.17, 0.25],
    [-9, 0.34, 0.45],
  ],
};
const LOUDNESS = 0.12;
const REST_AFTER_MS = 3000; // a running context holds a phone's audio awake

/** @type {AudioContext | undefined} */
let audio;
let hasBeenTouched = false;
let isOn = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

const rest = () => audio?.suspend().catch(() => {});

function wake() {
  if (!audio || !isOn) return;
  audio.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(rest, REST_AFTER_MS);
}

/** @param {boolean} isWanted */
export function switchSound(isWanted) {
  if (isOn && !isWanted) rest();
  isOn = isWanted;
}

/** Browsers let a page sound only after a gesture, and Safari wants to be woken during one. */
export function listenForGesture() {
  function onGesture() {
    hasBeenTouched = true;
    wake();
  }
  for (const type of ['click', 'keydown']) addEventListener(type, onGesture, true);
}

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  if (!isOn || !hasBeenTouched || !window.AudioContext) return;
  audio ??= new AudioContext();
  wake();
  for (const [semitones, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
