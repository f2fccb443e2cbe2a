/* A small engine for rows, columns, boxes and text. Width flows down the tree and height flows up. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "layoutbench_plugin.h"

typedef struct Slot {
  LBCell cell;
  LBFrame *frames; /* one for each node of the cell */
} Slot;

typedef struct Context {
  const LBScene *scene;
  const LBMeasurer *measurer;
  Slot *current; /* the slot that is being laid out */
  uint32_t slot_count;
  Slot slots[];
} Context;

static const LBNode *node_at(const Context *c, uint32_t index) { return lb_node(c->scene, index); }
static LBFrame *frame_of(const Context *c, uint32_t index) {
  return &c->current->frames[index - c->current->cell.first_node];
}

#define FOR_EACH_CHILD(child, c, parent)                                                   \
  for (uint32_t child = (parent) + 1; child < (parent) + node_at(c, parent)->subtree_size; \
       child += node_at(c, child)->subtree_size)

static float sides(const LBNode *node) { return node->padding.leading + node->padding.trailing; }
static float ends(const LBNode *node) { return node->padding.top + node->padding.bottom; }
static float gaps(const LBNode *node) { return node->child_count ? node->spacing * (node->child_count - 1) : 0; }

static LBSize measure(const Context *c, const LBNode *node, float width) {
  if (node->content < 0) return (LBSize){0, 0};
  return c->measurer->measure(c->measurer->state, node->content, width);
}

static float natural_width(const Context *c, uint32_t index) {
  const LBNode *node = node_at(c, index);
  if (node->width.unit == LB_UNIT_POINTS) return fmaxf(node->width.value, sides(node));
  float content = node->kind == LB_KIND_ROW ? gaps(node) : measure(c, node, INFINITY).width;
  FOR_EACH_CHILD(child, c, index) {
    if (node->kind == LB_KIND_COLUMN) content = fmaxf(content, natural_width(c, child));
    else if (node_at(c, child)->width.unit == LB_UNIT_FILL) content += sides(node_at(c, child));
    else content += natural_width(c, child);
  }
  return content + sides(node);
}

/* Gives the `fill` children of a row or column their share of what the others leave. */
static void share(const Context *c, uint32_t parent, float inner) {
  const int in_row = node_at(c, parent)->kind == LB_KIND_ROW;
  float room = inner - gaps(node_at(c, parent)), weights = 0;
  FOR_EACH_CHILD(child, c, parent) {
    const LBNode *node = node_at(c, child);
    const int fills = (in_row ? node->width : node->height).unit == LB_UNIT_FILL;
    if (fills) weights += node->weight;
    if (in_row) room -= fills ? sides(node) : frame_of(c, child)->width;
    else room -= fills ? ends(node) : frame_of(c, child)->height;
  }
  FOR_EACH_CHILD(child, c, parent) {
    const LBNode *node = node_at(c, child);
    if ((in_row ? node->width : node->height).unit != LB_UNIT_FILL) continue;
    const float extra = fmaxf(room, 0) * node->weight / weights;
    if (in_row) frame_of(c, child)->width = sides(node) + extra;
    else frame_of(c, child)->height = ends(node) + extra;
  }
}

/* For a node that has its width: finds the widths below it, and then its own height. */
static void size(const Context *c, uint32_t index) {
  const LBNode *node = node_at(c, index);
  const int is_row = node->kind == LB_KIND_ROW;
  const float inner = frame_of(c, index)->width - sides(node);
  FOR_EACH_CHILD(child, c, index) {
    const LBLength rule = node_at(c, child)->width;
    float width = inner;
    if (rule.unit == LB_UNIT_POINTS) width = rule.value;
    if (rule.unit == LB_UNIT_FRACTION) width = rule.value * inner;
    if (rule.unit == LB_UNIT_AUTO) width = fminf(natural_width(c, child), is_row ? INFINITY : inner);
    frame_of(c, child)->width = fmaxf(width, sides(node_at(c, child)));
  }
  if (is_row) share(c, index, inner);

  float content = node->kind == LB_KIND_COLUMN ? gaps(node) : measure(c, node, inner).height;
  FOR_EACH_CHILD(child, c, index) {
    size(c, child);
    if (is_row) content = fmaxf(content, frame_of(c, child)->height);
    else if (node_at(c, child)->height.unit == LB_UNIT_FILL) content += ends(node_at(c, child));
    else content += frame_of(c, child)->height;
  }
  const float height = node->height.unit == LB_UNIT_POINTS ? node->height.value : content + ends(node);
  frame_of(c, index)->height = fmaxf(height, ends(node));
}

