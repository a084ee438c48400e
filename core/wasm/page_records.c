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
  RecordFile file = record_open(exchange_text());
  Record record;
  Summary games[GAMES_AT_A_TIME];
  int count = 0;
  int listed = 0;
  while (record_next(&file, &record)) {
    if (count++ < from || listed == GAMES_AT_A_TIME) continue;
    games[listed++] = (Summary){record.tags, record_result(&record),
                                record.state.game.move_count + record.beyond, record.fault};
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
  bool is_playable[MOST_NODES];
  record_find_playable(record, is_playable);
  json_open(json, "nodes", '[');
  for (const RecordNode *node = record->nodes; node < record->nodes + record->node_count; node++) {
    if (!is_playable[node - record->nodes]) continue;
    json_open(json, NULL, '[');
    json_number(json, NULL, node->depth);
    json_number(json, NULL, node->cell);
    if (node->comment) json_text(json, NULL, record->comments + node->comment);
    json_close(json, ']');
  }
  json_close(json, ']');
}

static void write_rule(Json *json, const Record *record) {
  // Once a player has chosen a rule, the record states it.
  static const char *const SOURCES[] = {[RULE_ASSUMED] = "assumed",
                                        [RULE_STATED] = "stated",
                                        [RULE_OF_SITE] = "site",
                                        [RULE_OF_MOVES] = "moves",
                                        [RULE_CHOSEN] = "stated"};
  json_word(json, "ruleSource", SOURCES[record->rule.source]);
  json_text(json, "unplayedRule", record_unplayed_rule(record));
}

static RecordFile open_under(const char *text, Variant variant) {
  RecordFile file = record_open(text);
  file.choice = (RecordRule){variant, RULE_CHOSEN};
  return file;
}

static int answer_with_record(RecordFile file, int index) {
  Record record;
  while (record_next(&file, &record) && index > 0)
    index--;
  int line = record_line(&file, &record);
  char sgf[RECORD_SIZE];
  record_write_sgf(&record, sgf);

  Json json = begin_answer('{');
  json_word(&json, "fault",
            record.refusal ? refusal_name(record.state.variant, record.refusal)
                           : RECORD_FAULT_NAMES[record.fault]);
  json_number(&json, "line", line);
  json_number(&json, "move", record.move);
  json_text(&json, "quote", record.quote);
  write_remarks(&json, &record);
  write_game(&json, &record.state);
  write_rule(&json, &record);
  json_number(&json, "opening", clamp(record.opening, 0, record.state.game.move_count));
  write_nodes(&json, &record);
  write_names(&json, &record.tags);
  json_text(&json, "sgf", sgf);
  return end_answer(&json, '}');
}

// Reads one game of the text, counted from 0.
int EXPORT(page_read_record)(int index) {
  return answer_with_record(record_open(exchange_text()), index);
}

// Does the same under a rule that the player has chosen.
int EXPORT(page_read_record_under)(int index, int variant) {
  if (variant < 0 || variant >= VARIANTS) return WRONG_GAME;
  return answer_with_record(open_under(exchange_text(), (Variant)variant), index);
}

// Each node is a text: its depth, a space, its cell, a space and its comment.
static bool read_tree(Record *record, const char *text, int count) {
  TreeNode nodes[MOST_NODES];
  for (int i = 0; i < count; i++, text = exchange_next_text(text)) {
    nodes[i].depth = text_take_number(&text);
    text_take_word(&text, " ");
    nodes[i].cell = text_take_number(&text);
    nodes[i].comment = text;
  }
  return record_set_tree(record, nodes, count);
}

// Writes the held game as a record. The texts are the record that it was opened from, X's name, O's
// name and the date, any of which may be blank, and then the nodes of a tree that begins with the
// game's moves, if there is one. The first `opening` moves are written as set-up stones.
int EXPORT(page_write_record)(int node_count, int opening) {
  const char *source = exchange_text();
  const char *black = exchange_next_text(source);
  const char *white = exchange_next_text(black);
  const char *date = exchange_next_text(white);
  RecordFile file = record_open(source);
  Record record;
  record_next(&file, &record);
  if (record.fault || record.state.variant != held_state()->variant) {
    file = open_under(source, held_state()->variant);
    record_next(&file, &record);
  }
  record_follow(&record, held_state());
  if (node_count > 0 &&
      !read_tree(&record, exchange_next_text(date), clamp(node_count, 0, MOST_NODES)))
    return WRONG_GAME;
  record.opening = opening;
  if (*black) text_copy(record.tags.black, TAG_SIZE, span_of(black), PLAIN);
  if (*white) text_copy(record.tags.white, TAG_SIZE, span_of(white), PLAIN);
  if (*date) text_copy(record.tags.date, TAG_SIZE, span_of(date), PLAIN);

  char text[RECORD_SIZE];
  Json json = begin_answer('{');
  record_write_club(&record, text);
  json_text(&json, "club", text);
  record_write_sgf(&record, text);
  json_text(&json, "sgf", text);
  return end_answer(&json, '}');
}
