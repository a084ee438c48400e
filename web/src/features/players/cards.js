// Outside the original's layout, each player has a card: the mark or the face, the name, and the score. The card of
// the player to move is lit, and so is the winner's.

import { DRAW, O, X } from '../../engine/rules.js';
import { MARK_LETTERS } from '../../games/marks.js';
import { playerName } from '../../model/labels.js';
import { isComputer } from '../../model/round.js';
import { byId, create, fill, icon, markPicture, setClasses, show } from '../../ui/dom.js';
import { facePicture } from '../../ui/faces.js';
import { plainText, say } from '../../ui/words.js';

/** @import { Draw, Scene } from '../feature.js' */

const SHORT_NAME = 8; // letters, beyond which a name is set smaller

/** @param {Scene} scene @param {number} mark */
function noteOn({ round, board: { position, legal } }, mark) {
  if (position.result === mark) return say('cardWon');
  if (position.turn === mark && legal.length > 0) return say('cardTurn');
  if (position.turn === mark && isComputer(round, mark)) return say('cardThinks');
  const letter = MARK_LETTERS[mark];
  return plainText(playerName(round, mark)) === letter ? '' : say('cardPlays', { mark: letter });
}

/** @param {Scene} scene @param {number} mark @param {number} wins */
function drawCard(scene, mark, wins) {
  const { round, status, board } = scene;
  const { turn, result } = board.position;
  const card = byId(`card${mark}`);
  const name = playerName(round, mark);
  const face = isComputer(round, mark) ? status.face : undefined;
  setClasses(card, {
    moving: turn === mark,
    winning: result === mark,
    computer: face,
    'long-name': !face && plainText(name).length > SHORT_NAME,
  });
  fill(
    card,
    create('span', { class: 'unseen' }, `${say(face ? 'level' : 'rename')}: `),
    face ? facePicture(face) : markPicture(mark),
    create('strong', { class: face ? 'opens' : '' }, ...name),
    create('span', { class: 'note' }, ` ${noteOn(scene, mark)} `),
    create('span', { class: 'unseen' }, `${say('victories')}: `),
    create('span', { class: 'count' }, `${wins}`),
    result === mark ? icon('crown') : '',
  );
}

/** @param {(mark: number) => void} askWhoPlays @returns {Draw} */
export function mountCards(askWhoPlays) {
  for (const mark of [X, O]) {
    const card = byId(`card${mark}`);
    card.onclick = () => (card.matches('.computer') ? byId('level').click() : askWhoPlays(mark));
  }
  return (_, scene) => {
    const { score, board } = scene;
    show({ cards: score });
    if (!score) return;
    for (const mark of [X, O]) drawCard(scene, mark, score[mark - 1]);
    const draws = score[DRAW - 1];
    const count = create('span', { class: 'count' }, `${draws}`);
    fill(byId('card-draws'), count, ` ${say('drawCount', { n: draws })}`);
    setClasses(byId('card-draws'), { winning: board.position.result === DRAW });
  };
}
