/* A text system named "faulty" that runs the statement ON_LOAD in its entry point, and ON_MEASURE for each text. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "layoutbench_plugin.h"

#ifndef ON_LOAD
#define ON_LOAD
#endif
#ifndef ON_MEASURE
#define ON_MEASURE
#endif

static void *create(const LBTextSystem *system, const LBTexts *texts) { return NULL; }
static void destroy(void *context) {}
static float min_content_width(void *context, int32_t content) { return 10; }
static float baseline(void *context, int32_t content) { return 15; }

static LBSize measure(void *context, int32_t content, float width) {
  ON_MEASURE;
  return (LBSize){fminf(10, width), 20};
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBTextSystem system = {sizeof system, "faulty", "one size", create, measure, min_content_width,
                                      baseline, destroy};
  static const LBTextSystem *const systems[] = {&system};
  static const LBPlugin plugin = {sizeof plugin, LB_INTERFACE_VERSION, NULL, 0, systems, 1};
  ON_LOAD;
  return &plugin;
}
