// Hands a link over: by the system's share sheet, the clipboard, or as text to select.
import {
  byId,
  dialogById,
  fieldById,
  fill,
  setAttributes,
  setClasses,
  show,
} from '../../ui/dom.js';
import { language, say } from '../../ui/words.js';

/**
 * @import { Word } from '../../ui/words.js'
 * @import { Feature, ShareRequest } from '../feature.js'
 * @typedef {Omit<ShareRequest, 'onSent'> & { url: string, onSent: () => void }} Delivery
 */

const isOnDisk = () => location.protocol === 'file:';

/**
 * A browser's sheet refuses some addresses, such as that of a file.
 * @param {Delivery} delivery
 */
const fitsSheet = ({ url }) => navigator.canShare?.({ url }) ?? false;

/**
 * Returns false if there is no sheet, or it refused. Closing it unused is the player's choice.
 * @param {Delivery} delivery
 */
async function trySheet({ url, text, onSent }) {
  try {
    await navigator.share(text ? { text, url } : { url });
    dialogById('sharing').close();
    onSent();
    return true;
  } catch (error) {
    // The second is a double press, while the sheet is still open.
    return (
      error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name)
    );
  }
}

/**
 * Returns whether it worked.
 * @param {string} text
 * @param {string} field  To select, if not.
 * @param {Word} news
 */
async function copyText(text, field, news) {
  try {
    await navigator.clipboard.writeText(text);
    fill(byId('copied'), say(news));
    return true;
  } catch {
    fieldById(field).focus();
    fieldById(field).select();
    fill(byId('copied'), say('copyByHand'));
    return false;
  }
}

/** @param {Delivery} delivery */
async function copy({ url, text, onSent, isMove }) {
  const gap = text?.includes('\n') ? '\n' : ' ';
  // A move sent from disk is pasted into an address bar, where words would be in the way.
  const message = text && !(isMove && isOnDisk()) ? text + gap + url : url;
  if (await copyText(message, 'link', 'copied')) onSent();
}

/** @param {Delivery} delivery */
function drawEmbedding({ url, hash, embeddedHash = hash, isMove }) {
  const address = `${url.split('#')[0]}#embed&lang=${language}&${embeddedHash.slice(1)}`;
  const attributes = 'title="M-Tic A-Tac X-Toe" width="360" height="480" sandbox="allow-scripts"';
  const code = `<iframe src="${address.replaceAll('&', '&amp;')}" ${attributes}></iframe>`;
  fieldById('embed-code').value = code;
  setAttributes(byId('embedding'), { open: '' });
  show({ embedding: !isOnDisk() && !isMove && embeddedHash });
  byId('copy-embed').onclick = () => copyText(code, 'embed-code', 'codeCopied');
}

/** @param {Delivery} delivery @param {boolean} hasSheet */
function openDialog(delivery, hasSheet) {
  /** @param {boolean} isOffered */
  function offerSheet(isOffered) {
    show({ sheet: isOffered });
    setClasses(byId('copy'), { primary: !isOffered });
  }
  fill(byId('sharing-title'), delivery.title);
  fill(byId('covering-note'), delivery.text || delivery.note || say('showsPosition'));
  fill(byId('copied'));
  fieldById('link').value = delivery.url;
  show({ 'local-note': isOnDisk() });
  offerSheet(hasSheet);
  drawEmbedding(delivery);
  byId('link').oncopy = delivery.onSent;
  byId('copy').onclick = () => copy(delivery);
  byId('sheet').onclick = async () => {
    if (await trySheet(delivery)) return;
    offerSheet(false);
    byId('copy').focus();
    await copy(delivery);
  };
  dialogById('sharing').showModal();
  byId(hasSheet ? 'sheet' : 'copy').focus();
}

/** @param {Delivery} delivery */
async function deliver(delivery) {
  const hasSheet = fitsSheet(delivery);
  if (!hasSheet || !delivery.skipsDialog) return openDialog(delivery, hasSheet);
  if (!(await trySheet(delivery))) openDialog(delivery, false);
}

/** @type {Feature} */
export const share = {
  mount(act) {
    byId('link').onfocus = () => fieldById('link').select();
    /** @type {ShareRequest | undefined} */
    let shown;
    return (state) => {
      const renewed = dialogById('sharing').open ? shown?.renew?.(state) : undefined;
      const isStale = renewed && renewed.hash !== shown?.hash;
      const shareRequest = state.shareRequest ?? (isStale && { ...renewed, skipsDialog: false });
      if (!shareRequest) return;
      shown = shareRequest;
      // A query is a tracker's, such as ?fbclid=, and is not passed on.
      const url = location.href.split(/[?#]/)[0] + shareRequest.hash;
      deliver({
        ...shareRequest,
        url,
        onSent: () => shareRequest.onSent && act(shareRequest.onSent),
      });
    };
  },
};
