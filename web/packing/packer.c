// Packs the page a quarter smaller than gzip does, and unpacks it in the browser. It guesses each
// bit from the bytes before it, and the better the guess, the less room the bit takes. The method
// is context mixing:
//
//   1. Nine contexts, such as "the last three bytes", each recall the bits that came after them.
//   2. Each such history has a learnt weight. Together they give the odds of a 1.
//   3. An arithmetic coder writes or reads the bit, at those odds.
//   4. The weights move towards the bit, and the histories take it in.
//
// Packing and unpacking run the same code, and so make the same guesses. An instance does one job.
#include "bits.h"
#include "wasm/export.h"

#include <stdbool.h>
#include <stdint.h>

enum { CAPACITY = 1 << 19, CONTEXTS = 9, SLOT_BITS = 19, PLACE_BITS = 18 };
enum { MATCH = CONTEXTS - 2, WORD };       // the last two contexts
enum { HISTORIES = 256, NO_HISTORY = 1 };  // a history is up to seven bits, after a leading 1
enum { CERTAIN = 1 << 16 };                // a chance is a share of this
enum { STEP_BITS = 14, MOST_STEPS = 704 }; // a step of weight multiplies the odds by ODDS_PER_STEP
static const float ODDS_PER_STEP = 1.016F;

static uint8_t plain[CAPACITY], packed[CAPACITY];
// A slot is 16 bytes: a check of its context, then a history for each way into half a byte.
static uint64_t slots[1 << SLOT_BITS][2];
static int weights[CONTEXTS][HISTORIES];
// More weights: by how many contexts were met before, in a word or not; and by the last bits alone.
static int corrections[2 * (CONTEXTS + 1)][CONTEXTS][HISTORIES];
static int biases[256][32][16];
static int chances[2 * MOST_STEPS + 1];

// The bits so far narrow a range, and the packed bytes spell a number within it.
static struct {
  uint32_t low, width, number;
  int length; // of the packed bytes
  bool is_packing;
} coder;

static void prepare(void) {
  float odds = 1;
  for (int step = 0; step <= MOST_STEPS; step++, odds *= ODDS_PER_STEP) {
    chances[MOST_STEPS - step] = (int)(CERTAIN / (1 + odds)) + 1;
    chances[MOST_STEPS + step] = CERTAIN - chances[MOST_STEPS - step];
  }
  // At first a history speaks for its own bits, and most for the latest.
  for (int context = 0; context < CONTEXTS; context++) {
    for (int history = 2; history < HISTORIES; history++)
      weights[context][history] =
          weights[context][history / 2] * 2 / 3 + (history % 2 ? 10 : -10) * (1 << STEP_BITS);
  }
}

// When unpacking, `bit` is ignored.
static int code_bit(int bit, int chance) {
  // A first byte that the whole range shares is settled.
  while ((coder.low ^ (coder.low + coder.width)) >> 24 == 0) {
    if (coder.is_packing) packed[coder.length] = coder.low >> 24;
    coder.number = coder.number << 8 | packed[coder.length++ + 4];
    coder.low <<= 8;
    coder.width = coder.width << 8 | 0xFF;
  }
  uint32_t for_one = (uint32_t)((uint64_t)coder.width * chance / CERTAIN);
  if (!coder.is_packing) bit = coder.number - coder.low <= for_one;
  coder.low += bit ? 0 : for_one + 1;
  coder.width = bit ? for_one : coder.width - for_one - 1;
  return bit;
}

// A slot that another context had is wiped. A mask does that faster than a branch, which the
// processor could not predict.
static uint8_t *slot_for(uint64_t context) {
  uint64_t hash = (context ^ context >> 29) * 0xBF58476D1CE4E5B9U;
  uint64_t *slot = slots[hash >> (64 - SLOT_BITS)];
  uint8_t check = (uint8_t)(hash >> 32);
  uint64_t kept = -(uint64_t)((uint8_t)slot[0] == check);
  slot[0] = (slot[0] & kept) | check;
  slot[1] &= kept;
  return (uint8_t *)slot;
}

