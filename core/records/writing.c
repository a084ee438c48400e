#include "records/reading.h"

#include <string.h>

// Each adds to the text, ends it, and returns the new end.

static char *put(char *end, const char *text) {
  while (*text)
    *end++ = *text++;
  *end = '\0';
  return end;
}

static char *put_letter(char *end, int index) {
  return put(end, (char[]){(char)('a' + index), '\0'});
}

static char *put_number(char *end, int below_100) {
  char digits[] = {(char)('0' + below_100 / 10), (char)('0' + below_100 % 10), '\0'};
  return put(end, below_100 < 10 ? digits + 1 : digits);
}

CellName record_club_name(const Game *game, int cell) {
  CellName name;
  put_number(put_letter(name.text, cell % game->columns), game->rows - cell / game->columns);
  return name;
}

// An assumed rule has no name, so that it stays assumed.
static const char *rule_name(const Record *record) {
  if (*record_unplayed_rule(record)) return record_unplayed_rule(record);
  if (record->rule.source == RULE_ASSUMED) return "";
  bool is_plain = record->state.variant == DEFAULT_VARIANT && record->state.game.run != CLUB_RUN;
  if (is_plain && record->rule.source != RULE_CHOSEN) return "";
  const Rules *rules = rules_of(record->state.variant);
  return rules->record_name ? rules->record_name : rules->name;
}

// Keeps the record's own word for the rule, unless that would be read as another game.
static const char *sgf_rule(const Record *record) {
  const char *own = record->tags.rules;
  return *own && record_variant_named(own) == record->state.variant ? own : rule_name(record);
}

// A result that rests on a chosen rule is not written, or it would outlast the next choice.
static const char *sgf_result(const Record *record) {
  if (record->tags.result[0] || record->rule.source == RULE_CHOSEN) return record->tags.result;
  return SGF_RESULTS[record_result(record)];
}

static const char *club_result(const Record *record) {
  static const char *const SCORES[] = {
      [IN_PLAY] = "", [X_WON] = "1-0", [O_WON] = "0-1", [DRAW] = "1/2-1/2"};
  Result result = record_result(record);
  bool says_more = strcmp(sgf_result(record), SGF_RESULTS[result]) != 0; // as "B+R" does
  return says_more ? record->tags.result : SCORES[result];
}

// Writes nothing if the value is blank. A bare "?" or "*" at its start would mean "not known".
static char *put_club_tag(char *end, const char *key, const char *value, const char *after) {
  if (*value == '\0') return end;
  end = put(put(put(end, "["), key), " \"");
  for (const char *letter = value; *letter; letter++) {
    if (text_is_one_of(*letter, letter == value ? "\\\"[]?*" : "\\\"[]")) *end++ = '\\';
    *end++ = *letter;
  }
  return put(put(end, "\"]"), after);
}

// A result is worth no tag if it says only what the board shows.
static bool has_tags(const Record *record) {
  const Tags *tags = &record->tags;
  bool shows_result = strcmp(tags->result, SGF_RESULTS[record_board_result(record)]) == 0;
  return tags->black[0] || tags->white[0] || tags->date[0] || (tags->result[0] && !shows_result);
}

static char *put_club_tags(char *end, const Record *record) {
  const Tags *tags = &record->tags;
  const bool is_tagged = has_tags(record);
  const char *after = is_tagged ? "\n" : " ";
  if (is_tagged) {
    end = put_club_tag(end, "Black", tags->black, after);
    end = put_club_tag(end, "White", tags->white, after);
    end = put_club_tag(end, "Date", tags->date, after);
    end = put_club_tag(end, "Result", club_result(record), after);
  }
  bool is_chosen = record->rule.source == RULE_CHOSEN;
  if (is_tagged || is_chosen || tags->rules[0] || record->state.variant != DEFAULT_VARIANT)
    end = put_club_tag(end, "Rule", rule_name(record), after);
  if (is_chosen && record->beyond > 0)
    end = put_club_tag(end, "RuleSource", RULE_SOURCE_TAGS[RULE_CHOSEN], after);
  return is_tagged ? put(end, "\n") : end;
}

