// The page's own exports. Only numbers can be passed to wasm, so all else goes through one buffer:
//
//   1. JavaScript writes a question (see question.h) into the buffer, and ends it with a 0.
//   2. It calls an export, which writes its answer over the question, as JSON, and returns the
//      length.
//   3. JavaScript parses that many bytes.
//
// Each question brings its whole game, so nothing is remembered between calls.
#include "coach.h"
#include "lesson.h"
#include "record.h"
#include "review.h"
#include "wasm/codes.h"
#include "wasm/export.h"
#include "wasm/json.h"
#include "wasm/question.h"

#include <string.h>

static char buffer[(1 << 20) + 64]; // room for the longest record

char *EXPORT(page_buffer)(void) {
  return buffer;
}

int EXPORT(page_buffer_size)(void) {
  return sizeof buffer;
}

// The question's text is lost from here on.
static Json begin_answer(char bracket) {
  Json json = {buffer, sizeof buffer};
  json_open(&json, NULL, bracket);
  return json;
}

static int end_answer(Json *json, char bracket) {
  json_close(json, bracket);
  return json->length;
}

static void write_outcome(Json *json, const Question *question) {
  json_word(json, "refusal", REFUSAL_NAMES[question->refusal]);
  json_number(json, "turn", game_turn(&question->game));
  json_number(json, "result", game_check(&question->game));
}

int EXPORT(page_replay)(void) {
  Question question = question_read(buffer);
  Json json = begin_answer('{');
  write_outcome(&json, &question);
  return end_answer(&json, '}');
}

