// Hands a link over: by the system's share sheet, the clipboard, or as text to select.
import { byId, dialogById, fieldById, fill, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';

/**
 * @import { Feature, Parcel } from '../feature.js'
 * @typedef {Omit<Parcel, 'onSent'> & { url: string, onSent: () => void }} Delivery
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

/** @param {Delivery} delivery */
async function copy({ url, text, onSent, isMove }) {
  const gap = text?.includes('\n') ? '\n' : ' ';
  try {
    // A move sent from disk is pasted into an address bar, where words would be in the way.
    await navigator.clipboard.writeText(text && !(isMove && isOnDisk()) ? text + gap + url : url);
    fill(byId('copied'), say('copied'));
    onSent();
  } catch {
    fieldById('link').focus();
    fieldById('link').select();
    fill(byId('copied'), say('copyByHand'));
  }
}

/** @param {Delivery} delivery @param {boolean} hasSheet */
function openDialog(delivery, hasSheet) {
  /** @param {boolean} isOffered */
  function offerSheet(isOffered) {
    show({ sheet: isOffered });
    setClasses(byId('copy'), { primary: !isOffered });
  }
  fill(byId('sharing-title'), delivery.title);
  fill(byId('covering-note'), delivery.text || say('showsPosition'));
  fill(byId('copied'));
  fieldById('link').value = delivery.url;
  show({ 'local-note': isOnDisk() });
  offerSheet(hasSheet);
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
    return ({ parcel }) => {
      if (!parcel) return;
      // A query is a tracker's, such as ?fbclid=, and is not passed on.
      const url = location.href.split(/[?#]/)[0] + parcel.hash;
      deliver({ ...parcel, url, onSent: () => parcel.onSent && act(parcel.onSent) });
    };
  },
};
