// The stored studies, in Recent games.
import { analysisAddress } from '../../model/addresses.js';
import { confirm } from '../../ui/dialogs.js';
import { byId, show } from '../../ui/dom.js';
import { phrase, say } from '../../ui/words.js';
import { leaving, rowMaker } from '../game-row.js';
import { remove } from './actions.js';

/**
 * @import { Act, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/** @param {State<Own>} state @param {Act<Own>} act */
export function drawStudies({ engine, studies }, act) {
  const row = rowMaker();
  const rows = studies.map((study, index) => {
    const { round, nodes, date } = study;
    const standing = phrase('recordMoves', { n: nodes.length - 1 });
    const open = leaving(() => act(() => ({ go: analysisAddress(engine, round) })));
    const ask = () => confirm(say('removeStudyQuestion'), say('remove'), () => act(remove, study));
    return row(
      { id: `study${index}`, round, position: engine.read(round), standing, date },
      { label: say('open'), press: open },
      { label: say('resume'), press: open },
      { label: say('remove'), press: ask },
    );
  });
  byId('studies').replaceChildren(...rows);
  show({ 'studies-section': rows.length });
}
