#include "support.h"

#include "notation.h"

#include <stdio.h>
#include <string.h>

int cell_named(const Game *game, const char *name) {
  int cell = NO_CELL;
  assert_int_equal(notation_read_cell(game, name, &cell), ACCEPTED);
  return cell;
}

Game game_of(int rows, int columns, int run, const char *moves) {
  Game game;
  assert_int_equal(game_new(&game, rows, columns, run, X), ACCEPTED);
  char name[4];
  for (int length = 0; sscanf(moves, "%3s%n", name, &length) == 1; moves += length)
    game = after(&game, cell_named(&game, name));
  return game;
}

Game after(const Game *game, int cell) {
  Game next = *game;
  assert_int_equal(game_play(&next, cell), ACCEPTED);
  return next;
}

int random_move(const Game *game, uint64_t *random) {
  for (;;) {
    int cell = random_below(random, game_cell_count(game));
    if (game_is_empty(game, cell)) return cell;
  }
}

int lopsided_move(const Game *game, uint64_t *random) {
  for (;;) {
    int cell = random_move(game, random);
    bool is_own_side = (cell < game_cell_count(game) / 2) == (game_turn(game) == X);
    if (is_own_side || random_below(random, 10) == 0) return cell;
  }
}

Game random_game(int rows, int columns, int run, int moves, uint64_t *random) {
  Game game = game_of(rows, columns, run, "");
  while (game.move_count < moves) {
    game_play(&game, random_move(&game, random));
    if (game_check(&game) != IN_PLAY) game = game_of(rows, columns, run, "");
  }
  return game;
}

Result scan(const Game *game, bool *winning) {
  static const int STEPS[4][2] = {{0, 1}, {1, 0}, {1, 1}, {-1, 1}};
  Result result = game->move_count == game_cell_count(game) ? DRAW : IN_PLAY;
  for (int start = 0; start < game_cell_count(game); start++) {
    int row = start / game->columns;
    int column = start % game->columns;
    Mark mark = game->board[row][column];
    for (int way = 0; way < 4 && mark != EMPTY; way++) {
      int length = 1;
      while (game_cell(game, row + length * STEPS[way][0], column + length * STEPS[way][1]) == mark)
        length++;
      bool is_whole = game_cell(game, row - STEPS[way][0], column - STEPS[way][1]) != mark;
      if (game->is_exact ? length != game->run || !is_whole : length < game->run) continue;
      result = mark == X ? X_WON : O_WON;
      for (int i = 0; winning && i < length; i++)
        winning[start + i * (STEPS[way][0] * game->columns + STEPS[way][1])] = true;
    }
  }
  return result;
}

bool would_win(const Game *game, int cell, Mark player) {
  if (!game_is_empty(game, cell)) return false;
  Game trial = *game;
  trial.board[cell / game->columns][cell % game->columns] = player;
  return scan(&trial, NULL) == win_for(player);
}

int count_wins(const Game *game, Mark player) {
  int count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++)
    count += would_win(game, cell, player);
  return count;
}

// An exact number for a position of up to 25 cells, with its board and starter.
static uint64_t key_of(const Game *game) {
  uint64_t key = ((game->rows * 16 + game->columns) * 16 + game->run) * 2 + game->first - 1;
  for (int cell = 0; cell < 25; cell++)
    key = key * 3 + (cell < game_cell_count(game)
                         ? game->board[cell / game->columns][cell % game->columns]
                         : 0);
  return key;
}

static int minimax_in_place(Game *game) {
  enum { SLOTS = 1 << 20 };
  static uint64_t keys[SLOTS];
  static int values[SLOTS];
  if (game_check(game) != IN_PLAY) return game_check(game) == DRAW ? 0 : -100;
  uint64_t key = key_of(game);
  uint64_t slot = scramble(key) % SLOTS;
  if (keys[slot] == key) return values[slot];
  int best = -100;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    if (!game_is_empty(game, cell)) continue;
    game_play(game, cell);
    int value = -minimax_in_place(game);
    game_undo(game);
    value -= (value > 0) - (value < 0);
    if (value > best) best = value;
  }
  keys[slot] = key;
  return values[slot] = best;
}

int minimax(const Game *game) {
  Game copy = *game;
  return minimax_in_place(&copy);
}

Result minimax_result(const Game *game) {
  if (game_check(game) != IN_PLAY) return game_check(game);
  int value = minimax(game);
  return value == 0 ? DRAW : win_for(value > 0 ? game_turn(game) : opponent_of(game_turn(game)));
}

static int walk(Game *game, bool *seen, void (*visit)(const Game *game)) {
  int code = 0;
  for (int cell = 0; cell < 9; cell++)
    code = code * 3 + game->board[cell / 3][cell % 3];
  if (seen[code]) return 0;
  seen[code] = true;
  visit(game);
  int count = 1;
  for (int cell = 0; cell < 9; cell++) {
    if (game_play(game, cell) != ACCEPTED) continue;
    count += walk(game, seen, visit);
    game_undo(game);
  }
  return count;
}

int each_position(Mark first, void (*visit)(const Game *game)) {
  bool seen[19683] = {false};
  Game game;
  game_new(&game, 3, 3, 3, first);
  return walk(&game, seen, visit);
}

bool brute_defence_fails(Game *game, int moves) {
  bool fails = game_check(game) == IN_PLAY;
  for (int cell = 0; fails && cell < game_cell_count(game); cell++) {
    if (game_play(game, cell) != ACCEPTED) continue;
    fails = game_check(game) == IN_PLAY && brute_attack(game, moves);
    game_undo(game);
  }
  return fails;
}

bool brute_attack(Game *game, int moves) {
  Result win = win_for(game_turn(game));
  bool wins = false;
  // A look for a win at once comes first, since that is what ends most lines.
  for (int is_deep = 0; is_deep <= (moves > 1); is_deep++) {
    for (int cell = 0; !wins && cell < game_cell_count(game); cell++) {
      if (game_play(game, cell) != ACCEPTED) continue;
      wins = is_deep ? brute_defence_fails(game, moves - 1) : game_check(game) == win;
      game_undo(game);
    }
  }
  return wins;
}
