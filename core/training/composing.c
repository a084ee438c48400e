#include "training/composing.h"

#include "games/classic/set_up.h"
#include "games/classic/tables.h"
#include "mnk/distance.h"
#include "mnk/search/linear.h"
#include "mnk/search/ordering.h"
#include "puzzles/collection.h"
#include "solver.h"

#include <stdlib.h>

// A proof may take MOVE_NODES for one move, and PUZZLE_NODES for all the moves of all of a puzzle's
// lines.
enum { LONGEST_PUZZLE = 8, FINDING_NODES = 6000, MOVE_NODES = 100000, PUZZLE_NODES = 1500000 };

Diagram diagram_of(const Game *game) {
  Diagram diagram = {game->rows, game->run};
  for (int i = 0; i < game->move_count; i++)
    diagram.marks[game->moves[i]] = (game->move_count - i) % 2 ? O : X;
  return diagram;
}

static Game game_of(const Diagram *diagram) {
  Game game;
  game_new(&game, diagram->side, diagram->side, diagram->run, X);
  set_up_marks(&game, diagram->marks);
  return game;
}

static int count_of(const Diagram *diagram, Mark mark) {
  int count = 0;
  for (int cell = 0; cell < diagram->side * diagram->side; cell++)
    count += diagram->marks[cell] == mark;
  return count;
}

uint64_t diagram_shape(const Diagram *diagram) {
  int side = diagram->side;
  uint64_t least = UINT64_MAX;
  for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
    uint64_t hash = diagram->run;
    int anchor = -1;
    for (int cell = 0; cell < side * side; cell++) {
      Mark mark = diagram->marks[turned_cell(cell, side, symmetry)];
      int place = cell / side * 2 * MAX_SIDE + cell % side;
      if (mark != EMPTY && anchor < 0) anchor = place;
      if (mark != EMPTY) hash = scramble(hash + (uint64_t)(place - anchor) * 3 + mark);
    }
    if (hash < least) least = hash;
  }
  return least;
}

// Lists the empty cells, the likeliest first, and returns their number.
static int list_moves(const Game *game, int *cells) {
  Position *position = load_position(mnk_tables(), game);
  Moves moves;
  int count = moves.count = position_list_set(&position->empty, moves.spots);
  for (int i = 0; i < count; i++)
    moves.policy[i] = linear_policy(position, moves.spots[i]);
  for (int i = 0; i < count; i++)
    cells[i] = cell_of(position, ordering_take(&moves, NO_SPOT, ordering_top(&moves)));
  return count;
}

static Answer wins_after(Game game, int cell, int moves, Budget *budget) {
  game_play(&game, cell);
  Budget part = budget_part(budget, MOVE_NODES);
  Answer answer = distance_is_within(mnk_tables(), &game, X, moves - 1, &part);
  budget->spent += part.spent;
  return answer;
}

// Returns whether the key wins in just so many moves, and no other move does.
static bool is_sound(const Diagram *diagram, int key, int moves) {
  Game game = game_of(diagram);
  Budget budget = {.limit = PUZZLE_NODES / 2};
  if (wins_after(game, key, moves, &budget) != YES) return false;
  if (moves > 1 && wins_after(game, key, moves - 1, &budget) != NO) return false;
  int cells[MAX_CELLS];
  int count = list_moves(&game, cells);
  for (int i = 0; i < count; i++)
    if (cells[i] != key && wins_after(game, cells[i], moves, &budget) != NO) return false;
  return true;
}

// Most positions hold no win. A narrow search is the quickest way to pass them over.
static Distance win_by_threats(const Game *game) {
  Position *position = load_position(mnk_tables(), game);
  mate_forget(&mnk_tables()->mates);
  Budget budget = {.limit = FINDING_NODES};
  for (int moves = 1; moves <= LONGEST_PUZZLE; moves++) {
    int key = mate_attack(position, &mnk_tables()->mates, moves, BY_THREATS, &budget);
    if (key) return (Distance){.moves = moves, .cell = cell_of(position, key)};
  }
  return (Distance){0};
}

static void measure_first_move(const Game *game, Composition *puzzle) {
  int cells[MAX_CELLS];
  int count = list_moves(game, cells);
  const Position *position = load_position(mnk_tables(), game);
  Threat least = game->run == 5 ? MAKES_THREE : MAKES_FOUR;
  puzzle->tempting = 0;
  for (int i = 0; i < count; i++) {
    const uint8_t *threat = position->spots[spot_of(position, cells[i])].threat;
    if (cells[i] == puzzle->key)
      puzzle->rank = i + 1;
    else
      puzzle->tempting += threat[0] >= least || threat[1] == MAKES_FIVE;
  }
}

bool composing_find(const Diagram *diagram, Composition *found) {
  Game game = game_of(diagram);
  Distance win = win_by_threats(&game);
  *found = (Composition){.diagram = *diagram, .moves = win.moves, .key = win.cell};
  if (win.moves > 0) measure_first_move(&game, found);
  return win.moves > 0;
}

