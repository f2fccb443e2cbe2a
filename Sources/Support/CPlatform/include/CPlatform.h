// Every call that only Linux has. A port to another system implements these.
#pragma once
#include <stddef.h>

/// Writes the cores that this thread may run on, up to `capacity` of them, and returns how many it wrote.
int platform_allowed_cores(int *cores, int capacity);

/// Keeps the calling thread on one core.
void platform_pin_thread(int core);

/// Has this process killed when its parent ends, however that ends.
void platform_end_with_parent(void);

/// Opens a connected pair of stream sockets that no child inherits by accident. Returns 0 on success.
int platform_socket_pair(int ends[2]);

/// Writes the processor's name as a C string, which is empty when it is not known.
void platform_processor_name(char *name, size_t capacity);

/// Does nothing, under a name that callgrind can be told to watch for.
void platform_mark(void);

/// The Swift compiler that reads this header, as in 60301 for 6.3.1. Swift itself can only compare versions.
static inline long platform_swift_version(void) {
#ifdef __swift__
  return __swift__;
#else
  return 0;
#endif
}
