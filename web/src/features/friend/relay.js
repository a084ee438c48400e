// The one connection to ntfy, and the posts to it. It knows secrets and texts, and nothing of games.
import { cipherOf } from './cipher.js';

const LONGEST_BODY = 4096;
const POST_TIMEOUT_MS = 10000;
// ntfy gives back one request every five seconds, and bans an address that keeps hammering it.
const PAUSES_MS = [5000, 10000, 20000, 40000, 60000];

/** How long to wait after so many failures in a row. @param {number} failures */
export const pauseAfter = (failures) => PAUSES_MS[Math.min(failures, PAUSES_MS.length) - 1];

/**
 * @param {object} listener
 * @param {(isOpen: boolean) => void} listener.onConnection  Once open, the relay repeats all that it holds.
 * @param {(secret: string, text: string, isRepeat: boolean) => void} listener.onMessage
 */
export function createRelay({ onConnection, onMessage }) {
  /** @type {Map<string, ReturnType<typeof cipherOf>>} */
  const ciphers = new Map();
  /** @type {Set<string>} */
  const seen = new Set();
  /** @type {string[]} */
  let wanted = [];
  /** @type {EventSource | undefined} */
  let source;
  let [timer, failures] = [0, 0];
  let reading = Promise.resolve();

  /** @param {string} secret */
  function cipherFor(secret) {
    const cipher = ciphers.get(secret) ?? cipherOf(secret);
    ciphers.set(secret, cipher);
    return cipher;
  }

  /**
   * Anyone may write to a topic, so whatever does not decrypt is dropped.
   * @param {string} data
   * @param {Map<string, string>} secrets
   */
  async function read(data, secrets) {
    const { topic, message } = JSON.parse(data);
    const secret = secrets.get(topic);
    if (!secret || message.length > LONGEST_BODY) return;
    const text = await (await cipherFor(secret)).open(message);
    onMessage(secret, text, seen.has(message));
    seen.add(message);
  }

  async function connect() {
    const secrets = wanted;
    const topics = (await Promise.all(secrets.map(cipherFor))).map(({ topic }) => topic);
    if (secrets !== wanted) return;
    const byTopic = new Map(topics.map((topic, index) => [topic, secrets[index]]));
    source = new EventSource(`${RELAY_URL}${topics}/sse?since=all`);
    source.onopen = () => {
      failures = 0;
      onConnection(true);
    };
    // They are read one after another, so that they keep their order.
    source.onmessage = ({ data }) => {
      reading = reading.then(() => read(data, byTopic)).catch(() => {});
    };
    // Left alone, a browser would try again every few seconds, or after a 429 never.
    source.onerror = () => {
      source?.close();
      timer = window.setTimeout(connect, pauseAfter(++failures));
      onConnection(false);
    };
  }

  return {
    /**
     * With none, there is no connection. Returns whether they have changed.
     * @param {string[]} secrets
     */
    listenTo(secrets) {
      if (`${secrets}` === `${wanted}`) return false;
      wanted = secrets;
      source?.close();
      clearTimeout(timer);
      if (secrets.length > 0) connect().catch(() => onConnection(false));
      return true;
    },

    /** Returns whether the relay took it. @param {string} secret @param {string} text */
    async post(secret, text) {
      try {
        const { topic, seal } = await cipherFor(secret);
        const signal = AbortSignal.timeout(POST_TIMEOUT_MS);
        const request = { method: 'POST', body: await seal(text), signal };
        return (await fetch(`${RELAY_URL}${topic}?firebase=no`, request)).ok;
      } catch {
        return false;
      }
    },
  };
}
