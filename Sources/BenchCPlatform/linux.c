#define _GNU_SOURCE
#include "CPlatform.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

int platform_allowed_cores(int *cores, int capacity) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 0;
  int count = 0;
  for (int core = 0; core < CPU_SETSIZE && count < capacity; core++) {
    if (CPU_ISSET(core, &allowed)) cores[count++] = core;
  }
  return count;
}

void platform_pin_thread(int core) {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(core, &only);
  sched_setaffinity(0, sizeof only, &only);
}

void platform_context_switches(long *voluntary, long *involuntary) {
  struct rusage use = {0};
  getrusage(RUSAGE_THREAD, &use);
  *voluntary = use.ru_nvcsw;
  *involuntary = use.ru_nivcsw;
}

void platform_end_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

void platform_adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

int platform_socket_pair(int ends[2]) { return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); }

int platform_pipe(int ends[2]) { return pipe2(ends, O_CLOEXEC); }

int platform_child_has_ended(int child) {
  siginfo_t info = {0};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

int platform_has_children(void) {
  siginfo_t info = {0};
  return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0;
}

short platform_spawn_in_new_session(void) { return POSIX_SPAWN_SETSID; }

__attribute__((noinline)) void platform_mark(void) { __asm__ volatile("" ::: "memory"); }

__attribute__((noinline)) void platform_aside(void (*work)(void *), void *context) {
  work(context);
  // Keeps the call from becoming a jump, which would leave this function early.
  __asm__ volatile("" ::: "memory");
}
