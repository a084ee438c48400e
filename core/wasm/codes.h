// The names under which the engine's codes cross to the page. JavaScript knows none of their
// numbers.
#ifndef WASM_CODES_H
#define WASM_CODES_H

#include "casual.h"
#include "coach/coach.h"
#include "lesson/lesson.h"
#include "mnk/heuristic.h"
#include "records/record.h"

static const char *const REFUSAL_NAMES[] = {
    [ACCEPTED] = "",          [OFF_BOARD] = "offBoard",   [TAKEN] = "taken",
    [GAME_OVER] = "gameOver", [NO_MOVE] = "noMove",       [BAD_SIZE] = "badSize",
    [BAD_RUN] = "badRun",     [BAD_PLAYER] = "badPlayer", [UNREADABLE] = "unreadable",
    [CYRILLIC] = "cyrillic",  [BAD_VARIANT] = "badBoard",
};

// A refusal that is not listed above belongs to the game. An unknown one has a blank name.
static inline const char *refusal_name(Variant variant, int refusal) {
  if (refusal >= ACCEPTED && refusal <= BAD_VARIANT) return REFUSAL_NAMES[refusal];
  const OwnCode *own = rules_find_code(rules_of(variant)->refusals, refusal);
  return own ? own->name : "";
}

static const char *const IMPOSSIBILITY_NAMES[] = {
    [IS_POSSIBLE] = "",
    [UNEVEN_MARKS] = "unevenMarks",
    [TWO_WINNERS] = "twoWinners",
    [PLAYED_PAST_WIN] = "playedPastWin",
    [NEEDS_FORBIDDEN_MOVE] = "needsForbidden",
};

static const char *const LEVEL_NAMES[] = {
    [EASY] = "easy",
    [MEDIUM] = "medium",
    [HARD] = "hard",
    [EXPERT] = "expert",
};

static const char *const VALUE_NAMES[] = {
    [UNPROVEN] = "",
    [LOSS] = "loss",
    [DRAWN] = "draw",
    [WIN] = "win",
};

static const char *const REASON_NAMES[] = {
    [NO_REASON] = "gameOver",
    [WINS_NOW] = "winsNow",
    [FORKS] = "forks",
    [FORCES_WIN] = "forcesWin",
    [BLOCKS] = "blocks",
    [STOPS_FORK] = "stopsFork",
    [AVOIDS_FORK] = "avoidsFork",
    [AVOIDS_CORNER] = "avoidsCorner",
    [HOLDS_DRAW] = "holdsDraw",
    [LOOKS_BEST] = "looksBest",
    [TWO_THREATS] = "twoThreats",
    [BEST_TRY] = "bestTry",
    [AVOIDS_LOSS] = "avoidsLoss",
};

static inline const char *reason_name(const State *state, int reason) {
  const OwnCode *own = rules_find_code(engine_of(state)->reasons, reason);
  return own ? own->name : REASON_NAMES[reason];
}

static const char *const MOTIVE_NAMES[] = {
    [NO_MOTIVE] = "workedOut",       [IS_NEAR_A_MARK] = "hadNoPlan", [LOOKS_GOOD] = "likedCell",
    [STOPS_A_FORK] = "sawTheirFork", [MAKES_A_FORK] = "sawFork",     [STOPS_A_WIN] = "sawThreat",
    [STARTS_A_WIN] = "sawSureWin",   [MAKES_A_WIN] = "sawWin",
};

static const char *const FINDING_NAMES[] = {
    [VALUED] = "",
    [NO_BETTER] = "noBetter",
    [GOOD_ENOUGH] = "goodEnough",
    [SKIPPED] = "skipped",
};

static const char *const IDEA_NAMES[] = {
    [FINISH_A_LINE] = "finish",
    [ATTACKING_BLOCK] = "attackingBlock",
    [FORK] = "fork",
    [THREAT_THEN_FORK] = "threatThenFork",
    [OPEN_THREE_FIRST] = "openThree",
    [FOUR_AND_THREE] = "fourAndThree",
    [CHAIN_OF_FOURS] = "chain",
    [QUIET_MOVE] = "quiet",
    [COMBINATION] = "combination",
    [ONLY_DEFENCE] = "defence",
    [THEIR_MARK_GOES] = "theirMarkGoes",
    [OWN_MARK_GOES] = "ownMarkGoes",
    [SENDING] = "sendingThem",
    [TAKING_A_BOARD] = "takingBoard",
    [GIVING_A_BOARD] = "givingBoard",
    [FREE_MOVE] = "freeMove",
};

static const char *const JUDGEMENT_NAMES[] = {
    [IN_TIME] = "inTime",      [SLOWER] = "slower",   [HELD] = "held",
    [BACKFIRES] = "backfires", [UNCLEAR] = "unclear", [HOLDS] = "holds",
};

// RECORD_REFUSED has no name, since the name of its refusal is sent instead.
static const char *const RECORD_FAULT_NAMES[] = {
    [RECORD_WHOLE] = "",
    [RECORD_NO_MOVES] = "noMoves",
    [RECORD_UNEVEN_SETUP] = "unevenSetup",
    [RECORD_OUT_OF_TURN] = "outOfTurn",
    [RECORD_PASS] = "hasPass",
    [RECORD_CUT_SHORT] = "recordCut",
    [RECORD_MISNUMBERED] = "misnumbered",
    [RECORD_LATE_SIZE] = "lateSize",
    [RECORD_BROKEN_SGF] = "brokenSgf",
    [RECORD_UNDECODED] = "undecoded",
    [RECORD_TOO_DEEP] = "nestedTooDeep",
};

static const char *const REMARK_NAMES[] = {
    [REMARK_OVERLINE] = "pastOverline",
    [REMARK_TITLE] = "readAsTitle",
    [REMARK_FIRST_MOVE] = "readAsMove",
    [REMARK_FOOTER] = "readAsFooter",
    [REMARK_JOINED] = "readAsOneGame",
    [REMARK_PARAGRAPHS] = "readByParagraphs",
    [REMARK_LINES] = "readByLines",
    [REMARK_SWAPPED] = "coloursSwapped",
    [REMARK_ANOTHER_GAME] = "anotherGame",
    [REMARK_OTHER_RULES] = "otherRules",
    [REMARK_VARIATIONS] = "variationsLeftOut",
    [REMARK_LONG_COMMENTS] = "commentsCut",
    [REMARK_SIGNS] = "signsInComments",
    [REMARK_UNDECODED] = "lettersUnread",
    [REMARK_PAST_END] = "movesPastEnd",
    [REMARK_ILLEGAL_END] = "illegalLastMove",
    [REMARK_FOUL_END] = "forbiddenLastMove",
    [REMARK_LONG_TAG] = "tagCut",
    [REMARK_PROPERTIES] = "propertiesLeftOut",
};

static inline void write_length(Json *json, WinLength length) {
  json_number(json, "moves", length.moves);
  json_bool(json, "isExact", length.is_exact);
}

#endif
