#define _GNU_SOURCE
#include "profiling.h"

#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
  DEEPEST_STACK = 4096,
  /* Pages of the buffer that are never written cost no memory. */
  BUFFER_LENGTH = 8 << 20,
  /* A backtrace taken in a signal handler starts with the handler and the code that returns from it. */
  HANDLER_FRAMES = 2,
};

/* Invariant: buffer[0..<used] holds whole backtraces, each followed by its length. The handler changes `used` only
 * while `is_recording` is set, and the sampled thread only while it is not. */
static struct {
  timer_t timer;
  struct itimerspec delay;
  void **buffer;
  volatile size_t used;
  volatile sig_atomic_t is_recording;
} sampler;

static void take_sample(int signal) {
  (void)signal;
  const int saved_errno = errno;
  if (sampler.is_recording && sampler.used + DEEPEST_STACK < BUFFER_LENGTH) {
    const size_t length = (size_t)backtrace(sampler.buffer + sampler.used, DEEPEST_STACK);
    if (length > HANDLER_FRAMES) {
      sampler.buffer[sampler.used + length] = (void *)length;
      sampler.used += length + 1;
    }
  }
  /* A periodic timer would starve the thread once walking a deep stack took longer than the period. */
  timer_settime(sampler.timer, 0, &sampler.delay, NULL);
  errno = saved_errno;
}

int platform_sampler_start(long nanoseconds) {
  sampler.buffer = malloc(BUFFER_LENGTH * sizeof *sampler.buffer);
  if (!sampler.buffer) return errno;
  /* The first backtrace loads the unwinder, which is not safe inside a signal handler. */
  backtrace(sampler.buffer, 1);

  const struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};
  sigaction(SIGPROF, &action, NULL);
  /* Dispatch blocks signals on its threads. */
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGPROF);
  pthread_sigmask(SIG_UNBLOCK, &signals, NULL);

  /* Wall time, because the kernel checks timers of CPU time only at its tick, and because waiting is a cost too. */
  struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGPROF};
  event._sigev_un._tid = gettid();
  if (timer_create(CLOCK_MONOTONIC, &event, &sampler.timer) != 0) return errno;
  sampler.delay.it_value.tv_nsec = nanoseconds;
  return timer_settime(sampler.timer, 0, &sampler.delay, NULL) == 0 ? 0 : errno;
}

void platform_sampler_record(bool is_recording) { sampler.is_recording = is_recording; }

size_t platform_sampler_take(uintptr_t *addresses, size_t capacity) {
  if (sampler.used == 0) return 0;
  const size_t length = (size_t)sampler.buffer[sampler.used - 1];
  sampler.used -= length + 1;
  size_t count = 0;
  for (; count < length - HANDLER_FRAMES && count < capacity; count++) {
    /* All but the first are return addresses, which lie just past their call. */
    addresses[count] = (uintptr_t)sampler.buffer[sampler.used + HANDLER_FRAMES + count] - (count > 0);
  }
  return count;
}

void platform_sampler_stop(void) {
  sampler.is_recording = false;
  timer_delete(sampler.timer);
  free(sampler.buffer);
  sampler.used = 0;
}

int platform_backtrace(void **addresses, int capacity) { return backtrace(addresses, capacity); }

const char *platform_library_at(uintptr_t address, uintptr_t *offset) {
  Dl_info info;
  struct link_map *library;
  if (!dladdr1((void *)address, &info, (void **)&library, RTLD_DL_LINKMAP)) return NULL;
  *offset = address - library->l_addr;
  return library->l_name;
}

/* Exported by the Swift runtime, which has no header for it. */
char *swift_demangle(const char *name, size_t length, char *buffer, size_t *buffer_size, uint32_t flags);

char *platform_demangle_swift(const char *symbol) { return swift_demangle(symbol, strlen(symbol), NULL, NULL, 0); }
