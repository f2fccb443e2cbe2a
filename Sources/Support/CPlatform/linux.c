#define _GNU_SOURCE
#include "CPlatform.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/socket.h>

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

void platform_end_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }

int platform_socket_pair(int ends[2]) { return socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends); }

void platform_processor_name(char *name, size_t capacity) {
  char line[512], model[256] = "";
  FILE *info = fopen("/proc/cpuinfo", "r");
  while (info && fgets(line, sizeof line, info) && sscanf(line, "model name : %255[^\n]", model) != 1) continue;
  if (info) fclose(info);
  snprintf(name, capacity, "%s", model);
}

__attribute__((noinline)) void platform_mark(void) { __asm__ volatile("" ::: "memory"); }
