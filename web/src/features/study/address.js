// From an address to a study, and back. The address holds the game, and one line that was tried on it.

import { keyOfGame, X } from '../../engine/rules.js';
import { studyAddress } from '../../model/addresses.js';
import { recentWithRound } from '../../model/changes.js';
import { shorten } from '../../model/labels.js';
import { readLink, readMoves } from '../../model/link.js';
import { readKeys } from '../../model/link-text.js';
import { isLive, resultOf, roundApart } from '../../model/outside.js';
import { recordOf, withViewed } from '../../model/recent.js';
import { allMoves, movesMade, roundOf, stepTo } from '../../model/round.js';
import { seedOf } from '../../model/seed.js';
import { isSameStudy, studyOf } from '../../model/study.js';
import { BARE_TREE, startsWith, withLine } from '../../model/tree.js';
import { firstEffort } from './search.js';

/**
 * @import { GameRecord } from '../../engine/engine.js'
 * @import { Address } from '../../model/addresses.js'
 * @import { Round } from '../../model/round.js'
 * @import { Screen, State } from '../feature.js'
 * @import { Own } from './index.js'
 */

/**
 * The player's own game with that identity, as far as it has got by now.
 * @param {State<Own>} state
 * @param {Round} round
 */
export function ownGame(state, round) {
  const own = recentWithRound(state).find((each) => isSameStudy(roundApart(each), round));
  return own && stepTo(roundApart(own), Infinity);
}

/**
 * What was really played. An address may be older than the game, or hold a line that was only tried.
 * @param {State<Own>} state
 * @param {Round} linked
 * @param {GameRecord | undefined} record
 */
function movesPlayed(state, linked, record) {
  const own = ownGame(state, linked);
  if (own && !record && startsWith(own.moves, linked.moves)) return own.moves;
  if (record && record.game.variant === linked.variant) return record.game.moves;
  const stored = studyOf(state.studies, linked)?.round;
  return stored && !startsWith(linked.moves, stored.moves) ? stored.moves : linked.moves;
}

/** @param {string | undefined} text */
const countIn = (text = '') => (/^\d+$/.test(text) ? Number(text) : undefined);

/** @type {Screen<Own>['open']} */
export function open(state, { hash, memo }) {
  const { engine, studies, match, time } = state;
  const keys = readKeys(hash);
  const door = keys.has('review') ? 'review' : 'analysis';
  const blank = {
    kind: /** @type {const} */ ('trial'),
    round: roundOf({ ...match.round, first: X, moves: [] }),
  };
  const link = readLink(engine, hash) ?? (door === 'review' ? { cause: 'cutShort' } : blank);
  if ('cause' in link) return link;
  if (isLive(engine, link)) return { cause: 'stillInPlay' };

  const linked = { ...roundApart(link) };
  linked.seed ||= seedOf(keyOfGame(linked));
  const stored = studyOf(studies, linked);
  const sgf = stored?.round.sgf ?? recordOf(state, linked);
  const record = sgf ? engine.readRecord(sgf) : undefined;
  // An earlier release may have stored a record under a rule that was not its own.
  if (record && !stored) link.round.variant = linked.variant = record.game.variant;
  const moves = movesPlayed(state, linked, record);
  const names = linked.names.some(Boolean) ? linked.names : (stored?.round ?? linked).names;
  const game = { ...linked, names, moves, ...(sgf && { sgf }) };

  const trunk = (record && !stored ? moves : linked.moves).slice(
    0,
    Math.max(countIn(keys.get('after')) ?? Infinity, 0),
  );
  const tried = readMoves(engine, { ...linked, moves: trunk }, keys.get('line') ?? '');
  if ('cause' in tried) return tried;
  const cells = startsWith(moves, tried.moves) ? moves : tried.moves;
  const step = countIn(keys.get(door)) ?? (door === 'review' ? undefined : tried.moves.length);
  const shown = Math.max(step ?? 0, game.opening ?? 0);
  const unplayed =
    record?.unplayedRule ||
    shorten(keys.get('rule') ?? '').replace(/^./, (first) => first.toUpperCase());
  const stated = sgf && engine.listRecords(sgf, 0).games[0].result;

  return {
    studying: {
      played: {
        ...link,
        round: { ...link.round, names, moves, seed: link.round.seed || game.seed },
      },
      game,
      result: stated || (unplayed ? 0 : resultOf(engine, game)),
      rule: {
        isAssumed: Boolean(
          record && (record.ruleSource === 'assumed' || record.game.variant !== game.variant),
        ),
        unplayed,
      },
      nodes: withLine(stored?.nodes ?? record?.nodes ?? BARE_TREE, cells),
      line: step === undefined ? undefined : stepTo({ ...game, moves: cells }, shown),
      door,
      tab: memo?.tab ?? (door === 'review' && movesMade(game) > 0 ? 'verdict' : 'lines'),
      effort: firstEffort(time),
      sparring: memo?.sparring,
      draft: memo?.draft,
    },
    // A game that arrives as a plain link is listed among those that were looked at.
    viewed: keys.has(door) ? state.viewed : withViewed(state, link.round, time),
  };
}

/** @param {State<Own>} state @param {Round} [line] @returns {Address & { identity: string }} */
export function addressOf({ engine, studying }, line = studying.line) {
  const { played, game, rule, door, tab, sparring, draft } = studying;
  const view = { step: line?.moves.length, line: line && allMoves(line), rule: rule.unplayed };
  const { hash } = studyAddress(engine, door, played, view);
  return { hash, memo: { tab, sparring, draft }, identity: `study ${game.seed}` };
}
