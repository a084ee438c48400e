#include "games/classic/set_up.h"

#include "games/marks.h"

#include <stddef.h>

static int fill_board(Game *game, const Mark *marks, Mark counted) {
  int count = 0;
  for (int cell = 0; cell < game_cell_count(game); cell++) {
    *mark_in(game, cell) = marks[cell];
    count += marks[cell] == counted;
  }
  return count;
}

// Finds a cell in a winning line of a player's, or NO_CELL. The rules look only at the last move,
// so each mark is shown to them as that.
static int winning_cell(Game picture, Mark player) {
  picture.move_count = 1;
  for (int cell = 0; cell < game_cell_count(&picture); cell++) {
    picture.moves[0] = cell;
    if (*mark_in(&picture, cell) == player && game_check(&picture) != IN_PLAY) return cell;
  }
  return NO_CELL;
}

void set_up_marks(Game *game, const Mark *marks) {
  fill_board(game, marks, X);
  int win = winning_cell(*game, X);
  if (win == NO_CELL) win = winning_cell(*game, O);
  for (int cell = 0; cell < game_cell_count(game); cell++)
    if (marks[cell] != EMPTY && cell != win) game->moves[game->move_count++] = cell;
  if (win != NO_CELL) game->moves[game->move_count++] = win;
  give_turn(game, win == NO_CELL ? X : opponent_of(marks[win]));
}

// Takes away a mark that may have been a player's latest: without it, they have not won, and may
// play there. `forbids` may be NULL.
static int take_latest(Game *picture, Mark player, Forbids *forbids) {
  for (int cell = game_cell_count(picture) - 1; cell >= 0; cell--) {
    if (*mark_in(picture, cell) != player) continue;
    *mark_in(picture, cell) = EMPTY;
    bool is_allowed = player == O || !forbids || !forbids(picture, cell);
    if (is_allowed && winning_cell(*picture, player) == NO_CELL) return cell;
    *mark_in(picture, cell) = player;
  }
  return NO_CELL;
}

static Impossibility set_up(Game *game, const Mark *marks, Mark turn, Forbids *forbids) {
  Game picture = *game;
  int crosses = fill_board(&picture, marks, X);
  int noughts = fill_board(&picture, marks, O);
  bool has_won[] = {
      [X] = winning_cell(picture, X) != NO_CELL, [O] = winning_cell(picture, O) != NO_CELL};
  if (crosses > noughts + 1 || noughts > crosses + 1) return UNEVEN_MARKS;
  if (has_won[X] && has_won[O]) return TWO_WINNERS;
  if (has_won[turn]) turn = opponent_of(turn);
  if (crosses != noughts) turn = crosses > noughts ? O : X;
  if (has_won[turn]) return PLAYED_PAST_WIN;

  picture.move_count = crosses + noughts;
  give_turn(&picture, turn);
  for (int move = picture.move_count - 1; move >= 0; move--) {
    picture.moves[move] = take_latest(&picture, player_of_move(&picture, move), forbids);
    if (picture.moves[move] != NO_CELL) continue;
    bool may_be_latest = take_latest(&picture, player_of_move(&picture, move), NULL) != NO_CELL;
    return may_be_latest ? NEEDS_FORBIDDEN_MOVE : PLAYED_PAST_WIN;
  }
  *game = picture;
  fill_board(game, marks, X);
  return IS_POSSIBLE;
}

Impossibility set_up_in_turn(Game *game, const Mark *marks, Mark turn) {
  return set_up(game, marks, turn, NULL);
}

Impossibility set_up_from_x(Game *game, const Mark *marks, Forbids *forbids) {
  Game made = *game;
  Impossibility why = set_up(&made, marks, X, forbids);
  if (why) return why;
  if (made.first != X) return made.move_count % 2 ? UNEVEN_MARKS : PLAYED_PAST_WIN;
  *game = made;
  return IS_POSSIBLE;
}
