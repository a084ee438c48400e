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

/** @type {AudioContext | undefined} */
let audio;
let hasBeenTouched = false;

/** Browsers let a page sound only after a gesture, and Safari wants to be woken during one. */
export function listenForGesture() {
  for (const type of ['click', 'keydown']) {
    addEventListener(
      type,
      () => {
        hasBeenTouched = true;
        if (audio && audio.state !== 'running') audio.resume().catch(() => {});
      },
      true,
    );
  }
}

/** @param {keyof typeof TUNES} name */
export function playSound(name) {
  if (!hasBeenTouched || !window.AudioContext) return;
  audio ??= new AudioContext();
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
