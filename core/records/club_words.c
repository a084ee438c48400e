#include "records/club_words.h"

#include <stddef.h>

enum { LONGEST_HOST = 64, LONGEST_KEY = 32 };

static const char *const QUOTES[] = {"\"", "“", "”", "„", "'", "‘", "’", "«", "»", NULL};
static const char *const DASHES[] = {"-", "–", "—", "−", ":", " - ", " – ", NULL};

static bool take_punctuation(const char **text) {
  static const char *const WIDE[] = {"\u00A0", "\u2009", "\u202F", "\u3000", "\u200B", "\uFEFF",
                                     "–",      "—",      "−",      "…",      "•",      "→",
                                     "，",     "、",     "；",     NULL};
  if (!text_is_one_of(**text, " \t\f.,;:)!?*+=-/|>_`\"'"))
    return (**text & 0x80) && (text_take_one_of(text, QUOTES) || text_take_one_of(text, WIDE));
  ++*text;
  return true;
}

static bool ends_word(const char *text) {
  return *text == '\0' || text_is_one_of(*text, "\r\n([{#") || take_punctuation(&text);
}

static bool take_whole(const char **text, const char *const *words) {
  const char *rest = *text;
  if (!text_take_one_of(&rest, words) || !ends_word(rest)) return false;
  *text = rest;
  return true;
}

static bool starts_cell(const char *text) {
  return text_letter_index(text[0]) >= 0 && text_is_digit(text[1]);
}

// Each of these takes one kind of word, or returns false.

static bool take_cell(const char **text, Word *word) {
  if (!starts_cell(*text)) return false;
  ++*text;
  word->number = text_take_number(text);
  if (!starts_cell(*text) && !ends_word(*text)) return false;
  text_take_word(text, "#"); // a win, as chess players mark it
  word->kind = WORD_CELL;
  return true;
}

static bool take_result(const char **text, Word *word) {
  static const char *const WON[] = {"1", NULL}, *const LOST[] = {"0", NULL};
  static const char *const HALF[] = {"1/2", "½", "0.5", "0,5", NULL};
  static const char *const *const SCORES[][2] = {
      [X_WON] = {WON, LOST}, [O_WON] = {LOST, WON}, [DRAW] = {HALF, HALF}};
  static const char *const RESIGNS[] = {"resigned", "resigns", "resign", NULL};
  word->kind = WORD_RESULT;
  for (word->number = X_WON; word->number <= DRAW; word->number++) {
    const char *rest = *text;
    if (text_take_one_of(&rest, SCORES[word->number][0]) && text_take_one_of(&rest, DASHES) &&
        take_whole(&rest, SCORES[word->number][1])) {
      *text = rest;
      return true;
    }
  }
  word->number = take_whole(text, (const char *const[]){"draw", NULL}) ? DRAW : IN_PLAY;
  return word->number == DRAW || take_whole(text, RESIGNS);
}

static bool take_board(const char **text, Word *word) {
  bool is_bracketed = text_is_one_of(**text, "([{");
  *text += is_bracketed;
  word->value.start = *text;
  int side = 0;
  if (!text_take_size(text, &side, &side)) return false;
  if (text_take_word(text, "/")) text_take_number(text);
  word->value.end = *text;
  word->kind = WORD_SIZE;
  return !is_bracketed || text_is_one_of(*(*text)++, ")]}");
}

static bool take_move_number(const char **text, Word *word) {
  static const char *const ENDINGS[] = {".", ")", ":", "…", NULL};
  word->number = text_take_number(text);
  if (word->number == NO_NUMBER || !ends_word(*text)) return false;
  word->kind =
      text_take_one_of(text, ENDINGS) && !text_is_digit(**text) ? WORD_NUMBER : WORD_DIGITS;
  return true;
}

static bool take_bracket_tag(const char **text, Word *word) {
  if (!text_take_word(text, "[")) return false;
  word->key.start = *text;
  while (text_letter_index(**text) >= 0 && *text - word->key.start < LONGEST_KEY)
    ++*text;
  word->key.end = *text;
  text_take_any(text, " \t");
  if (word->key.start == word->key.end || !text_take_one_of(text, QUOTES)) return false;
  word->kind = WORD_TAG;
  for (word->value.start = *text; **text && !text_is_one_of(**text, "\r\n"); ++*text) {
    const char *rest = word->value.end = *text;
    if (!text_take_one_of(&rest, QUOTES)) continue;
    text_take_any(&rest, " ");
    if (!text_take_word(&rest, "]")) continue;
    *text = rest;
    return true;
  }
  word->kind = WORD_UNCLOSED;
  return true;
}

static bool take_key(const char **text) {
  static const char *const KEYS[] = {
      "black:", "white:", "date:", "result:", "rules:", "rule:", "size:", "board:", NULL};
  return text_take_one_of(text, KEYS);
}

