// Hands a link over: by the system's share sheet, the clipboard, or as text to select.
import { DRAW } from '../../engine/engine.js';
import { writeLink, writePuzzleLink } from '../../game/link.js';
import { isComputer, otherMark } from '../../game/round.js';
import { addressWith } from '../../shell/address.js';
import { byId, dialogById, fieldById, fill, setClasses, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { puzzleNote } from '../puzzles/view.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Scene } from '../../shell/scene.js'
 * @typedef {{ url: string, text: string, onSent: () => void, isPuzzle?: boolean }} Parcel
 */

const isOnDisk = () => location.protocol === 'file:';

/**
 * A few words to go with a move.
 * @param {Scene} scene
 */
function coveringNote({ mode, round, position: { turn, result, marks, names } }) {
  if (mode.kind !== 'link') return '';
  const last = round.moves.at(-1);
  if (last === undefined) return say(turn === round.side ? 'coverInvite' : 'coverStart');
  if (marks[last] !== round.side) return say('coverLook');
  const ending = result === DRAW ? 'coverDraw' : 'coverWin';
  return say(result ? ending : 'coverMove', { cell: names[last] });
}

/**
 * Returns false if there is no sheet, or it refused. Closing it unused is the player's choice.
 * @param {Parcel} parcel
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

/** @param {Parcel} parcel */
async function copy({ url, text, onSent, isPuzzle }) {
  try {
    // A move sent from disk is pasted into an address bar, where words would be in the way.
    await navigator.clipboard.writeText(text && (isPuzzle || !isOnDisk()) ? `${text} ${url}` : url);
    fill(byId('copied'), say('copied'));
    onSent();
  } catch {
    fieldById('link').focus();
    fieldById('link').select();
    fill(byId('copied'), say('copyByHand'));
  }
}

/** @param {Parcel} parcel @param {string} title @param {boolean} hasSheet */
function openDialog(parcel, title, hasSheet) {
  /** @param {boolean} isOffered */
  function offerSheet(isOffered) {
    show({ sheet: isOffered });
    setClasses(byId('copy'), { primary: !isOffered });
  }
  fill(byId('sharing-title'), title);
  fill(byId('covering-note'), parcel.text || say('showsPosition'));
  fill(byId('copied'));
  fieldById('link').value = parcel.url;
  show({ 'local-note': isOnDisk(), invitation: !parcel.text });
  offerSheet(hasSheet);
  byId('link').oncopy = parcel.onSent;
  byId('copy').onclick = () => copy(parcel);
  byId('sheet').onclick = async () => {
    if (await trySheet(parcel)) return;
    offerSheet(false);
    byId('copy').focus();
    await copy(parcel);
  };
  dialogById('sharing').showModal();
  byId(hasSheet ? 'sheet' : 'copy').focus();
}

/** @param {Actions} actions @param {() => void} focusBoard */
export function createSharing(actions, focusBoard) {
  /** @type {Scene} */
  let scene;

  /** Names go with the link, but the computer does not: it is for a person. */
  function wrap() {
    const { round, mode } = scene;
    if (mode.kind === 'puzzle') {
      const url = addressWith(location, writePuzzleLink(actions.positionOf, mode));
      return { url, text: puzzleNote(scene, mode.puzzle), onSent() {}, isPuzzle: true };
    }
    const names = round.names.map((name, index) => (isComputer(round, index + 1) ? '' : name));
    const reader = mode.kind === 'link' ? otherMark(round.side) : 0;
    const hash = writeLink(
      { ...round, names, opponent: 'friend' },
      actions.positionOf(round).names,
      mode,
      reader,
    );
    const onSent = () => {
      if (mode.kind === 'link') actions.markSent(mode);
    };
    return { url: addressWith(location, hash), text: coveringNote(scene), onSent };
  }

  byId('link').onfocus = () => fieldById('link').select();
  byId('invite').onclick = () => {
    dialogById('sharing').close();
    actions.invite();
    focusBoard();
  };
  byId('share').onclick = () => openDialog(wrap(), say('share'), Boolean(navigator.share));
  byId('send').onclick = async () => {
    const parcel = wrap();
    // From disk the warning comes first.
    if (!isOnDisk() && (await trySheet(parcel))) return;
    openDialog(parcel, byId('send').textContent, isOnDisk() && Boolean(navigator.share));
  };

  /** @param {Scene} next */
  return (next) => {
    scene = next;
    fill(byId('send'), say(scene.round.moves.length > 0 ? 'sendMove' : 'sendLink'));
  };
}
