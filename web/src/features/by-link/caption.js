// The line that says whose game this is, while it is not the player's own match.

import { MARK_LETTERS, playerName, sayWithName } from '../../game/labels.js';
import { otherMark } from '../../game/round.js';
import { byId, fill, show } from '../../ui/dom.js';
import { say } from '../../ui/words.js';
import { roundsPlayed } from './series.js';

/**
 * @import { Actions } from '../../shell/actions.js'
 * @import { Scene } from '../../shell/scene.js'
 */

/** @param {Scene} scene @returns {(Node | string)[]} */
function visitText({ mode, round, newest }) {
  if (mode.kind !== 'link') return [say('notScored')];
  if (newest) return [say('goneFurther')];
  const friend = otherMark(round.side);
  const isInvitation = roundsPlayed(mode) === 0 && round.first === friend && round.moves.length < 2;
  const opening = round.names[friend - 1]
    ? sayWithName(isInvitation ? 'invitedBy' : 'linkGameWith', playerName(round, friend))
    : [say(isInvitation ? 'invited' : 'linkGame')];
  const isRematch = roundsPlayed(mode) > 0 && round.moves.length < 2;
  return [
    ...(isRematch ? [say('rematch')] : opening),
    ` ${say('youAre', { mark: MARK_LETTERS[round.side] })}`,
  ];
}

/** @param {Actions} actions */
export function createVisit(actions) {
  byId('other-side').onclick = actions.takeOtherSide;

  /** @param {Scene} scene */
  return (scene) => {
    const { mode, round, newest, isOwnLink } = scene;
    const isByLink = mode.kind === 'link' && !newest;
    const offersSide = isByLink && isOwnLink;
    show({
      visiting: mode.kind === 'link' || mode.kind === 'trial',
      'add-name': isByLink && !offersSide && !round.names[round.side - 1],
      'other-side': offersSide,
    });
    fill(byId('visit-text'), ...visitText(scene));
    fill(byId('other-side'), say('playAsMark', { mark: MARK_LETTERS[otherMark(round.side)] }));
  };
}
