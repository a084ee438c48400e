#include "games/renju/rules.h"

#include "games/classic/rules.h"
#include "games/marks.h"

#include <stddef.h>

enum { SIDE = 15, RUN = 5 };

// One of the four lines through a cell. A place on it is a number of steps from that cell.
typedef struct {
  Game *game;
  int cell;
  Direction direction;
} Line;

// The places from one to another, with both included.
typedef struct {
  int from, to;
} Span;

// What a move of X's makes. The kinds from OVERLINE on are forbidden.
typedef enum { PLAIN_MOVE, EXACT_FIVE, OVERLINE, DOUBLE_FOUR, DOUBLE_THREE } MoveKind;

typedef struct {
  MoveKind kind;
  Span spans[DIRECTIONS]; // Where the marks that forbid the move lie, on each of its lines.
} Ruling;

static Ruling rule_on(Game *game, int cell);

static int cell_at(const Line *line, int place) {
  return line->cell + place * (ROW_STEP[line->direction] * SIDE + COLUMN_STEP[line->direction]);
}

static Mark mark_at(const Line *line, int place) {
  return game_cell(line->game, line->cell / SIDE + place * ROW_STEP[line->direction],
                   line->cell % SIDE + place * COLUMN_STEP[line->direction]);
}

static int length_of(Span span) {
  return span.to - span.from + 1;
}

// Returns the streak that an X on a place would be part of.
static Span streak_at(const Line *line, int place) {
  Span streak = {place, place};
  while (mark_at(line, streak.from - 1) == X)
    streak.from--;
  while (mark_at(line, streak.to + 1) == X)
    streak.to++;
  return streak;
}

// Counts the fours that the line's cell is in, and widens `span` to hold them. A straight four has
// two ways to make five, but is one four.
static int count_fours(const Line *line, Span *span) {
  Span own = streak_at(line, 0);
  int fours = 0;
  for (int way = 0; way < 2; way++) {
    int end = way ? own.to + 1 : own.from - 1;
    Span five = streak_at(line, end);
    if (mark_at(line, end) != EMPTY || length_of(five) != RUN) continue;
    if (five.from < span->from) span->from = five.from;
    if (five.to > span->to) span->to = five.to;
    fours++;
  }
  return fours == 2 && length_of(own) == RUN - 1 ? 1 : fours;
}

static bool is_straight_four(const Line *line, Span streak) {
  return length_of(streak) == RUN - 1 && mark_at(line, streak.from - 1) == EMPTY &&
         mark_at(line, streak.to + 1) == EMPTY && mark_at(line, streak.from - 2) != X &&
         mark_at(line, streak.to + 2) != X;
}

// Says whether the line's cell is in a three, and if so sets `span` to hold it. Unless the test
// `is_strict`, it takes any move that makes the straight four to be allowed.
static bool has_three(const Line *line, bool is_strict, Span *span) {
  Span own = streak_at(line, 0);
  for (int way = 0; way < 2; way++) {
    int end = way ? own.to + 1 : own.from - 1;
    Span four = streak_at(line, end);
    if (mark_at(line, end) != EMPTY || !is_straight_four(line, four)) continue;
    if (is_strict && rule_on(line->game, cell_at(line, end)).kind != PLAIN_MOVE) continue;
    *span = four;
    return true;
  }
  return false;
}

static Ruling rule_on_threes(Game *game, int cell, bool is_strict) {
  Ruling ruling = {DOUBLE_THREE};
  int threes = 0;
  for (Direction direction = ROW; direction < DIRECTIONS; direction++)
    threes += has_three(&(Line){game, cell, direction}, is_strict, &ruling.spans[direction]);
  return threes > 1 ? ruling : (Ruling){PLAIN_MOVE};
}

// Rules on an X that is on the board already.
static Ruling rule_on_mark(Game *game, int cell) {
  Ruling overline = {PLAIN_MOVE};
  Ruling double_four = {DOUBLE_FOUR};
  int fours = 0;
  for (Direction direction = ROW; direction < DIRECTIONS; direction++) {
    Line line = {game, cell, direction};
    Span streak = streak_at(&line, 0);
    if (length_of(streak) == RUN) return (Ruling){EXACT_FIVE};
    if (length_of(streak) > RUN) {
      overline.kind = OVERLINE;
      overline.spans[direction] = streak;
    }
    fours += count_fours(&line, &double_four.spans[direction]);
  }
  if (overline.kind == OVERLINE) return overline;
  if (fours > 1) return double_four;
  // The loose test spares nearly every move the recursion of the strict one.
  Ruling loose = rule_on_threes(game, cell, false);
  return loose.kind == PLAIN_MOVE ? loose : rule_on_threes(game, cell, true);
}

