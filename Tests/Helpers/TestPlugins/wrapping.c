/* An engine for cells that are one text each, which it wraps itself from the words. */
#include <math.h>
#include <stdlib.h>

#include "layoutbench_plugin.h"

typedef struct Slot { uint32_t cell; LBFrame frame; } Slot;
typedef struct Context { const LBScene *scene; const LBMeasurer *measurer; Slot slots[]; } Context;

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Context *context = malloc(sizeof(Context) + count * sizeof(Slot));
  *context = (Context){scene, measurer};
  for (uint32_t slot = 0; slot < count; slot++) context->slots[slot].cell = first + slot;
  return context;
}

static float wrapped_height(const LBMeasurer *measurer, int32_t content, float width) {
  const LBWords all = measurer->words(measurer->state, content, NULL, 0);
  LBWord *words = malloc(all.count * sizeof(LBWord));
  measurer->words(measurer->state, content, words, all.count);
  float height = 0;
  for (uint32_t next = 0, lines = 0; next < all.count && (!all.max_lines || lines < all.max_lines); lines++) {
    LBWord line = words[next++];
    for (; next < all.count && !words[next].starts_line; next++) {
      line.width += words[next].space_before + words[next].width;
      if (line.width > width + 0.01f) break;
      line.above = fmaxf(line.above, words[next].above);
      line.below = fmaxf(line.below, words[next].below);
    }
    height += line.above + line.below;
  }
  free(words);
  return height;
}

static void layout(void *opaque, uint32_t first, uint32_t count, const LBViewport *viewport) {
  Context *context = opaque;
  for (Slot *slot = context->slots + first; slot < context->slots + first + count; slot++) {
    const LBNode *node = lb_node(context->scene, lb_cell(context->scene, slot->cell)->first_node);
    slot->frame = (LBFrame){0, 0, viewport->width, wrapped_height(context->measurer, node->content, viewport->width)};
  }
}

static void apply(void *opaque, const LBEdit *edit) { ((Context *)opaque)->slots[edit->slot].cell = edit->cell; }

static void write_frames(void *opaque, uint32_t first, uint32_t count, LBFrame *frames) {
  for (uint32_t slot = 0; slot < count; slot++) frames[slot] = ((Context *)opaque)->slots[first + slot].frame;
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {sizeof(LBEngine), "wrapping", "kind.text kind.flex text.words", NULL, NULL, NULL,
                                  NULL, 0, create, layout, apply, write_frames, free};
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof(LBPlugin), LB_INTERFACE_VERSION, engines, 1, NULL, 0};
  return &plugin;
}
