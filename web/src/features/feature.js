// All that the shell and a feature know of each other.

/**
 * @import { BoardView } from '../board/cells.js'
 * @import { DiagramName } from '../board/diagrams.js'
 * @import { Answers, Queue } from '../engine/answers.js'
 * @import { Engine, Proven, TreeNode } from '../engine/engine.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Diagram } from '../games/game.js'
 * @import { Address } from '../model/addresses.js'
 * @import { Games } from '../model/changes.js'
 * @import { BadLink } from '../model/link.js'
 * @import { Preferences } from '../model/preferences.js'
 * @import { Round } from '../model/round.js'
 * @import { Format } from '../model/schema.js'
 * @import { Study } from '../model/study.js'
 * @import { Phrase, Word } from '../ui/words.js'
 */

/**
 * A feature is a folder that exports one of these. The build adds the folder's markup and style.
 * @template [Own={}]  Its own fields of the state.
 * @template [Details={}]  What its view needs besides the scene.
 * @typedef {object} Feature
 * @property {Partial<Own>} [initial]
 * @property {{ [Field in keyof Own]?: Format<Own[Field]> }} [formats]  For the fields that are stored.
 * @property {Screen<Own, Details> | Entrance<Own> & { comesLater: true }} [screen]  If it ever has the board.
 * @property {(act: Act<Own>) => Draw<Own, Details>} [mount]  Wires up its markup, once.
 */

/**
 * @template [Own={}]
 * @template [Details={}]
 * @typedef {Entrance<Own> & Workings<Own, Details>} Screen
 */

/**
 * The way to a screen, which the shell needs from the start.
 * @template [Own={}]
 * @typedef {object} Entrance
 * @property {Word} place  The header's button that it comes under.
 * @property {(state: State<Own>, isOnShow: boolean) => Address | undefined} [enter]  Where that leads.
 * @property {(keys: Map<string, string>) => boolean} claims  Whether an address is for this screen.
 * @property {boolean} [comesLater]  Whether its workings are in the folder's later.js. It then opens
 *   only when the whole page has arrived, with the whole engine.
 */

/**
 * @template [Own={}]
 * @template [Details={}]
 * @typedef {object} Workings
 * @property {(state: State<Own>, address: Address) => Change<Own> | BadLink} open
 * @property {(state: State<Own>) => Address & { identity: string }} addressOf
 *   Each identity has one entry in the browser's history.
 * @property {(state: State<Own>, queue: Queue) => Scene<Own> & Details} derive
 */

/**
 * The part of the state that every feature may read and change.
 * @typedef {object} Shared
 * @property {Preferences} preferences
 * @property {Answers} answers
 * @property {Study[]} [studies]
 * @property {Record<string, Proven>} proofs  What reviews have proven, by the keys of the positions.
 * @property {(state: State) => Phrase | string} [notice]  A function, so that it follows the language.
 * @property {Round} [played]  The round after a move. It lasts for one drawing, as does the next.
 * @property {ShareRequest} [shareRequest]
 */

/**
 * @typedef {object} Environment
 * @property {number} time  In milliseconds since 1970.
 * @property {boolean} isSaved  Whether the browser took all that it was last given.
 * @property {boolean} isEmbedded  Whether the board stands alone, in another page.
 * @property {Record<string, Format<any>>} formats  Of every field that is stored.
 * @property {{ place: Word }} screen  The one on show.
 * @property {() => Scene} scene  Derives what is on show.
 * @property {Engine} engine  At first it knows only the rules.
 * @property {Promise<unknown>} wholeEngine  Settles once it knows the rest.
 */

/**
 * @template [Own={}]
 * @typedef {Games & Shared & Own & Environment} State  The state, up to date.
 */

/**
 * The parts of the state that differ, and perhaps an address to go to.
 * @template [Own={}]
 * @typedef {Partial<Games & Shared & Own> & { go?: Address }} Change
 */

