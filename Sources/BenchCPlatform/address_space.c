#define _GNU_SOURCE
#include <fcntl.h>
#include <link.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "CPlatform.h"

static long untouched_pages(uintptr_t first, uintptr_t end, uintptr_t page_size) {
  unsigned char resident[1024];
  long count = 0;
  for (; first < end; first += sizeof resident) {
    const size_t pages = end - first < sizeof resident ? end - first : sizeof resident;
    if (mincore((void *)(first * page_size), pages * page_size, resident) != 0) continue;
    for (size_t page = 0; page < pages; page++) count += !(resident[page] & 1);
  }
  return count;
}

// Subtracts from `pages` all that one loaded object spans, but for the writable data that is in use.
static int subtract_object(struct dl_phdr_info *object, size_t size, void *pages) {
  const uintptr_t page_size = sysconf(_SC_PAGESIZE);
  uintptr_t lowest = UINTPTR_MAX, highest = 0;
  for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type != PT_LOAD) continue;
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    const uintptr_t first = start / page_size;
    const uintptr_t first_zeroed = (start + segment->p_filesz + page_size - 1) / page_size;
    const uintptr_t end = (start + segment->p_memsz + page_size - 1) / page_size;
    if (first < lowest) lowest = first;
    if (end > highest) highest = end;
    if (segment->p_flags & PF_W) *(long *)pages += end - first - untouched_pages(first_zeroed, end, page_size);
  }
  if (highest > lowest) *(long *)pages -= highest - lowest;
  return 0;
}

long platform_address_space(void) {
  char text[128] = "";
  const int file = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (file < 0) return 0;
  long pages = read(file, text, sizeof text - 1) > 0 ? strtol(text, NULL, 10) : 0;
  close(file);
  dl_iterate_phdr(subtract_object, &pages);
  return pages * sysconf(_SC_PAGESIZE);
}
