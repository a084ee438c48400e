// Stands in for the system's clock. Each reading takes a millisecond and writes a dot to stderr, so
// a test can count how long a program thought, with the same result on any machine.
#define _POSIX_C_SOURCE 200809L // NOLINT: the name is POSIX's
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { PATIENCE_MS = 3000 };

int clock_gettime(clockid_t clock, struct timespec *now) {
  static long ms;
  (void)clock;
  if (++ms > PATIENCE_MS) exit(1);
  fputc('.', stderr);
  *now = (struct timespec){ms / 1000, ms % 1000 * 1000000};
  return 0;
}
