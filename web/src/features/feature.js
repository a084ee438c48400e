// All that the shell and a feature know of each other.

/**
 * @import { BoardView } from '../board/cells.js'
 * @import { DiagramName } from '../board/diagrams.js'
 * @import { Answers, Queue } from '../engine/answers.js'
 * @import { Engine, Proven, TreeNode } from '../engine/engine.js'
 * @import { Board, Rules } from '../engine/rules.js'
 * @import { Job } from '../engine/thinker.js'
 * @import { Diagram } from '../games/game.js'
 * @import { Address } from '../model/addresses.js'
 * @import { Games } from '../model/changes.js'
 * @import { BadLink } from '../model/link.js'
 * @import { Preferences } from '../model/preferences.js'
 * @import { Round } from '../model/round.js'
 * @import { Format, StorageFault } from '../model/schema.js'
 * @import { Study } from '../model/study.js'
 * @import { Phrase, Word } from '../ui/words.js'
 */

/**
 * A feature is a folder that exports one of these. The build adds the folder's markup and style.
 * @template [Own={}]  The fields that it adds to the state.
 * @template [Details={}]  What its view needs to know besides the scene.
 * @typedef {object} Feature
 * @property {Partial<Own>} [initial]  The first values of its fields.
 * @property {{ [Field in keyof Own]?: Format<Own[Field]> }} [formats]  How its fields are stored.
 * @property {Screen<Own, Details>} [screen]  Only a feature that ever has the board has a screen.
 * @property {(act: Act<Own>, actAtPause: Act<Own>) => Draw<Own, Details>} [mount]  Wires up its markup,
 *   once, and returns the function that draws it. `actAtPause` is for typing. Only its last call counts,
 *   and that waits for a pause, or for any other action.
 */

/**
 * What the shell must know from the start about a feature that arrives after the first mark: what it
 * stores, and which addresses are for it.
 * @template [Own={}]
 * @typedef {Pick<Feature<Own>, 'initial' | 'formats'> & { screen: Route }} Entrance
 */

/**
 * The way to a screen.
 * @typedef {object} Route
 * @property {Word} place  The header's button that the screen comes under.
 * @property {(state: State, isOnShow: boolean) => Address | undefined} [enter]  Where that button
 *   leads. One screen of each place has this.
 * @property {(keys: Map<string, string>) => boolean} claims  Whether an address is for this screen.
 */

/**
 * How a screen goes from an address to the state, and from the state to an address and a scene.
 * @template [Own={}]
 * @template [Details={}]
 * @typedef {object} Controller
 * @property {(state: State<Own>, address: Address) => Change<Own> | BadLink} open
 * @property {(state: State<Own>) => Address & { identity: string }} addressOf  Each identity has one
 *   entry in the browser's history.
 * @property {(state: State<Own>, queue: Queue) => Scene<Own> & Details} derive
 */

/**
 * @template [Own={}]
 * @template [Details={}]
 * @typedef {Route & Controller<Own, Details>} Screen
 */

/**
 * The part of the state that every feature may read and change, besides the games.
 * @typedef {object} Shared
 * @property {Preferences} preferences
 * @property {Answers} answers  What the worker has answered so far.
 * @property {Study[]} [studies]
 * @property {Record<string, Proven>} proofs  What reviews have proven, by the keys of the positions.
 * @property {((state: State) => Phrase | string) & { lit?: number[], moves?: string }} [notice]  A message
 *   for the player. It is a function, so that it follows a change of language. One that has `moves` lasts
 *   only while they are on the board, and may light some cells.
 * @property {Round} [played]  The round after a move that was just made. It lasts for one drawing.
 * @property {ShareRequest} [shareRequest]  A link to hand over. It too lasts for one drawing.
 */

/**
 * The part of the state that features read and never change.
 * @typedef {object} Environment
 * @property {number} time  The present, in milliseconds since 1970.
 * @property {StorageFault} [storageFault]  Why the browser did not store all that it was last given.
 * @property {boolean} isEmbedded  Whether the board stands alone, in another page.
 * @property {Record<string, Format<any>>} formats  The format of every field that is stored.
 * @property {{ place: Word }} screen  The screen on show.
 * @property {() => Scene} scene  Derives the scene on show.
 * @property {Rules} rules
 * @property {Engine} [engine]  It arrives at the end of the download, with the later features.
 */

