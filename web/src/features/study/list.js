// The stored studies, in Recent games.
import { studyAddress } from '../../model/addresses.js';
import { allMoves } from '../../model/round.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, show } from '../../ui/dom.js';
import { phrase, say } from '../../ui/words.js';
import { fillRows, leaving, rowMaker } from '../game-row.js';
import { lineTo, remove } from './actions.js';
import { ownGame } from './address.js';

/**
 * @import { Act, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @param {State<Own>} state @param {Act<Own>} act */
export function drawStudies(state, act) {
  const { engine, studies } = state;
  const row = rowMaker();
  fillRows(byId('studies'), studies, (study, index) => {
    const { nodes, line, date } = study;
    const round = { ...study.round, moves: (ownGame(state, study.round) ?? study.round).moves };
    const standing = phrase('recordMoves', { n: nodes.length - 1 });
    const view = { step: line.length, line: allMoves(lineTo(round, nodes, line)) };
    const go = () => ({
      go: {
        ...studyAddress(engine, 'analysis', { kind: 'trial', round }, view),
        memo: { tab: 'moves' },
      },
    });
    const open = leaving(() => act(go));
    const ask = () => confirm(say('removeStudyQuestion'), say('remove'), () => act(remove, study));
    return row(
      {
        id: `study${index}`,
        round,
        position: engine.read({ ...round, moves: line }),
        standing,
        date,
      },
      { label: say('open'), press: open },
      { label: say('resume'), press: open },
      { label: say('remove'), press: ask },
    );
  });
  show({ 'studies-section': studies.length });
}
