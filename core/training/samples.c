#include "training/samples.h"

#include "mnk/search/search.h"
#include "mnk/search/threats.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SAMPLES = 16000000 };
// A move counts as likely if its policy is within this much of the best move's.
enum { LIKELY = 3 * POLICY_UNIT };
// This share of a position's target comes from later positions. A move that was made without search
// has no score of its own, so it relies on them more.
static const float TD_LAMBDA = 0.6F, TD_LAMBDA_UNSEARCHED = 0.9F;

static Network network;

static uint8_t nearness(const Game *game, int age, int cell) {
  int other = game->moves[game->move_count - 1 - age];
  int down = abs(cell / game->columns - other / game->columns);
  int across = abs(cell % game->columns - other % game->columns);
  if (down >= NEAR || across >= NEAR) return FAR;
  return (uint8_t)(down < across ? down * NEAR + across : across * NEAR + down);
}

static void *copy_of(const void *data, size_t size) {
  void *copy = malloc(size + 1);
  if (!copy) abort();
  return memcpy(copy, data, size);
}

// The search computes move features only for likely moves, so the training does the same.
static void add_move_features(Sample *sample, const Position *position, const int *spots) {
  static CellFeature all[MAX_CELLS * MOST_MOVE_FEATURES];
  Evaluation evaluation;
  int policy[MAX_CELLS];
  network_evaluate(&network, position, &evaluation);
  network_policy(&network, position, &evaluation, spots, sample->count, policy);
  int top = INT_MIN;
  for (int i = 0; i < sample->count; i++)
    if (sample->cells[i].is_move && policy[i] > top) top = policy[i];
  for (int i = 0; i < sample->count; i++) {
    if (!sample->cells[i].is_move || policy[i] + LIKELY < top) continue;
    MoveFeatures move_features = {0};
    move_features_weigh(position, spots[i], network.weights->move_feature, &move_features);
    for (int k = 0; k < move_features.count; k++)
      all[sample->move_feature_count++] = (CellFeature){(uint16_t)i, move_features.all[k]};
  }
  sample->move_features = copy_of(all, sample->move_feature_count * sizeof(CellFeature));
}

// Keeps a position, unless the search would settle it without asking the network.
static void add_sample(Samples *samples, const Game *game, Position *position, int best,
                       float target) {
  int other = !position->side;
  Budget budget = {.limit = 1000};
  if (position->count[other][MAKES_FIVE] || threats_quick_vcf(position, &budget)) return;

  int answers[MAX_CELLS];
  int answer_count = threats_defences(position, answers);
  Cell cells[MAX_CELLS];
  int spots[MAX_CELLS];
  Sample sample = {.pool_count = network.pool_count, .best = -1, .target = target};
  int first_pair = position->restricted == position->side ? PAIRS : 0;
  if (position->restricted == other) first_pair = 2 * PAIRS;
  for (int index = 0; index < game_cell_count(game); index++) {
    const Spot *spot = &position->spots[spot_of(position, index)];
    if (!spot->is_empty || spot->tally == 0) continue;
    Cell cell = {.near = {nearness(game, 0, index), nearness(game, 1, index)},
                 .is_move = !position->count[other][MAKES_FORK]};
    for (int i = 0; i < answer_count; i++)
      cell.is_move |= answers[i] == spot_of(position, index);
    cell.is_move &= !is_forbidden(position, spot_of(position, index));
    for (int direction = 0; direction < DIRECTIONS; direction++) {
      uint32_t pair = spot->lines[direction].pair;
      if (!other) pair = pair % PATTERNS * PATTERNS + pair / PATTERNS; // mover first
      cell.pairs[direction] = (uint16_t)(first_pair + pair);
      cell.pools[direction] = network.pool_through[spot_of(position, index)][direction];
    }
    if (index == best && cell.is_move) sample.best = sample.count;
    spots[sample.count] = spot_of(position, index);
    cells[sample.count++] = cell;
  }
  if (sample.count == 0 || samples->count == MAX_SAMPLES) return;
  sample.cells = copy_of(cells, sample.count * sizeof(Cell));
  if (sample.best >= 0) add_move_features(&sample, position, spots);
  samples->all[samples->count++] = sample;
}

// One game, as a line from selfplay.c gives it.
typedef struct {
  bool is_renju;
  int side, count;
  int played[MAX_CELLS], best[MAX_CELLS], score[MAX_CELLS];
} Record;

static void read_record(char *text, Record *record) {
  record->side = (int)strtol(text, &text, 10);
  for (record->count = 0; record->count < MAX_CELLS && strchr(text, ':'); record->count++) {
    record->played[record->count] = (int)strtol(text, &text, 10);
    record->best[record->count] = (int)strtol(text + 1, &text, 10);
    record->score[record->count] = (int)strtol(text + 1, &text, 10);
  }
}

static void take_back(Game *game, Position *position) {
  game_undo(game);
  position_undo(position);
}

// Plays to the end of a record, and returns whether it is a valid game. Most records begin like the
// one before, so that part is not played again.
static bool play_record(const Record *record, Game *game, Position *position) {
  if (game->columns != record->side) {
    if (game_new(game, record->side, record->side, FITTED_RUN, X) != ACCEPTED) return false;
    game->restricts_x = record->is_renju;
    position_load(position, game);
    network_prepare(&network, position);
  }
  int same = 0;
  while (same < game->move_count && same < record->count &&
         game->moves[same] == record->played[same])
    same++;
  while (game->move_count > same)
    take_back(game, position);
  for (int move = same; move < record->count; move++) {
    if (game_play(game, record->played[move]) != ACCEPTED) return false;
    position_play(position, spot_of(position, record->played[move]));
  }
  return record->count > 0;
}

// Walks a game backwards, so that each position's target can build on the next one's.
static void add_samples(Samples *samples, const Record *record, Game *game, Position *position) {
  assert(record->count > 0);
  const int *best = record->best;
  const int *score = record->score;
  // The target starts as the chance of the player who would move next. If nobody won, it comes from
  // the last search.
  Result result = game_check(game);
  float target = result == X_WON || result == O_WON
                     ? 0
                     : 1 - sigmoid((float)score[record->count - 1] / SCORE_UNIT);
  for (int move = record->count - 1; move >= 2 && best[move] != NO_CELL; move--) {
    float searched = sigmoid((float)score[move] / SCORE_UNIT);
    bool played_out = record->played[move] == best[move] && abs(score[move]) < WON;
    float lambda = score[move] == 0 ? TD_LAMBDA_UNSEARCHED : TD_LAMBDA;
    target = played_out ? td_target(searched, target, lambda) : searched;
    take_back(game, position);
    add_sample(samples, game, position, score[move] > -WON ? best[move] : NO_CELL, target);
  }
}

Samples samples_read(FILE *games, bool is_renju) {
  static Position position;
  static char line[MAX_CELLS * 20];
  Samples samples = {malloc(MAX_SAMPLES * sizeof(Sample))};
  if (!samples.all) abort();
  Game game = {0};
  Record record = {is_renju};
  while (fgets(line, sizeof line, games)) {
    read_record(line, &record);
    if (play_record(&record, &game, &position)) add_samples(&samples, &record, &game, &position);
  }
  return samples;
}