// `begun` is the byte's bits so far, after a leading 1. It is returned with four more.
// As a call of its own, this gets the browser's optimiser while the loop round it is still running.
__attribute__((noinline)) static int code_half(const uint64_t *contexts, int begun, int half) {
  uint8_t *histories[CONTEXTS];
  for (int i = 0; i < CONTEXTS; i++)
    histories[i] = slot_for((contexts[i] * 32 + begun) * CONTEXTS + i);

  int way = 1;
  for (; way < 16; half *= 2) {
    int history[CONTEXTS];
    int met = contexts[WORD] ? CONTEXTS + 1 : 0;
#pragma unroll
    for (int i = 0; i < CONTEXTS; i++) {
      history[i] = histories[i][way] + 1;
      met += history[i] != NO_HISTORY;
    }
    int *bias = &biases[contexts[0]][begun][way];
    int sum = *bias;
#pragma unroll
    for (int i = 0; i < CONTEXTS; i++)
      sum += weights[i][history[i]] + corrections[met][i][history[i]];
    int steps = clamp(sum >> STEP_BITS, -MOST_STEPS, MOST_STEPS);
    int chance = chances[MOST_STEPS + steps];
    int bit = code_bit(half >> 3 & 1, chance);

    int lesson = (bit * CERTAIN - chance + 4) >> 3;
#pragma unroll
    for (int i = 0; i < CONTEXTS; i++) {
      weights[i][history[i]] += lesson;
      corrections[met][i][history[i]] += lesson;
      histories[i][way] = (uint8_t)(((history[i] * 2 + bit) | (history[i] & 0x80)) - 1);
    }
    *bias += 8 * lesson;
    way = way * 2 + bit;
  }
  return begun * 16 + way - 16;
}

// A match model: the byte that came next when the last three bytes were last seen, and how many
// such guesses in a row have been right.
static int match_after(int index, uint64_t latest) {
  static int places[1 << PLACE_BITS], next, streak;
  int *place = &places[(uint32_t)(latest << 8) * 0x9E3779B1U >> (32 - PLACE_BITS)];
  bool was_right = next > 0 && plain[next] == plain[index];
  next = was_right ? next + 1 : *place;
  streak = was_right ? streak + 1 : 0;
  *place = index + 1;
  return next ? plain[next] + 256 * clamp(streak + 1, 1, 4) : 0;
}

static void code_bytes(int count) {
  // Which bits of the last six bytes each of the first contexts looks at.
  static const uint64_t MASKS[MATCH] = {0xFF,       0xFFFF,   0xFFFFFF,    0xFFFFFFFFFFFF,
                                        0xFF00FF00, 0xF0F0F0, 0xE0E0E0E0FF};
  uint64_t latest = 0;
  uint64_t contexts[CONTEXTS] = {0};
  prepare();
  coder.width = UINT32_MAX;
  for (int index = 0; index < count; index++) {
    int begun = code_half(contexts, 1, plain[index] >> 4);
    uint8_t byte = (uint8_t)code_half(contexts, begun, plain[index]);
    plain[index] = byte;
    latest = latest << 8 | byte;
    for (int i = 0; i < MATCH; i++)
      contexts[i] = latest & MASKS[i];
    contexts[MATCH] = match_after(index, latest);
    bool is_letter = byte > 127 || ((byte | 32) >= 'a' && (byte | 32) <= 'z');
    contexts[WORD] = is_letter ? contexts[WORD] * 773 + (byte | 32) : 0;
  }
}

uint8_t *EXPORT(plain_bytes)(void) {
  return plain;
}

uint8_t *EXPORT(packed_bytes)(void) {
  return packed;
}

// Returns the packed length, or 0 if there is no room.
int EXPORT(pack)(int count) {
  if (count > CAPACITY / 2) return 0;
  coder.is_packing = true;
  code_bytes(count);
  for (int shift = 24; shift >= 0; shift -= 8)
    packed[coder.length++] = (uint8_t)(coder.low >> shift);
  return coder.length;
}

void EXPORT(unpack)(int count) {
  for (int i = 0; i < 4; i++)
    coder.number = coder.number << 8 | packed[i];
  code_bytes(count);
}