static void write_board(Json *json, const Game *game) {
  json_open(json, "marks", '[');
  for (int row = 0; row < game->rows; row++) {
    for (int column = 0; column < game->columns; column++)
      json_number(json, NULL, game_cell(game, row, column));
  }
  json_close(json, ']');
  json_open(json, "names", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    json_word(json, NULL, notation_name(game, cell).text);
  json_close(json, ']');
  json_open(json, "clubNames", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    json_word(json, NULL, record_club_name(game, cell).text);
  json_close(json, ']');
}

static void write_winning(Json *json, const Game *game) {
  json_open(json, "winning", '[');
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (game_wins_with(game, cell)) json_number(json, NULL, cell);
  json_close(json, ']');
}

static void write_line(Json *json, const Game *game, Direction direction) {
  Streak streak = game_streak(game, direction);
  int cells[MAX_SIDE];
  int count = lesson_whole_line(game, direction, cells);
  json_open(json, NULL, '{');
  json_word(json, "direction", DIRECTION_NAMES[direction]);
  json_number(json, "from", streak.from);
  json_number(json, "to", streak.to);
  json_number(json, "length", streak.length);
  json_bool(json, "wins", game_wins_along(game, direction));
  json_numbers(json, "cells", cells, count);
  json_close(json, '}');
}

int EXPORT(page_position)(void) {
  Question question = question_read(buffer);
  const Game *game = &question.game;
  Json json = begin_answer('{');
  write_outcome(&json, &question);
  write_board(&json, game);
  write_winning(&json, game);
  json_bool(&json, "isSmall", is_small(game));
  json_open(&json, "lines", '[');
  for (Direction direction = ROW; direction < DIRECTIONS && game->move_count > 0; direction++)
    write_line(&json, game, direction);
  json_close(&json, ']');
  return end_answer(&json, '}');
}

int EXPORT(page_read_cell)(void) {
  Question question = question_read(buffer);
  int cell = NO_CELL;
  Refusal refusal = notation_read_cell(&question.game, question.text, &cell);
  if (!refusal) refusal = game_play(&question.game, cell);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  json_number(&json, "cell", cell);
  return end_answer(&json, '}');
}

int EXPORT(page_read_board)(void) {
  int rows = 0;
  int columns = 0;
  Refusal refusal = notation_read_board(question_read(buffer).text, &rows, &columns);
  Json json = begin_answer('{');
  json_word(&json, "refusal", REFUSAL_NAMES[refusal]);
  json_number(&json, "rows", rows);
  json_number(&json, "columns", columns);
  json_number(&json, "usualRun", notation_usual_run(rows, columns));
  return end_answer(&json, '}');
}

// The text names the level.
int EXPORT(page_think)(int seed) {
  Question question = question_read(buffer);
  int level = EASY;
  while (level <= EXPERT && strcmp(question.text, LEVEL_NAMES[level]) != 0)
    level++;
  Json json = begin_answer('{');
  json_number(&json, "cell", player_move(&question.game, level, (unsigned)seed));
  return end_answer(&json, '}');
}

int EXPORT(page_hint)(void) {
  Game game = question_read(buffer).game;
  Hint hint;
  coach_hint(engine_default(), &game, &hint);
  Json json = begin_answer('{');
  json_number(&json, "cell", hint.cell);
  json_word(&json, "reason", REASON_NAMES[hint.reason]);
  json_word(&json, "value", VALUE_NAMES[hint.value]);
  json_number(&json, "moves", hint.moves);
  json_open(&json, "concerned", '[');
  for (int cell = 0; cell < game_cell_count(&game); cell++)
    if (hint.concerned[cell]) json_number(&json, NULL, cell);
  json_close(&json, ']');
  return end_answer(&json, '}');
}

int EXPORT(page_rate)(void) {
  Game game = question_read(buffer).game;
  Worth worths[MAX_CELLS];
  coach_rate(engine_default(), &game, worths);
  Json json = begin_answer('[');
  for (int cell = 0; cell < game_cell_count(&game); cell++) {
    json_open(&json, NULL, '{');
    json_word(&json, "value", VALUE_NAMES[worths[cell].value]);
    json_number(&json, "rank", worths[cell].rank);
    json_number(&json, "marks", worths[cell].marks);
    json_close(&json, '}');
  }
  return end_answer(&json, ']');
}

static int answer_with(Verdict verdict) {
  Json json = begin_answer('{');
  json_word(&json, "value", VALUE_NAMES[verdict.value]);
  json_number(&json, "cell", verdict.cell);
  json_number(&json, "score", verdict.score);
  return end_answer(&json, '}');
}

static const Verdict NO_VERDICT = {UNPROVEN, NO_CELL};

int EXPORT(page_assess)(int is_thorough) {
  Game game = question_read(buffer).game;
  if (game_check(&game) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_assess(engine_default(), &game, is_thorough));
}

// The text lists the cells to avoid.
int EXPORT(page_alternative)(void) {
  Question question = question_read(buffer);
  bool avoided[MAX_CELLS] = {false};
  question_read_cells(&question, avoided);
  if (game_check(&question.game) != IN_PLAY) return answer_with(NO_VERDICT);
  return answer_with(review_alternative(engine_default(), &question.game, avoided));
}

int EXPORT(page_distance)(int winner) {
  Game game = question_read(buffer).game;
  bool is_over = game_check(&game) != IN_PLAY;
  Json json = begin_answer('{');
  json_number(&json, "moves",
              is_over ? 0 : review_distance(engine_default(), &game, winner == X ? X : O));
  return end_answer(&json, '}');
}

int EXPORT(page_winning_line)(int winner) {
  Game game = question_read(buffer).game;
  WinningLine line;
  review_winning_line(engine_default(), &game, winner == X ? X : O, &line);
  Json json = begin_answer('{');
  json_numbers(&json, "cells", line.cells, line.count);
  for (int i = 0; i < line.count; i++)
    game_play(&game, line.cells[i]);
  write_winning(&json, &game);
  return end_answer(&json, '}');
}

int EXPORT(page_read_record)(void) {
  Record record;
  record_read(&record, question_read(buffer).text);
  const Game *game = &record.game;
  Json json = begin_answer('{');
  json_word(&json, "fault",
            record.refusal ? REFUSAL_NAMES[record.refusal] : RECORD_FAULT_NAMES[record.fault]);
  json_number(&json, "move", record.move);
  json_open(&json, "game", '{');
  json_number(&json, "rows", game->rows);
  json_number(&json, "columns", game->columns);
  json_number(&json, "run", game->run);
  json_number(&json, "first", game->first);
  json_numbers(&json, "moves", game->moves, game->move_count);
  json_close(&json, '}');
  return end_answer(&json, '}');
}

int EXPORT(page_write_record)(void) {
  Game game = question_read(buffer).game;
  char text[RECORD_SIZE];
  Json json = begin_answer('{');
  record_write_club(&game, text);
  json_word(&json, "club", text);
  record_write_sgf(&game, text);
  json_word(&json, "sgf", text);
  return end_answer(&json, '}');
}

int EXPORT(page_solve)(int max_nodes) {
  Game game = question_read(buffer).game;
  Budget budget = {.limit = max_nodes};
  Json json = begin_answer('{');
  json_number(&json, "result", solver_solve(&game, &budget));
  json_number(&json, "nodes", budget.spent);
  return end_answer(&json, '}');
}
