// The time, for the engines that play against a clock. The including file asks for POSIX.
#ifndef CLOCK_H
#define CLOCK_H

#include <time.h>

static inline double now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

#endif