/**
 * Runs an action: a function from the state to a change. It is handed the state afresh, since
 * another tab may have played on.
 * @template [Own={}]
 * @typedef {<Details extends unknown[]>(
 *   action: (state: State<Own>, ...details: Details) => Change<Own> | undefined,
 *   ...details: Details
 * ) => void} Act
 */

/**
 * Called after every change. `own` is the scene too, while this feature's screen is on show.
 * @template [Own={}]
 * @template [Details={}]
 * @typedef {(state: State<Own>, scene: Scene, own?: Scene<Own> & Details) => void} Draw
 */

/**
 * What a screen shows, and what each press on it would change. The shell derives it afresh before
 * it calls any of these functions.
 * @template [Own={}]
 * @typedef {object} Scene
 * @property {Round} round  As it stands on the board.
 * @property {BoardView} board
 * @property {(cell: number) => Change<Own> | undefined} pressCell
 * @property {Status} status
 * @property {Button<Own>[]} tools  The buttons by the board.
 * @property {Button<Own>} [next]  The blue button.
 * @property {Button<Own>} [offer]  A quiet link beside the turn.
 * @property {{ text: Phrase, button?: Button<Own>, asksName?: boolean }} [caption]  Whose game this is.
 * @property {Advice<Own>} [advice]
 * @property {number[]} [score]  X, O and draws, with the round on the board, if that is scored.
 * @property {(names: string[]) => Change<Own>} [rename]  If its players are not the match's.
 * @property {Shared['proofs']} [proofs]  To be remembered, for the coach to build on.
 * @property {Round} [reviewed]  The whole round, with the seed by which Analysis knows it.
 * @property {{ nodes: TreeNode[], sgf?: string }} [tree]  The variations that its record would hold.
 * @property {string} [layout]  Classes for the page: `with-panel` or `with-card`, and its own.
 * @property {{ job: Job, take: (answer: any) => Change<Own> | undefined }} [awaited]
 *   A question to the worker whose answer changes the state, as the computer's move does.
 */

/**
 * @template [Own={}]
 * @typedef {object} Advice
 * @property {Phrase} text
 * @property {DiagramName | Diagram} [diagram]  Of a term that the text uses.
 * @property {Button<Own>} [button]
 * @property {() => Change<Own>} dismiss
 */

/**
 * @typedef {object} Status
 * @property {Phrase} headline
 * @property {string} [subline]
 * @property {number} mark  The one to show beside it.
 * @property {boolean} [isThinking]
 * @property {import('../ui/faces.js').Face} [face]  The computer's.
 */

/**
 * @template [Own={}]
 * @typedef {object} Button
 * @property {string} id
 * @property {string} label
 * @property {() => Change<Own> | undefined} press
 * @property {string} [icon]
 * @property {string} [within]  The id of an element to stand in, if not in its usual place.
 * @property {string} [keys]  As in aria-keyshortcuts.
 * @property {boolean} [isDisabled]
 * @property {boolean} [isPressed]  For a switch.
 * @property {boolean} [isOnce]  Whether a double click counts as one press.
 * @property {boolean} [needsGesture]  Whether it must work within the tap, and not a frame later.
 */

/**
 * A link to hand to someone.
 * @typedef {object} ShareRequest
 * @property {string} title
 * @property {string} hash
 * @property {string} [note]  For the sender, in place of the usual one.
 * @property {string} [embeddedHash]  For a board in another page, if that should differ.
 * @property {string} [text]  A few words to go with it.
 * @property {boolean} [isMove]  Whether a friend is waiting for it.
 * @property {boolean} [skipsDialog]  Whether to go straight to the share sheet, where there is one.
 * @property {(state: State) => Change | undefined} [onSent]
 */

/**
 * For a later.js: gives a feature the parts that the first mark need not wait for.
 * @template Own, Details
 * @param {Feature<Own, Details>} feature
 * @param {NoInfer<Workings<Own, Details> & Pick<Feature<Own, Details>, 'mount'>>} parts
 */
export function complete(feature, { mount, ...workings }) {
  Object.assign(feature.screen ?? {}, workings);
  feature.mount = mount;
}