bool composing_find_defence(const Diagram *diagram, Composition *found) {
  Game game = game_of(diagram);
  Task task;
  puzzle_examine(&game, &task);
  if (task.idea != ONLY_DEFENCE) return false;
  *found = (Composition){*diagram, 0, task.win.cell, ONLY_DEFENCE, .mark_count = game.move_count};
  for (int cell = 0; cell < game_cell_count(&game); cell++) {
    if (cell == found->key || !game_is_empty(&game, cell)) continue;
    int moves = solver_marks_to_win(&game, cell, O, &(Budget){.limit = INT_MAX});
    if (moves > found->moves) found->moves = moves;
  }
  measure_first_move(&game, found);
  return true;
}

// Lists one player's marks, the furthest from the key first, and returns their number.
static int list_marks(const Composition *puzzle, Mark mark, int *cells) {
  int side = puzzle->diagram.side;
  int count = 0;
  for (int away = 2 * side; away > 0; away--) {
    for (int cell = 0; cell < side * side; cell++) {
      int steps = abs(cell / side - puzzle->key / side) + abs(cell % side - puzzle->key % side);
      if (steps == away && puzzle->diagram.marks[cell] == mark) cells[count++] = cell;
    }
  }
  return count;
}

static bool remove_one(Composition *puzzle, Mark mark, bool *is_needed) {
  int cells[MAX_CELLS];
  int count = list_marks(puzzle, mark, cells);
  for (int i = 0; i < count; i++) {
    if (is_needed[cells[i]]) continue;
    puzzle->diagram.marks[cells[i]] = EMPTY;
    if (is_sound(&puzzle->diagram, puzzle->key, puzzle->moves)) return true;
    puzzle->diagram.marks[cells[i]] = mark;
    is_needed[cells[i]] = true;
  }
  return false;
}

// X is to move, so O has as many marks or one more. Removing them in turn keeps it so.
bool composing_strip(Composition *puzzle) {
  if (!is_sound(&puzzle->diagram, puzzle->key, puzzle->moves)) return false;
  // A mark that was needed may not be once others have gone.
  for (bool has_changed = true; has_changed;) {
    bool is_needed[MAX_CELLS] = {false};
    has_changed = false;
    for (;;) {
      Mark mark = count_of(&puzzle->diagram, O) > count_of(&puzzle->diagram, X) ? O : X;
      if (!remove_one(puzzle, mark, is_needed)) break;
      has_changed = true;
    }
  }
  return true;
}

static void measure_main_line(Game game, Composition *puzzle) {
  int cells[LONGEST_LINE];
  int count = distance_line(mnk_tables(), &game, X, MOVE_NODES, cells);
  puzzle->stalls = puzzle->quiet = 0;
  for (int i = 0; i < count; game_play(&game, cells[i++])) {
    if (game_turn(&game) != X) continue;
    const Position *position = load_position(mnk_tables(), &game);
    const uint8_t *threat = position->spots[spot_of(position, cells[i])].threat;
    if (threat[0] >= MAKES_FOUR) continue;
    puzzle->stalls += threat[1] == MAKES_FIVE;
    puzzle->quiet += threat[1] != MAKES_FIVE;
  }
}

bool composing_measure(Composition *puzzle) {
  Game game = game_of(&puzzle->diagram);
  Task task;
  puzzle_examine(&game, &task);
  puzzle->idea = task.idea;
  puzzle->mark_count = game.move_count;
  measure_first_move(&game, puzzle);
  measure_main_line(game, puzzle);
  return task.win.is_shortest;
}

static bool is_playable(const Game *game, int moves, int *nodes) {
  Task task;
  puzzle_examine(game, &task);
  if (task.win.moves != moves || !task.win.is_shortest) return false;
  for (int cell = 0; cell < game_cell_count(game) && moves > 1; cell++) {
    Game next = *game;
    if (game_play(&next, cell) != ACCEPTED) continue;
    int before = *nodes;
    Answer answer = puzzle_is_in_time(&next, moves - 1, nodes);
    if (answer == UNKNOWN || *nodes - before > MOVE_NODES || *nodes > PUZZLE_NODES) return false;
    if (answer == NO) continue;
    game_play(&next, puzzle_reply(&next, moves - 1).cell);
    if (!is_playable(&next, moves - 1, nodes)) return false;
  }
  return true;
}

bool composing_is_playable(const Composition *puzzle) {
  Game game = game_of(&puzzle->diagram);
  int nodes = 0;
  return is_playable(&game, puzzle->moves, &nodes);
}

int composing_grade(const Composition *puzzle) {
  return 10 * (puzzle->moves - puzzle->stalls) + 6 * puzzle->quiet +
         2 * clamp(puzzle->rank - 1, 0, 6) + clamp(puzzle->tempting, 0, 12);
}
