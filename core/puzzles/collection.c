#include "puzzles/collection.h"

enum { LONG_GAP = 26 };

static bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

// The next puzzle of a list, or its end.
static const char *skip(const char *text) {
  for (text += 2; *text && !is_digit(*text);)
    text++;
  return text;
}

int collection_turned(int cell, int side, int symmetry) {
  int row = symmetry & 1 ? side - 1 - cell / side : cell / side;
  int column = symmetry & 2 ? side - 1 - cell % side : cell % side;
  return symmetry & 4 ? column * side + row : row * side + column;
}

static void read_puzzle(const char *text, int symmetry, Game *game) {
  int side = text[0] - '0';
  int cells[O + 1][MAX_CELLS / 2];
  int counts[O + 1] = {0};
  int cell = 0;
  for (const char *letter = text + 2, *end = skip(text); letter < end; letter++) {
    if (*letter == '-') {
      cell += LONG_GAP;
      continue;
    }
    Mark mark = *letter < 'a' ? X : O;
    cell += *letter - (mark == X ? 'A' : 'a');
    cells[mark][counts[mark]++] = collection_turned(cell++, side, symmetry);
  }
  // The marks are played in turn, like any others. With one more O than X, O began.
  game_new(game, side, side, text[1] - '0', counts[O] > counts[X] ? O : X);
  for (Mark mark = game->first; counts[mark] > 0; mark = opponent_of(mark))
    game_play(game, cells[mark][--counts[mark]]);
}

Idea collection_rung(int number, Game *game) {
  int rung = 1;
  for (Idea chapter = 0; chapter < IDEAS; chapter++) {
    for (const char *text = CHAPTERS[chapter]; *text; text = skip(text)) {
      if (rung++ != number) continue;
      read_puzzle(text, 0, game);
      return chapter;
    }
  }
  return IDEAS;
}

void collection_daily(int day, Game *game) {
  enum { CYCLE = WEEKDAYS * WEEKS * SYMMETRIES, THURSDAY = 3 }; // 1970 began on one
  int since_monday = (day % CYCLE + CYCLE + THURSDAY) % CYCLE;
  int week = since_monday / WEEKDAYS;
  const char *text = DAILIES[since_monday % WEEKDAYS];
  for (int skipped = 0; skipped < week % WEEKS; skipped++)
    text = skip(text);
  read_puzzle(text, week / WEEKS, game);
}
