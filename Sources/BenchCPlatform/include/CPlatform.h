// The system calls that Swift cannot make directly. BenchPlatform wraps them.
#pragma once
#include <stddef.h>

/// Writes the cores that this thread may run on, up to `capacity` of them, and returns how many it wrote.
int platform_allowed_cores(int *cores, int capacity);

/// Keeps the calling thread on one core.
void platform_pin_thread(int core);

/// How often the calling thread has given its core up to wait, and how often it was made to.
void platform_context_switches(long *voluntary, long *involuntary);

/// Has this process killed when its parent ends, however that ends.
void platform_end_with_parent(void);

/// Makes this process the parent of any descendant whose own parent ends.
void platform_adopt_orphans(void);

/// Opens a connected pair of stream sockets that no child inherits by accident. Returns 0 on success.
int platform_socket_pair(int ends[2]);

/// Opens a pipe that no child inherits by accident. Returns 0 on success.
int platform_pipe(int ends[2]);

/// Whether a child has ended. It stays a zombie, so its process and group identifiers cannot be reused yet.
int platform_child_has_ended(int child);

/// Whether this process has any child, running or ended.
int platform_has_children(void);

/// The bytes of this process's address space, without the code of the loaded programs and libraries and without
/// the part of their zero-filled static storage that was never touched. It allocates nothing.
long platform_address_space(void);

/// Gives this process its own copy of the code and constants of the executable and of each library that is not the
/// system's.
void platform_copy_code_pages(void);

/// Sets whether `getrandom` gives each thread the same bytes in every process.
void platform_fix_random_seeds(int are_fixed);

/// The flag of `posix_spawn` that starts a new session.
short platform_spawn_in_new_session(void);

/// Does nothing, under a name that callgrind can be told to watch for.
void platform_mark(void);

/// Calls `work`, under a name inside which callgrind can be told to count nothing.
void platform_aside(void (*work)(void *), void *context);

/// The Swift compiler that reads this header, as in 60301 for 6.3.1. Swift itself can only compare versions.
static inline long platform_swift_version(void) {
#ifdef __swift__
  return __swift__;
#else
  return 0;
#endif
}
