// The time, for the engines that play against a clock. The file that includes this one must
// define _POSIX_C_SOURCE first.
#ifndef PROGRAMS_CLOCK_H
#define PROGRAMS_CLOCK_H

#include <time.h>

static inline double now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
