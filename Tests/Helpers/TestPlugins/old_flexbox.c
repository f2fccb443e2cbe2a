/* A plugin built from the first release's header. It implements the part of flexbox that the `squeeze` feed uses,
 * and aborts if it is handed a value that its header does not know. */
#include <math.h>
#include <stdlib.h>

#include "../../Releases/0.1.0/layoutbench_plugin.h"

enum { MOST_NODES = 64 };

typedef struct Slot { LBCell cell; LBFrame frames[MOST_NODES]; } Slot;
typedef struct Context { const LBScene *scene; const LBMeasurer *measurer; Slot *current; Slot slots[]; } Context;
typedef struct Item { uint32_t node; float base, width; int is_frozen; } Item;

#define FOR_CHILDREN(child, parent) \
  for (uint32_t child = parent + 1; child < parent + node(c, parent)->subtree_size; child += node(c, child)->subtree_size)

static const LBNode *node(Context *c, uint32_t n) { return lb_node(c->scene, c->current->cell.first_node + n); }
static LBFrame *frame(Context *c, uint32_t n) { return &c->current->frames[n]; }
static float points(LBLength length, float other) { return length.unit == LB_UNIT_POINTS ? length.value : other; }
static float clamp(float size, LBLength min, LBLength max) { return fmaxf(points(min, 0), fminf(size, points(max, size))); }
static float across(const LBStyle *s) { return s->padding.left.value + s->padding.right.value; }
static float down(const LBStyle *s) { return s->padding.top.value + s->padding.bottom.value + s->border.bottom.value; }

static const LBStyle *style(Context *c, uint32_t n) {
  const LBStyle *s = lb_style(c->scene, node(c, n)->style);
  if (s->display > LB_DISPLAY_NONE || s->position > LB_POSITION_ABSOLUTE || s->width.unit > LB_UNIT_CONTENT) abort();
  return s;
}

static float base_size(Context *c, uint32_t n) {
  const LBStyle *s = style(c, n);
  const int32_t content = node(c, n)->content;
  const float natural = content < 0 ? 0 : c->measurer->measure(c->measurer->state, content, INFINITY).width;
  return points(s->flex_basis, points(s->width, natural + across(s)));
}

/* Shares the free space until no item is outside its limits. */
static void flex(Context *c, Item *items, int count, float space, int grows) {
  for (int changed = 1; changed;) {
    float left = space, factors = 0;
    for (int i = 0; i < count; i++) {
      const LBStyle *s = style(c, items[i].node);
      left -= items[i].is_frozen ? items[i].width : items[i].base;
      if (!items[i].is_frozen) factors += grows ? s->flex_grow : s->flex_shrink * items[i].base;
    }
    changed = 0;
    for (int i = 0; i < count && factors > 0; i++) {
      if (items[i].is_frozen) continue;
      const LBStyle *s = style(c, items[i].node);
      const float target = items[i].base + left * (grows ? s->flex_grow : s->flex_shrink * items[i].base) / factors;
      items[i].width = clamp(target, s->min_width, s->max_width);
      if (items[i].width != target) changed = items[i].is_frozen = 1;
    }
  }
}

static float lay_out(Context *c, uint32_t n, float width);

/* Places one line of a row at `y`, and returns its height. */
static float lay_out_line(Context *c, const LBStyle *s, Item *items, int count, float inner, float y) {
  float left = inner - s->column_gap.value * (count - 1), used = 0, height = points(s->min_height, 0);
  for (int i = 0; i < count; i++) used += items[i].width;
  flex(c, items, count, left, used < left);
  for (int i = 0; i < count; i++) {
    height = fmaxf(height, lay_out(c, items[i].node, items[i].width));
    left -= items[i].width;
  }
  float x = s->padding.left.value + (s->justify_content == LB_CONTENT_CENTER ? left / 2 : 0);
  for (int i = 0; i < count; x += items[i++].width + s->column_gap.value) {
    LBFrame *own = frame(c, items[i].node);
    if (s->align_items == LB_ITEMS_AUTO) own->height = height;
    own->x = x;
    own->y = y + (s->align_items == LB_ITEMS_CENTER ? (height - own->height) / 2 : 0);
  }
  return height;
}

/* Sizes a node and places its children. Returns its height. */
static float lay_out(Context *c, uint32_t n, float width) {
  const LBStyle *s = style(c, n);
  const float inner = width - across(s), top = s->padding.top.value;
  float height = 0, used = 0;
  Item line[MOST_NODES];
  int count = 0;
  if (node(c, n)->content >= 0) height = c->measurer->measure(c->measurer->state, node(c, n)->content, inner).height;
  FOR_CHILDREN(child, n) {
    if (s->flex_direction == LB_FLEX_COLUMN) {
      if (child > n + 1) height += s->row_gap.value;
      frame(c, child)->x = s->padding.left.value;
      frame(c, child)->y = top + height;
      height += lay_out(c, child, inner);
      continue;
    }
    const float base = base_size(c, child), size = clamp(base, style(c, child)->min_width, style(c, child)->max_width);
    if (s->flex_wrap == LB_WRAP && count > 0 && used + size > inner + 0.01f) {
      height += lay_out_line(c, s, line, count, inner, top + height) + s->row_gap.value;
      used = count = 0;
    }
    line[count++] = (Item){child, base, size, 0};
    used += size + s->column_gap.value;
  }
  if (count > 0) height += lay_out_line(c, s, line, count, inner, top + height);
  frame(c, n)->width = width;
  return frame(c, n)->height = clamp(points(s->height, height + down(s)), s->min_height, s->max_height);
}

static void assign(Context *c, uint32_t slot, uint32_t cell) {
  c->slots[slot].cell = *lb_cell(c->scene, cell);
  if (c->slots[slot].cell.node_count > MOST_NODES) abort();
}

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Context *c = calloc(1, sizeof(Context) + count * sizeof(Slot));
  c->scene = scene;
  c->measurer = measurer;
  for (uint32_t slot = 0; slot < count; slot++) assign(c, slot, first + slot);
  return c;
}

static void layout(void *context, uint32_t first, uint32_t count, const LBViewport *viewport) {
  Context *c = context;
  for (c->current = c->slots + first; count-- > 0; c->current++) lay_out(c, 0, viewport->width);
}

static void apply(void *context, const LBEdit *edit) { assign(context, edit->slot, edit->cell); }

static void write_frames(void *context, uint32_t first, uint32_t count, LBFrame *frames) {
  for (const Slot *slot = ((Context *)context)->slots + first; count-- > 0; slot++) {
    for (uint32_t n = 0; n < slot->cell.node_count; n++) *frames++ = slot->frames[n];
  }
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {sizeof engine, "old", "kind.flex", NULL, NULL, NULL, NULL, 0,
                                  create, layout, apply, write_frames, free};
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof plugin, LB_INTERFACE_VERSION, engines, 1, NULL, 0};
  return &plugin;
}
