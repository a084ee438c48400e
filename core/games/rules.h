// The rules of every game, behind one descriptor. In all of them two players take turns to put a
// mark on an empty cell. Nothing here needs an engine.
#ifndef GAMES_RULES_H
#define GAMES_RULES_H

#include "base/json.h"
#include "game.h"
#include "games/list.h"
#include "games/opening.h"

// A game in progress, and which game it is. Every game keeps its marks and its moves in a Game.
typedef struct {
  Variant variant;
  Game game;
} State;

// A refusal, or a reason for a hint, that only one game has. A list of them ends with {0}.
typedef struct {
  int code;
  const char *name;  // The page and the module know it by this name.
  const char *words; // The console prints these.
} OwnCode;

enum { MOST_RECORD_ALIASES = 8 };

// A game gives its name, and then only what differs from the classic game. Where it leaves a
// function out, the one in game.c is used.
typedef struct {
  const char *name;       // It is in lower case, and stands for the board in a link or a flag.
  int rows, columns, run; // Each is 0 if the players choose it.
  Mark first;             // Who must start, or EMPTY if the players choose.
  bool is_exact;          // Whether a line that is longer than the run fails to win.
  bool restricts_x;       // Whether the engine for k in a row must know Renju's forbidden moves.

  // These do what game_move, game_undo and game_check do.
  Refusal (*move)(Game *game, int row, int column);
  Refusal (*undo)(Game *game);
  Result (*check)(const Game *game);
  const OwnCode *refusals; // The refusals of `move` that game_move does not have.

  // These show how a game ended. The line in a direction has the length 0 if there is none.
  Streak (*winning_line)(const Game *game, Direction direction);
  bool (*wins_with)(const Game *game, int cell);

  // Adds members to the JSON of a position, for what the page cannot see from the marks.
  void (*describe)(const Game *game, Json *json);
  const Opening *openings; // Fair positions to start from, if the game needs any.

  // A record's rule tag is written as `record_name`, or else as `name`. It is read from `name` or
  // from any of the aliases, which are in lower case.
  const char *record_name;
  const char *record_aliases[MOST_RECORD_ALIASES];
  // A record that goes on after this game has ended is tried under the rule with this tag.
  const char *rule_if_played_on;
  Refusal foul; // A record may end with a move that has this refusal, and its player then loses.
} Rules;

#define DECLARE_RULES(NAME) extern const Rules NAME##_RULES;
FOR_EACH_GAME(DECLARE_RULES)

const Rules *rules_of(Variant variant);

// The entry for a code in a game's list, which may be NULL. Returns NULL if there is no entry.
const OwnCode *rules_find_code(const OwnCode *codes, int code);

// These do for any game what their namesakes in game.h do for the classic one.
Refusal state_new(State *state, int variant, int rows, int columns, int run, int first);
Refusal state_move(State *state, int row, int column);
Refusal state_play(State *state, int cell);
Refusal state_undo(State *state);
Result state_check(const State *state);
Mark state_turn(const State *state);
bool state_wins_with(const State *state, int cell);

// The line that ended the game, in one direction. Its length is 0 if there is none.
Streak state_winning_line(const State *state, Direction direction);

// Returns what state_play would return, and plays nothing.
Refusal state_refusal(const State *state, int cell);

// Lists the legal moves, and returns their number.
int state_list_moves(const State *state, int cells[MAX_CELLS]);

// Returns a copy in which a legal move has been played.
State state_after(const State *state, int cell);

// A game and its board, as a link or a flag names them.
typedef struct {
  Variant variant;
  int rows, columns, run;
} Settings;

// Reads a game's name, or a size such as "3x3" or "exact15x15", and gives the settings that go with
// it. Whether a size is allowed is for state_new to say.
Refusal rules_read_settings(const char *text, Settings *settings);

// A size to show after a game's name in an example. It is blank if the game has only one board.
const char *rules_example_size(const Rules *rules);

#endif