// Rules on an X on an empty cell, and leaves the board as it was.
static Ruling rule_on(Game *game, int cell) {
  *mark_in(game, cell) = X;
  Ruling ruling = rule_on_mark(game, cell);
  *mark_in(game, cell) = EMPTY;
  return ruling;
}

bool renju_forbids(const Game *game, int cell) {
  Game trial = *game;
  return rule_on(&trial, cell).kind >= OVERLINE;
}

static MoveKind flag_foul(const Game *game, int cell, bool flags[MAX_CELLS]) {
  Game trial = *game;
  Ruling ruling = rule_on(&trial, cell);
  for (Direction direction = ROW; direction < DIRECTIONS; direction++) {
    Line line = {&trial, cell, direction};
    for (int place = ruling.spans[direction].from; place <= ruling.spans[direction].to; place++)
      if (mark_at(&line, place) == X) flags[cell_at(&line, place)] = true;
  }
  return ruling.kind;
}

void renju_flag_foul(const Game *game, int cell, bool flags[MAX_CELLS]) {
  flag_foul(game, cell, flags);
}

// X can never play six in a row without a five, so game_check finds the right winner.
static Result check(const Game *game) {
  if (game_turn(game) != X) return game_check(game);
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (game_is_empty(game, cell) && !renju_forbids(game, cell)) return IN_PLAY;
  return DRAW;
}

static Refusal move(Game *game, int row, int column) {
  Mark mark = game_cell(game, row, column);
  if (mark != OUTSIDE && check(game) != IN_PLAY) return GAME_OVER;
  if (mark == EMPTY && game_turn(game) == X && renju_forbids(game, row * SIDE + column))
    return (Refusal)FORBIDDEN;
  return game_move(game, row, column);
}

// X's five may cross six in a row, which is no part of the win.
static Game with_exact_x(const Game *game) {
  Game judged = *game;
  judged.is_exact = player_of_move(game, game->move_count) == O;
  return judged;
}

static Streak winning_line(const Game *game, Direction direction) {
  Game judged = with_exact_x(game);
  return winning_streak(&judged, direction);
}

static bool wins_with(const Game *game, int cell) {
  Game judged = with_exact_x(game);
  return game_wins_with(&judged, cell);
}

static void write_foul(Json *json, const Game *game, int cell) {
  static const char *const KIND_NAMES[] = {
      [OVERLINE] = "overline",
      [DOUBLE_FOUR] = "doubleFour",
      [DOUBLE_THREE] = "doubleThree",
  };
  bool flags[MAX_CELLS] = {false};
  MoveKind kind = flag_foul(game, cell, flags);
  if (kind < OVERLINE) return;
  json_open(json, NULL, '{');
  json_number(json, "cell", cell);
  json_word(json, "kind", KIND_NAMES[kind]);
  json_open(json, "cells", '[');
  for (int mark = 0; mark < game_cell_count(game); mark++)
    if (flags[mark]) json_number(json, NULL, mark);
  json_close(json, ']');
  json_close(json, '}');
}

// The list stays when X has no legal move, since it shows why the game is drawn.
static void describe(const Game *game, Json *json) {
  Game judged = with_exact_x(game);
  classic_describe(&judged, json);
  json_open(json, "forbidden", '[');
  for (int cell = 0; game_turn(game) == X && cell < game_cell_count(game); cell++)
    if (game_is_empty(game, cell)) write_foul(json, game, cell);
  json_close(json, ']');
}

static const OwnCode REFUSALS[] = {
    {FORBIDDEN, "forbidden", "X may not make two threes, two fours, or six in a row"},
    {0},
};

const Rules RENJU_RULES = {
    .name = "renju",
    .rows = SIDE,
    .columns = SIDE,
    .run = RUN,
    .first = X,
    .restricts_x = true,
    .move = move,
    .check = check,
    .refusals = REFUSALS,
    .winning_line = winning_line,
    .wins_with = wins_with,
    .describe = describe,
    .openings = RENJU_OPENINGS,
    .record_name = "Renju",
    .record_aliases = {"4"},
    .foul = (Refusal)FORBIDDEN,
};
