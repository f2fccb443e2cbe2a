#include "BenchCData.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

static const unsigned char stored_frames[] = {
#embed "Files/frames.txt" suffix(, 0)
};

static const unsigned char page_scene[] = {
#embed "Files/page.scene.json" suffix(, 0)
};

const char *bench_stored_frames(void) { return (const char *)stored_frames; }

const char *bench_page_scene(void) { return (const char *)page_scene; }