void record_write_club(const Record *record, char text[RECORD_SIZE]) {
  const Game *game = &record->state.game;
  char *end = put_club_tags(put(text, ""), record);
  const char *start = end;
  if (game->rows != CLUB_SIDE || game->columns != CLUB_SIDE || game->run != CLUB_RUN) {
    end = put(put_number(end, game->rows), "x");
    end = put_number(end, game->columns);
  }
  if (game->run != CLUB_RUN) end = put_number(put(end, "/"), game->run);
  if (game->first == O) end = put(end, end == start ? "O:" : " O:");
  for (int move = 1; move <= record_move_count(record); move++) {
    if (end != start) end = put(end, " ");
    end = put(end, record_club_name(game, record->nodes[move].cell).text);
  }
}

// Writes nothing if the value is blank.
static char *put_property(char *end, const char *name, const char *value) {
  if (*value == '\0') return end;
  end = put(put(end, name), "[");
  for (; *value; value++) {
    bool looks_like_move = *value == '[' && text_is_one_of(end[-1], "BW");
    if (*value == ']' || *value == '\\' || looks_like_move) *end++ = '\\';
    *end++ = *value;
  }
  return put(end, "]");
}

static char *put_tags(char *end, const Record *record) {
  const Tags *tags = &record->tags;
  end = put_property(end, "PB", tags->black);
  end = put_property(end, "PW", tags->white);
  end = put_property(end, "DT", tags->date);
  end = put_property(end, "RE", sgf_result(record));
  for (int fact = 0; fact < FACTS; fact++)
    end = put_property(end, FACT_NAMES[fact], record->facts[fact]);
  end = put_property(end, "RU", sgf_rule(record));
  return put_property(end, "RS", RULE_SOURCE_TAGS[record->rule.source]);
}

static char *put_point(char *end, const Record *record, int cell) {
  int columns = record->state.game.columns;
  return put(put_letter(put_letter(put(end, "["), cell % columns), cell / columns), "]");
}

// Set-up stones can stand only for moves that every line shares.
static int count_set_up(const Record *record) {
  if (record->opening <= 0 || record->opening > record_move_count(record)) return 0;
  for (int index = record->opening + 1; index < record->node_count; index++)
    if (record->nodes[index].depth <= record->opening) return 0;
  return record->opening;
}

static char *put_set_up(char *end, const Record *record, int count) {
  for (int first = 0; first < 2 && first < count; first++) {
    end = put(end, record_mover(record, first) == X ? "AB" : "AW");
    for (int move = first; move < count; move += 2)
      end = put_point(end, record, record->nodes[move + 1].cell);
  }
  // With no stones, the first move shows who starts.
  if (count == 0 && (record_move_count(record) > 0 || record_mover(record, 0) == X)) return end;
  return put(end, record_mover(record, count) == X ? "PL[B]" : "PL[W]");
}

// Whether another move was tried in this one's place. Each such move opens a bracket.
static bool has_sibling(const Record *record, int index) {
  int depth = record->nodes[index].depth;
  int next = index + 1;
  while (next < record->node_count && record->nodes[next].depth > depth)
    next++;
  return record->nodes[index - 1].depth >= depth ||
         (next < record->node_count && record->nodes[next].depth == depth);
}

static char *put_moves(char *end, const Record *record, int from) {
  bool is_open[MAX_CELLS + 2] = {false}; // by depth
  for (int index = from; index < record->node_count; index++) {
    RecordNode node = record->nodes[index];
    // Every reader takes the first branch for the game, so an empty one shows where that ended.
    bool follows_game = index == node.depth && index == record_move_count(record) + 1;
    if (follows_game) end = put(end, "(;)");
    is_open[node.depth] = follows_game || has_sibling(record, index);
    if (is_open[node.depth]) end = put(end, "(");
    end = put(end, record_mover(record, node.depth - 1) == X ? ";B" : ";W");
    end = put_property(put_point(end, record, node.cell), "C", record->comments + node.comment);
    int next_depth = index + 1 < record->node_count ? record->nodes[index + 1].depth : 1;
    for (int depth = node.depth; depth >= next_depth; depth--)
      if (is_open[depth]) end = put(end, ")");
  }
  return end;
}

void record_write_sgf(const Record *record, char text[RECORD_SIZE]) {
  const Game *game = &record->state.game;
  char *end = put_number(put(text, "(;FF[4]GM[4]CA[UTF-8]SZ["), game->columns);
  if (game->rows != game->columns) end = put_number(put(end, ":"), game->rows);
  if (game->run != CLUB_RUN) end = put_number(put(end, "]RN["), game->run);
  int set_up = count_set_up(record);
  end = put_set_up(put_tags(put(end, "]"), record), record, set_up);
  end = put_property(end, "C", record->comments + record->nodes[set_up].comment);
  put(put_moves(end, record, set_up + 1), ")");
}
