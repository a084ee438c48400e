// Brings a record that was read up to date with a game, and with what was tried in it.
#include "base/bits.h"
#include "records/reading.h"

#include <string.h>

enum { NO_NODE = -1 };

// Counts the first moves that two games have in common. Returns -1 if their settings differ.
static int shared_moves(const State *one_state, const State *other_state) {
  const Game *one = &one_state->game;
  const Game *other = &other_state->game;
  if (one_state->variant != other_state->variant || one->rows != other->rows ||
      one->columns != other->columns || one->run != other->run || one->first != other->first)
    return -1;
  int count = 0;
  while (count < one->move_count && count < other->move_count &&
         one->moves[count] == other->moves[count])
    count++;
  return count;
}

static void add_node(Record *record, int depth, int cell, const char *comment) {
  if (record->node_count == MOST_NODES) return;
  record->nodes[record->node_count++] = (RecordNode){(int16_t)depth, (int16_t)cell};
  record_comment(record, span_of(comment), PLAIN);
}

// The first node after this one that does not come of it.
static int end_of_branch(const Record *record, int index) {
  int end = index + 1;
  while (end < record->node_count && record->nodes[end].depth > record->nodes[index].depth)
    end++;
  return end;
}

// Puts the game's moves in place of the main line's, after those that the two share. The variations
// that branch off until there follow the main line in the list, and are moved to make room.
static void replace_main_line(Record *record, const Game *game, int shared) {
  bool has_own_tail = shared < record->state.game.move_count + record->beyond;
  int from = has_own_tail ? end_of_branch(record, shared + 1) : shared + 1;
  int to = game->move_count + 1;
  int kept = clamp(record->node_count - from, 0, MOST_NODES - to);
  memmove(record->nodes + to, record->nodes + from, kept * sizeof *record->nodes);
  record->node_count = shared + 1;
  for (int move = shared; move < game->move_count; move++)
    add_node(record, move + 1, game->moves[move], "");
  record->node_count += kept;
}

void record_follow(Record *record, const State *state) {
  const Game *game = &state->game;
  int shared = record->fault ? -1 : shared_moves(&record->state, state);
  if (shared < 0) {
    record_clear(record);
    record->rule = (RecordRule){state->variant, RULE_STATED};
    shared = 0;
  }
  if (shared < game->move_count || shared < record->state.game.move_count) {
    replace_main_line(record, game, shared);
    record->tags.result[0] = '\0';
    record->beyond = 0;
  }
  record->state = *state;
}

void record_find_playable(const Record *record, bool is_playable[MOST_NODES]) {
  State state = record->state;
  is_playable[0] = true;
  for (int index = 1; index < record->node_count; index++) {
    RecordNode node = record->nodes[index];
    state_go_back(&state, node.depth - 1);
    is_playable[index] =
        state.game.move_count == node.depth - 1 && state_play(&state, node.cell) == ACCEPTED;
  }
}

// The caller's tree lacks the moves that the rule refuses, so they are taken from the old tree.
typedef struct {
  Record *record;
  const Record *old;
  const TreeNode *next, *end; // The caller's nodes that are still to be added.
  State state;                // The position after the latest of them.
} Merge;

static void copy_branch(Merge *merge, int index) {
  const Record *old = merge->old;
  for (int end = end_of_branch(old, index); index < end; index++) {
    RecordNode node = old->nodes[index];
    add_node(merge->record, node.depth, node.cell, old->comments + node.comment);
  }
}

static int child_with(const Record *record, int parent, int cell) {
  if (parent == NO_NODE) return NO_NODE;
  int end = end_of_branch(record, parent);
  for (int child = parent + 1; child < end; child = end_of_branch(record, child))
    if (record->nodes[child].cell == cell) return child;
  return NO_NODE;
}

// Adds all that comes of the latest node, and returns false if any of that is illegal. `twin` is
// the same node in the old tree, if it has one.
static bool add_children(Merge *merge, int twin) {
  const Record *old = merge->old;
  const int depth = merge->state.game.move_count + 1;
  int child = twin + 1;
  if (old->beyond > 0 && twin == old->state.game.move_count) {
    copy_branch(merge, child); // The rest of the main line has to come first.
    child = end_of_branch(old, child);
  }
  while (merge->next < merge->end && merge->next->depth == depth) {
    const TreeNode *node = merge->next++;
    if (state_play(&merge->state, node->cell) != ACCEPTED) return false;
    add_node(merge->record, depth, node->cell, node->comment);
    if (!add_children(merge, child_with(old, twin, node->cell))) return false;
    state_undo(&merge->state);
  }
  if (twin == NO_NODE) return true;
  for (int end = end_of_branch(old, twin); child < end; child = end_of_branch(old, child)) {
    if (state_play(&merge->state, old->nodes[child].cell) == ACCEPTED)
      state_undo(&merge->state);
    else
      copy_branch(merge, child);
  }
  return true;
}

bool record_set_tree(Record *record, const TreeNode *nodes, int count) {
  const Record old = *record;
  const Game *game = &old.state.game;
  if (count <= game->move_count) return false;
  for (int depth = 1; depth <= game->move_count; depth++)
    if (nodes[depth].depth != depth || nodes[depth].cell != game->moves[depth - 1]) return false;
  record->remarks[REMARK_LONG_COMMENTS].is_made = false;
  record_clear_tree(record);
  record_comment(record, span_of(nodes[0].comment), PLAIN);
  Merge merge = {record, &old, nodes + 1, nodes + count, old.state};
  state_go_back(&merge.state, 0);
  return add_children(&merge, 0) && merge.next == merge.end;
}
