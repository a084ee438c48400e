// The page's questions about records. exchange.h says how they are asked.
#include "base/text.h"
#include "records/record.h"
#include "wasm/codes.h"
#include "wasm/exchange.h"

#include <stddef.h>

enum { GAMES_AT_A_TIME = 100 };

typedef struct {
  Tags tags;
  Result result;
  int move_count;
  bool has_fault;
} Summary;

static void write_names(Json *json, const Tags *tags) {
  json_open(json, "names", '[');
  json_text(json, NULL, tags->black);
  json_text(json, NULL, tags->white);
  json_close(json, ']');
}

// Counts all the games of the text, and sums up some of them.
int EXPORT(page_list_records)(int from) {
  RecordFile file = record_open(read_question().text);
  Record record;
  Summary games[GAMES_AT_A_TIME];
  int count = 0;
  int listed = 0;
  while (record_next(&file, &record)) {
    if (count++ < from || listed == GAMES_AT_A_TIME) continue;
    games[listed++] =
        (Summary){record.tags, record_result(&record), record.state.game.move_count, record.fault};
  }
  Json json = begin_answer('{');
  json_number(&json, "count", count);
  json_open(&json, "games", '[');
  for (const Summary *game = games; game < games + listed; game++) {
    json_open(&json, NULL, '{');
    write_names(&json, &game->tags);
    json_text(&json, "date", game->tags.date);
    json_number(&json, "result", game->result);
    json_number(&json, "moveCount", game->move_count);
    json_bool(&json, "hasFault", game->has_fault);
    json_close(&json, '}');
  }
  json_close(&json, ']');
  return end_answer(&json, '}');
}

static void write_remarks(Json *json, const Record *record) {
  json_open(json, "remarks", '[');
  for (int kind = 0; kind < REMARK_KINDS; kind++) {
    if (!record->remarks[kind].is_made) continue;
    json_open(json, NULL, '{');
    json_word(json, "word", REMARK_NAMES[kind]);
    json_text(json, "quote", record->remarks[kind].quote);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_nodes(Json *json, const Record *record) {
  json_open(json, "nodes", '[');
  for (const RecordNode *node = record->nodes; node < record->nodes + record->node_count; node++) {
    json_open(json, NULL, '[');
    json_number(json, NULL, node->depth);
    json_number(json, NULL, node->cell);
    if (node->comment) json_text(json, NULL, record->comments + node->comment);
    json_close(json, ']');
  }
  json_close(json, ']');
}

// One game of the text, counted from 0.
int EXPORT(page_read_record)(int index) {
  RecordFile file = record_open(read_question().text);
  Record record;
  while (record_next(&file, &record) && index > 0)
    index--;
  int line = record_line(&file, &record);
  char sgf[RECORD_SIZE];
  record_write_sgf(&record, sgf);

  Json json = begin_answer('{');
  json_word(&json, "fault",
            record.refusal ? REFUSAL_NAMES[record.refusal] : RECORD_FAULT_NAMES[record.fault]);
  json_number(&json, "line", line);
  json_number(&json, "move", record.move);
  json_text(&json, "quote", record.quote);
  write_remarks(&json, &record);
  write_game(&json, &record.state);
  json_number(&json, "opening", record.opening);
  write_nodes(&json, &record);
  write_names(&json, &record.tags);
  json_text(&json, "sgf", sgf);
  return end_answer(&json, '}');
}

// The first `tree_length` bytes of the text are a tree for record_set_tree. Without one, the record
// is of the question's moves. Then comes a line each for X's name, O's name and the date, any of
// which may be blank; and last the record that the game was opened from, if there was one.
// The first `opening` moves are written as set-up stones.
int EXPORT(page_write_record)(int tree_length, int opening) {
  Question question = read_question();
  const char *tree = question.text;
  while (*question.text && question.text - tree < tree_length)
    question.text++;
  Record record;
  char *tags[] = {record.tags.black, record.tags.white, record.tags.date};
  enum { TOLD = sizeof tags / sizeof *tags };
  Span told[TOLD];
  for (int i = 0; i < TOLD; i++) {
    told[i] = text_take_line(&question.text);
    text_take_line_break(&question.text);
  }
  RecordFile file = record_open(question.text);
  record_next(&file, &record);
  if (tree_length > 0)
    record_set_tree(&record, &question.state, tree);
  else
    record_follow(&record, &question.state);
  record.opening = opening;
  for (int i = 0; i < TOLD; i++)
    if (told[i].start < told[i].end) text_copy(tags[i], TAG_SIZE, told[i], PLAIN);

  char text[RECORD_SIZE];
  Json json = begin_answer('{');
  record_write_club(&record, text);
  json_text(&json, "club", text);
  record_write_sgf(&record, text);
  json_text(&json, "sgf", text);
  return end_answer(&json, '}');
}
