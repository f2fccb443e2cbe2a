// Data files that are compiled into the program, as UTF-8 text. They are in C because Swift takes a minute to compile
// an embedded resource of this size.
#pragma once

const char *_Nonnull bench_stored_frames(void);
const char *_Nonnull bench_page_scene(void);