static bool take_plain_tag(const char **text, Word *word) {
  if (!take_key(text)) return false;
  word->key = (Span){word->whole.start, *text - 1};
  word->value = (Span){*text, *text};
  for (; **text && !text_is_one_of(**text, "\r\n"); ++*text) {
    const char *next_tag = *text + 1;
    if (!text_is_one_of(**text, " \t,;"))
      word->value.end = next_tag;
    else if (take_key(&next_tag))
      break;
  }
  // "White: i9" may as well be a move as a name.
  const char *value = span_trimmed(word->value).start;
  bool is_cell = starts_cell(value++) && text_take_number(&value) != NO_NUMBER && ends_word(value);
  word->kind = is_cell ? WORD_NEAR_CELL : WORD_TAG;
  return true;
}

static bool take_marker(const char **text, Word *word) {
  static const char *const SWAPS[] = {"black", "white", "swap2", "swap", NULL};
  word->kind = text_take_word(text, "o:") ? WORD_O_FIRST : WORD_SWAP;
  return word->kind == WORD_O_FIRST || take_whole(text, SWAPS);
}

// Only brackets of its own kind nest in a comment, so that a smiley cannot end one in braces.
static bool take_comment(const char **text, Word *word) {
  word->kind = WORD_COMMENT;
  if (text_take_word(text, "#") || text_take_word(text, "//")) {
    word->value = text_take_line(text);
    return true;
  }
  char open = **text;
  if (!text_is_one_of(open, "([{")) return false;
  int close = open == '(' ? ')' : open + (']' - '[');
  int depth = 0;
  do {
    depth += (**text == open) - (**text == close);
    ++*text;
  } while (depth > 0 && **text);
  word->value = (Span){word->whole.start + 1, *text - 1};
  if (depth > 0) word->kind = WORD_UNCLOSED;
  return true;
}

// If an address ends in two or more moves, finds where they begin. Otherwise returns its end.
static const char *moves_in(Span address) {
  const char *start = address.end;
  for (int count = 1;; count++) {
    while (start > address.start && text_is_one_of(start[-1], count == 1 ? "/.,;)\"" : ",-_+"))
      start--;
    while (start > address.start && text_is_digit(start[-1]))
      start--;
    if (--start <= address.start || !starts_cell(start)) return address.end;
    if (text_is_one_of(start[-1], "/#=?")) return count >= 2 ? start : address.end;
  }
}

static bool take_address(const char **text, Word *word) {
  static const char *const STARTS[] = {"https://", "http://", "www.", NULL};
  if (!text_take_one_of(text, STARTS)) {
    while (*text - word->whole.start < LONGEST_HOST && text_letter_index(**text) >= 0)
      ++*text;
    static const char *const DOMAINS[] = {".com/", ".net/", ".org/", NULL};
    if (!text_take_one_of(text, DOMAINS)) return false;
  }
  while (**text && !text_is_one_of(**text, " \t\r\n"))
    ++*text;
  *text = moves_in((Span){word->whole.start, *text});
  word->kind = WORD_ADDRESS;
  return true;
}

static void take_other(const char **text, Word *word) {
  int letters = 0;
  int digits = 0;
  do {
    digits += text_is_digit(**text);
    letters += !text_is_digit(**text) && (**text & 0xC0) != 0x80;
    ++*text;
  } while (!ends_word(*text));
  static const char *const ORDINALS[] = {"st", "nd", "rd", "th", NULL};
  const char *ending = word->whole.start + digits;
  bool is_near = digits > 0 && digits <= 2 && letters <= 2 && !take_whole(&ending, ORDINALS);
  word->kind = is_near ? WORD_NEAR_CELL : WORD_OTHER;
}

Word club_take_word(const char **text) {
  static bool (*const TAKERS[])(const char **, Word *) = {
      take_cell,      take_result, take_board,   take_move_number, take_bracket_tag,
      take_plain_tag, take_marker, take_comment, take_address};
  while (!(**text == '/' && (*text)[1] == '/') && take_punctuation(text)) {
  }
  const char *start = *text;
  if (*start == '\0') return (Word){WORD_END, {start, start}};
  if (text_take_line_break(text)) return (Word){WORD_LINE_BREAK, {start, *text}};
  Word word = {.whole.start = start};
  bool is_taken = false;
  for (size_t i = 0; i < sizeof TAKERS / sizeof *TAKERS && !is_taken; i++) {
    is_taken = TAKERS[i](text, &word);
    if (!is_taken) *text = start;
  }
  if (!is_taken) take_other(text, &word);
  word.whole.end = *text;
  return word;
}

static bool is_letter(Word word) {
  return word.whole.end - word.whole.start == 1 && text_letter_index(*word.whole.start) >= 0;
}

static bool is_row(Word word) {
  return (word.kind == WORD_DIGITS || word.kind == WORD_NUMBER) && word.number <= MAX_SIDE;
}

Span club_split_cell(Word word) {
  const char *text = word.whole.end;
  Word next = club_take_word(&text);
  bool is_split = (is_letter(word) && is_row(next)) ||
                  (word.kind == WORD_DIGITS && is_row(word) && is_letter(next));
  return is_split ? (Span){word.whole.start, next.whole.end} : (Span){NULL, NULL};
}