/* For a node that has its final size: stretches and places all below it. */
static void place(const Context *c, uint32_t index) {
  const LBNode *node = node_at(c, index);
  const int is_row = node->kind == LB_KIND_ROW;
  const LBSize inner = {frame_of(c, index)->width - sides(node), frame_of(c, index)->height - ends(node)};
  if (!is_row) share(c, index, inner.height);

  float room = (is_row ? inner.width : inner.height) - gaps(node), cursor = 0, gap = node->spacing;
  FOR_EACH_CHILD(child, c, index) room -= is_row ? frame_of(c, child)->width : frame_of(c, child)->height;
  if (node->justify == LB_JUSTIFY_CENTER) cursor = room / 2;
  if (node->justify == LB_JUSTIFY_END) cursor = room;
  if (node->justify == LB_JUSTIFY_BETWEEN && node->child_count > 1) gap += fmaxf(room, 0) / (node->child_count - 1);

  const float alignment = node->align == LB_ALIGN_END ? 1 : node->align == LB_ALIGN_CENTER ? 0.5f : 0;
  FOR_EACH_CHILD(child, c, index) {
    LBFrame *frame = frame_of(c, child);
    float across = alignment * (is_row ? inner.height - frame->height : inner.width - frame->width);
    if (is_row && node_at(c, child)->height.unit == LB_UNIT_FILL) {
      frame->height = fmaxf(inner.height, ends(node_at(c, child)));
      across = 0;
    }
    frame->x = node->padding.leading + (is_row ? cursor : across);
    frame->y = node->padding.top + (is_row ? across : cursor);
    cursor += (is_row ? frame->width : frame->height) + gap;
    place(c, child);
  }
}

/* ---- The plugin interface ---- */

static void fill_slot(Context *c, uint32_t slot, uint32_t cell) {
  c->slots[slot].cell = *lb_cell(c->scene, cell);
  c->slots[slot].frames = realloc(c->slots[slot].frames, c->slots[slot].cell.node_count * sizeof(LBFrame));
  if (!c->slots[slot].frames) abort();
}

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first_cell, uint32_t cell_count,
                    const LBMeasurer *measurer) {
  (void)engine;
  Context *c = calloc(1, sizeof(Context) + cell_count * sizeof(Slot));
  if (!c) abort();
  c->scene = scene;
  c->measurer = measurer;
  c->slot_count = cell_count;
  for (uint32_t slot = 0; slot < cell_count; slot++) fill_slot(c, slot, first_cell + slot);
  return c;
}

static void layout(void *context, uint32_t first_slot, uint32_t slot_count, const LBViewport *viewport) {
  Context *c = context;
  for (uint32_t slot = first_slot; slot < first_slot + slot_count; slot++) {
    c->current = &c->slots[slot];
    const uint32_t root = c->current->cell.first_node;
    *frame_of(c, root) = (LBFrame){0, 0, fmaxf(viewport->width, sides(node_at(c, root))), 0};
    size(c, root);
    place(c, root);
  }
}

/* The engine names no edit as a feature, so each arrives as LB_CHANGE_REPLACE. */
static void apply(void *context, const LBEdit *edit) { fill_slot(context, edit->slot, edit->cell); }

static void write_frames(void *context, uint32_t first_slot, uint32_t slot_count, LBFrame *frames) {
  const Context *c = context;
  for (uint32_t slot = first_slot; slot < first_slot + slot_count; slot++) {
    memcpy(frames, c->slots[slot].frames, c->slots[slot].cell.node_count * sizeof(LBFrame));
    frames += c->slots[slot].cell.node_count;
  }
}

static void destroy(void *context) {
  Context *c = context;
  for (uint32_t slot = 0; slot < c->slot_count; slot++) free(c->slots[slot].frames);
  free(c);
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {
      .size = sizeof(LBEngine),
      .name = "mine",
      .summary = "Rows and columns by plain recursion",
      .features = "kind.row kind.column kind.box kind.text",
      .create = create,
      .layout = layout,
      .apply = apply,
      .write_frames = write_frames,
      .destroy = destroy,
  };
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {
      .size = sizeof(LBPlugin), .interface_version = LB_INTERFACE_VERSION, .engines = engines, .engine_count = 1};
  return &plugin;
}
