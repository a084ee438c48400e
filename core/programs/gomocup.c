// Expert behind the Gomocup (Piskvork) protocol, in which X is the column.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is POSIX's
#include "base/version.h"
#include "clock.h"
#include "games/classic/set_up.h"
#include "player.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RUN = 5, LINE_SIZE = 256, MARGIN_MS = 10, MOVES_TO_PLAN_FOR = 15, MEMORY_NEEDED = 24 << 20 };

enum { USUAL_TURN_MS = 1000 };

// The games, by their values of INFO rule.
static const struct {
  long rule;
  Variant variant;
} GAMES[] = {{0, CLASSIC}, {1, EXACTLY_FIVE}, {4, RENJU}};

// Not -1, which is a time_left like any other: the protocol lets the clock run below zero.
#define UNSET LONG_MAX

// The protocol sends marks in any order, so they are kept as a picture. The brain's own are X.
static int rows, columns;
static Mark marks[MAX_CELLS];
static long turn_ms = UNSET, match_ms, left_ms = UNSET, max_memory, rule, max_nodes;
static double used_ms; // in this game, since time_left was last told
static double deadline;

static bool time_is_up(void) {
  return now_ms() >= deadline;
}

// The next line that is not blank, in capitals, with one space for each run of them. What does not
// fit, and a zero byte, become a "?", so that the rest cannot pass for a whole command.
static bool read_line(char *line) {
  int length = 0;
  int byte = 0;
  bool has_gap = false;
  while ((byte = getchar()) != EOF && (length == 0 || (byte != '\n' && byte != '\r'))) {
    if (isspace(byte)) {
      has_gap = length > 0;
    } else if (length >= LINE_SIZE - 2) {
      line[length - 1] = '?';
    } else {
      if (has_gap) line[length++] = ' ';
      line[length++] = (char)(byte ? toupper(byte) : '?');
      has_gap = false;
    }
  }
  line[length] = '\0';
  return length > 0;
}

// What follows a command word, or NULL if the line starts with another word.
static const char *after(const char *line, const char *word) {
  size_t length = strlen(word);
  if (strncmp(line, word, length) != 0 || (line[length] && line[length] != ' ')) return NULL;
  return line + length + strspn(line + length, " ");
}

// Reads exactly `count` numbers, with a comma or a space between.
static bool read_numbers(const char *text, int count, int *numbers) {
  for (int i = 0; i < count; i++) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || number < 0 || number > MAX_CELLS) return false;
    end += strspn(end, " ");
    numbers[i] = (int)number;
    text = end + (*end == ',' && i + 1 < count);
  }
  return *text == '\0';
}

static Mark *mark_at(const int *point) {
  return point[0] < columns && point[1] < rows ? &marks[point[1] * columns + point[0]] : NULL;
}

static bool put(const int *point, Mark mark) {
  Mark *place = mark_at(point);
  if (!place || (*place == EMPTY) == (mark == EMPTY)) return false;
  *place = mark;
  return true;
}

static const char *start(int width, int height) {
  Game trial;
  if (game_new(&trial, height, width, RUN, X) != ACCEPTED) return "ERROR unsupported board size";
  rows = height;
  columns = width;
  memset(marks, 0, sizeof marks);
  if (used_ms > 0) left_ms = UNSET; // that was the last game's
  used_ms = 0;
  return "OK";
}

// With only max_node given there is no clock, so that the move is the same on every machine.
static double ms_for_move(void) {
  double ms = max_nodes > 0 ? INT_MAX : USUAL_TURN_MS;
  if (turn_ms != UNSET) ms = (double)turn_ms;
  if (left_ms == UNSET && match_ms <= 0) return ms;
  double share = ((double)(left_ms == UNSET ? match_ms : left_ms) - used_ms) / MOVES_TO_PLAN_FOR;
  return share < ms ? share : ms;
}

// Returns VARIANTS if the rule is none of ours.
static Variant variant_of_rule(void) {
  for (size_t i = 0; i < sizeof GAMES / sizeof *GAMES; i++)
    if (GAMES[i].rule == rule) return GAMES[i].variant;
  return VARIANTS;
}

// Where X must start, the brain is O if it has fewer marks than its opponent.
static void set_up(State *state) {
  int lead = 0;
  Mark swapped[MAX_CELLS] = {EMPTY};
  for (int cell = 0; cell < rows * columns; cell++) {
    if (marks[cell] == EMPTY) continue;
    lead += marks[cell] == X ? 1 : -1;
    swapped[cell] = opponent_of(marks[cell]);
  }
  bool is_o = rules_of(state->variant)->first == X && lead < 0;
  set_up_marks(&state->game, is_o ? swapped : marks);
  if (is_o) give_turn(&state->game, O);
}

