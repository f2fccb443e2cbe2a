#define _GNU_SOURCE
#include <stdint.h>
#include <sys/random.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "CPlatform.h"

static int are_seeds_fixed;

void platform_fix_random_seeds(int are_fixed) { are_seeds_fixed = are_fixed; }

// This takes the place of the C library's function in every library of the process. Rust seeds its hash tables here.
ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
  static _Thread_local uint64_t state;
  if (!are_seeds_fixed) return syscall(SYS_getrandom, buffer, length, flags);
  for (size_t index = 0; index < length; index++) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    ((unsigned char *)buffer)[index] = state >> 56;
  }
  return length;
}