/**
 * A later feature has this among its own fields, since it never runs without the engine.
 * @typedef {{ engine: Engine }} WithEngine
 */

/**
 * All that the page knows, as one feature sees it.
 * @template [Own={}]
 * @typedef {Games & Shared & Own & Environment} State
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
 * @property {Round} round  The round as it stands on the board.
 * @property {BoardView} board
 * @property {(cell: number) => Change<Own> | undefined} pressCell
 * @property {Status} status
 * @property {Button<Own>[]} tools  The buttons by the board.
 * @property {Button<Own>} [next]  The blue button.
 * @property {Button<Own>} [offer]  A quiet link beside the turn.
 * @property {{ text: Phrase, button?: Button<Own> }} [caption]  Whose game this is.
 * @property {boolean} [asksName]  Whether to offer the player a way to add their name.
 * @property {{ chosen: Board & { isFair?: boolean }, take: (chosen: Board & { isFair?: boolean }) => Change<Own> }} [setup]
 *   What the strip of games shows and changes, where that is not the player's own match.
 * @property {Advice<Own>} [advice]
 * @property {number[]} [score]  X, O and draws, with the round on the board, if that is scored.
 * @property {(names: string[]) => Change<Own>} [rename]  Renames players who are not the match's.
 * @property {Shared['proofs']} [proofs]  What the shell should remember, for hints to build on.
 * @property {{ game: Round, nodes: TreeNode[] }} [record]  The game and the variations that can be saved.
 * @property {string} [layout]  Any screen but Play has the class `framed`, and perhaps one of its own.
 * @property {() => Change} [back]  What the one way back does, if the screen has one.
 * @property {{ job: Job, take: (answer: any) => Change<Own> | undefined }} [awaited]
 *   A question to the worker whose answer changes the state, as the computer's move does.
 */

/**
 * A message beside the board that the player can close, such as a hint.
 * @template [Own={}]
 * @typedef {object} Advice
 * @property {Phrase} text
 * @property {DiagramName | Diagram} [diagram]  A picture of a term that the text uses.
 * @property {Button<Own>} [button]
 * @property {() => Change<Own>} dismiss
 */

/**
 * Whose turn it is, or how the round ended.
 * @typedef {object} Status
 * @property {Phrase} headline
 * @property {string} [subline]
 * @property {number} mark  The mark to show beside the words.
 * @property {boolean} [isThinking]
 * @property {boolean} [isUnseen]  Whether it is for screen readers alone.
 * @property {import('../ui/faces.js').Face} [face]  The computer's face, if it is playing.
 */

/**
 * @template [Own={}]
 * @typedef {object} Button
 * @property {string} id
 * @property {string} label
 * @property {() => Change<Own> | undefined} press
 * @property {string} [icon]
 * @property {string} [keys]  Its shortcuts, as aria-keyshortcuts writes them.
 * @property {string} [question]  What the player is asked before it works.
 * @property {boolean} [isDisabled]
 * @property {boolean} [isOnce]  Whether a double click counts as one press.
 * @property {boolean} [needsGesture]  Whether it must work within the tap, and not a frame later.
 */

/**
 * A link to hand to someone.
 * @typedef {object} ShareRequest
 * @property {string} title
 * @property {string} hash
 * @property {string} [note]  What the dialog tells the sender, in place of its usual sentence.
 * @property {string} [embeddedHash]  The address for a board in another page, if it differs.
 *   It is blank for a screen that a bare board cannot stand for.
 * @property {string} [text]  A few words to go with it.
 * @property {boolean} [isMove]  Whether a friend is waiting for it.
 * @property {boolean} [skipsDialog]  Whether to go straight to the share sheet, where there is one.
 * @property {(state: State) => Change | undefined} [onSent]
 * @property {(state: State) => ShareRequest} [renew]  The same link, after a change in another tab.
 */

export {};
