// Hands a link over by the best means at hand: the share sheet, the clipboard, or text to select.
import { showLink } from './dialogs.js';

/**
 * Returns what to tell the player.
 * @param {string} hash
 * @returns {Promise<import('../languages/words.js').Word[]>}
 */
export async function share(hash) {
  const url = location.href.split('#')[0] + hash;
  const isLocal = location.protocol === 'file:';
  try {
    await navigator.share({ url });
    return isLocal ? ['localLink'] : [];
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return [];
  }
  try {
    await navigator.clipboard.writeText(url);
    return isLocal ? ['copied', 'localLink'] : ['copied'];
  } catch {
    showLink(url, isLocal);
    return [];
  }
}
