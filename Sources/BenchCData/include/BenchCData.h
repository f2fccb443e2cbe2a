// Files that are compiled into the program. They are in C because Swift takes a minute to embed 300 KB.
#pragma once

// The UTF-8 text of a file that data.c lists, or NULL.
const char *_Nullable bench_embedded_file(const char *_Nonnull name);
