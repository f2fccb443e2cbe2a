#define _GNU_SOURCE
#include <link.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "CPlatform.h"

static int is_systems(const char *path) {
  return strncmp(path, "/lib", 4) == 0 || strncmp(path, "/usr/lib", 8) == 0 || strstr(path, "/lib/swift/") ||
         strncmp(path, "linux-", 6) == 0;
}

// Writing to a page of a private mapping makes the kernel copy it.
static int copy_object(struct dl_phdr_info *object, size_t size, void *unused) {
  const uintptr_t page_size = sysconf(_SC_PAGESIZE);
  if (is_systems(object->dlpi_name)) return 0;
  for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; segment++) {
    if (segment->p_type != PT_LOAD || segment->p_flags & PF_W) continue;
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    char *const first = (char *)(start / page_size * page_size);
    const size_t length = start % page_size + segment->p_memsz;
    const int protection = PROT_READ | (segment->p_flags & PF_X ? PROT_EXEC : 0);
    if (mprotect(first, length, protection | PROT_WRITE) != 0) continue;
    for (volatile char *page = first; page < first + length; page += page_size) *page = *page;
    mprotect(first, length, protection);
  }
  return 0;
}

void platform_copy_code_pages(void) { dl_iterate_phdr(copy_object, NULL); }
