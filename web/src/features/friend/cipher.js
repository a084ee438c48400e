// What keeps a game from the relay: its topic and its key both come from the invitation's secret.
import { bytesOf } from '../../engine/rules.js';

const IV_BYTES = 12;

/** @param {Uint8Array} bytes */
const hexOf = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');

/** In lower case, since some chats change the case of a link. */
export const newSecret = () => hexOf(crypto.getRandomValues(new Uint8Array(16)));

/** @param {string} text */
const digestOf = (text) => crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));

/** @param {string} secret */
export async function cipherOf(secret) {
  const topic = hexOf(new Uint8Array(await digestOf(`topic ${secret}`))).slice(0, 32);
  const raw = await digestOf(`key ${secret}`);
  const key = await crypto.subtle.importKey('raw', raw, 'AES-GCM', false, ['encrypt', 'decrypt']);
  return {
    topic,

    /** @param {string} text */
    async seal(text) {
      const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
      const plain = new TextEncoder().encode(text);
      const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, key, plain);
      return btoa(String.fromCharCode(...iv, ...new Uint8Array(sealed)));
    },

    /** It throws for anything that was not sealed with this key. @param {string} body */
    async open(body) {
      const bytes = bytesOf(body);
      const iv = bytes.slice(0, IV_BYTES);
      const plain = await crypto.subtle.decrypt(
        { name: 'AES-GCM', iv },
        key,
        bytes.slice(IV_BYTES),
      );
      return new TextDecoder().decode(plain);
    },
  };
}