static const char *think(void) {
  static char reply[32];
  if (rows == 0) return "ERROR no START yet";
  State state;
  Refusal refusal = state_new(&state, variant_of_rule(), rows, columns, RUN, X);
  if (refusal == BAD_VARIANT)
    return "ERROR only rules 0 (five or more in a row), 1 (exactly five) and 4 (Renju) are "
           "supported";
  if (refusal) return "ERROR unsupported board size for that rule";
  if (max_memory > 0 && max_memory < MEMORY_NEEDED) return "ERROR 24 MB of memory are needed";
  set_up(&state);
  if (state_check(&state) != IN_PLAY) return "ERROR the game is over";

  double started = now_ms();
  deadline = started + ms_for_move() - MARGIN_MS;
  Budget budget = {.limit = INT_MAX, .time_is_up = time_is_up};
  if (max_nodes > 0 && max_nodes < INT_MAX) budget.limit = (int)max_nodes;
  // A search that is limited by nodes must be repeatable, so it starts from nothing.
  budget.continues = max_nodes == 0;
  int cell = player_expert_move(&state.game, 0, &budget);
  used_ms += now_ms() - started;
  marks[cell] = X;
  snprintf(reply, sizeof reply, "%d,%d", cell % columns, cell / columns);
  return reply;
}

// A line of a command that ends with DONE. If the input ends first, there is nothing to answer.
static bool read_block_line(char *line) {
  if (!read_line(line) || after(line, "END")) exit(0);
  return !after(line, "DONE");
}

static const char *read_board(void) {
  char line[LINE_SIZE] = "";
  bool valid = true;
  memset(marks, 0, sizeof marks);
  while (read_block_line(line)) {
    int numbers[3];
    valid &= read_numbers(line, 3, numbers) && (numbers[2] == X || numbers[2] == O) &&
             put(numbers, (Mark)numbers[2]);
  }
  return valid ? think() : "ERROR expected X,Y,1 or X,Y,2 on an empty cell";
}

static void read_info(const char *text) {
  static const struct {
    const char *key;
    long *value;
  } SETTINGS[] = {{"TIMEOUT_TURN", &turn_ms},
                  {"TIMEOUT_MATCH", &match_ms},
                  {"TIME_LEFT", &left_ms},
                  {"MAX_MEMORY", &max_memory},
                  {"RULE", &rule},
                  {"MAX_NODE", &max_nodes}};
  for (size_t i = 0; i < sizeof SETTINGS / sizeof *SETTINGS; i++) {
    const char *value = after(text, SETTINGS[i].key);
    if (!value) continue;
    char *end = NULL;
    long number = strtol(value, &end, 10);
    if (end == value || strchr(end, '?')) return; // INFO has no reply to complain in
    *SETTINGS[i].value = number;
  }
  if (after(text, "TIME_LEFT")) used_ms = 0;
}

// The opening's marks follow, up to DONE, and belong to the one command.
static const char *refuse_swap2(void) {
  char line[LINE_SIZE] = "";
  while (read_block_line(line)) {
  }
  return "UNKNOWN the swap2 opening is not supported";
}

// "15", or the width and the height.
static const char *start_as_told(const char *text) {
  int sides[2];
  if (read_numbers(text, 1, sides)) return start(sides[0], sides[0]);
  return read_numbers(text, 2, sides) ? start(sides[0], sides[1]) : start(0, 0);
}

static const char *answer(const char *line) {
  const char *bad_cell = "ERROR bad coordinates";
  int point[2];
  if (after(line, "START")) return start_as_told(after(line, "START"));
  if (after(line, "RECTSTART")) return start_as_told(after(line, "RECTSTART"));
  if (after(line, "RESTART")) return start(columns, rows);
  if (after(line, "BEGIN")) return think();
  if (after(line, "BOARD")) return read_board();
  if (after(line, "SWAP2BOARD")) return refuse_swap2();
  if (after(line, "TURN"))
    return read_numbers(after(line, "TURN"), 2, point) && put(point, O) ? think() : bad_cell;
  if (after(line, "TAKEBACK"))
    return read_numbers(after(line, "TAKEBACK"), 2, point) && put(point, EMPTY) ? "OK" : bad_cell;
  if (after(line, "ABOUT")) return "name=\"tictactoe\", version=\"" VERSION "\"";
  return "UNKNOWN command";
}

int main(void) {
  char line[LINE_SIZE] = "";
  while (read_line(line) && !after(line, "END")) {
    if (after(line, "INFO"))
      read_info(after(line, "INFO"));
    else
      puts(answer(line));
    fflush(stdout);
  }
  return 0;
}
