#include "coach/review.h"

#include "lines/distance.h"
#include "lines/eye.h"
#include "lines/scaled_budget.h"
#include "players/tables.h"

enum { QUICK_NODES = 6000, THOROUGH_NODES = 600000, ALTERNATIVE_NODES = 200000 };
enum { LINE_NODES = 100000 };

Verdict review_assess(const Game *game, bool is_thorough) {
  Budget budget = scaled_budget(game, is_thorough ? THOROUGH_NODES : QUICK_NODES);
  Verdict verdict = line_solver_verdict(line_tables(), game, &budget);
  if (verdict.value != UNPROVEN || verdict.cell != NO_CELL) return verdict;
  // The exact search gives no estimate.
  budget = scaled_budget(game, QUICK_NODES);
  return verdict_of(search_best(&line_tables()->search, game, (SearchOptions){0}, &budget));
}

Verdict review_alternative(const Game *game, const bool avoided[MAX_CELLS]) {
  // With moves to skip, the search takes it that nobody can win at once.
  Position *position = load_position(line_tables(), game);
  int five = position_find(position, 0, MAKES_FIVE);
  if (five) return (Verdict){WIN, cell_of(position, five)};

  Budget budget = {.limit = scaled_nodes(game, ALTERNATIVE_NODES)};
  Verdict verdict = verdict_of(
      search_best(&line_tables()->search, game, (SearchOptions){.skipped = avoided}, &budget));
  // The search makes a forced block even when told to skip it.
  if (verdict.cell != NO_CELL && avoided[verdict.cell]) return (Verdict){LOSS, NO_CELL};
  return verdict;
}

int review_distance(const Game *game, Mark winner) {
  Budget budget = scaled_budget(game, LINE_NODES);
  return distance_to_win(line_tables(), game, winner, &budget).moves;
}

void review_winning_line(const Game *game, Mark winner, WinningLine *line) {
  int nodes = scaled_budget(game, LINE_NODES).limit;
  Game played = *game;
  line->count = 0;
  // A win too long to count is followed move by move, until it is short enough.
  while (game_check(&played) == IN_PLAY) {
    int cells[LONGEST_LINE];
    int count = distance_line(line_tables(), &played, winner, nodes, cells);
    if (count == 0) {
      Verdict verdict = review_assess(&played, game_turn(&played) == winner);
      if (game_turn(&played) == winner && verdict.value != WIN) break;
      cells[count++] =
          verdict.cell == NO_CELL ? eye_glance(line_tables(), &played, 0) : verdict.cell;
    }
    for (int i = 0; i < count; i++) {
      game_play(&played, cells[i]);
      line->cells[line->count++] = cells[i];
    }
  }
  if (game_check(&played) != win_for(winner)) line->count = 0;
}
