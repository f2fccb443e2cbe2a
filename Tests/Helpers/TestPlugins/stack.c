/* An engine for a column of boxes that fill its width. Macros choose what is wrong with it. */
#include <math.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "layoutbench_plugin.h"

#ifndef NAME
#define NAME "stack"
#endif
#ifndef FEATURES
#define FEATURES "kind.column kind.box"
#endif
#ifndef VERSION
#define VERSION LB_INTERFACE_VERSION
#endif
#ifndef ENGINE_SIZE
#define ENGINE_SIZE sizeof(LBEngine)
#endif
#ifndef ENGINE_COUNT
#define ENGINE_COUNT 1
#endif
#ifndef FLAGS
#define FLAGS 0
#endif
#ifndef APPLY
#define APPLY apply
#endif
/* Statements that run in the entry point, and in each layout. */
#ifndef ON_LOAD
#define ON_LOAD
#endif
#ifndef ON_LAYOUT
#define ON_LAYOUT
#endif

typedef struct Slot { uint32_t cell; float width; } Slot;
typedef struct Context { const LBScene *scene; Slot slots[]; } Context;

static atomic_int running;

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Context *context = malloc(sizeof(Context) + count * sizeof(Slot));
  context->scene = scene;
  for (uint32_t slot = 0; slot < count; slot++) context->slots[slot].cell = first + slot;
  return context;
}

static void layout(void *opaque, uint32_t first, uint32_t count, const LBViewport *viewport) {
  float width = viewport->width;
  if (atomic_fetch_add(&running, 1) > 0 && FLAGS) abort();
  ON_LAYOUT;
  for (uint32_t slot = first; slot < first + count; slot++) ((Context *)opaque)->slots[slot].width = width;
  atomic_fetch_sub(&running, 1);
}

static void apply(void *opaque, const LBEdit *edit) { ((Context *)opaque)->slots[edit->slot].cell = edit->cell; }

static void write_frames(void *opaque, uint32_t first, uint32_t count, LBFrame *frames) {
  const Context *context = opaque;
  for (const Slot *slot = context->slots + first; slot < context->slots + first + count; slot++) {
    const LBCell *cell = lb_cell(context->scene, slot->cell);
    frames[0] = (LBFrame){0, 0, slot->width, 0};
    for (uint32_t child = 1; child < cell->node_count; child++) {
      const float height = lb_node(context->scene, cell->first_node + child)->height.value;
      frames[child] = (LBFrame){0, frames[0].height, slot->width, height};
      frames[0].height += height;
    }
    frames += cell->node_count;
  }
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {ENGINE_SIZE, NAME, FEATURES, "Stacks boxes", "1.2", "a test", NULL,
                                  FLAGS, create, layout, APPLY, write_frames, free};
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof(LBPlugin), VERSION, engines, ENGINE_COUNT, NULL, 0};
  ON_LOAD;
  return &plugin;
}
