/* An engine that replays traces. It stacks every node's children, and lays out only what is marked dirty. With
 * -DFORGETS=LB_NODE_CONTENT, or another kind of change, it misses that one mark. */
#include <stdlib.h>

#include "layoutbench_plugin.h"

#ifndef FORGETS
#define FORGETS -1
#endif
#ifndef LIST
#define LIST write_changed_frames
#endif

typedef struct Box {
  const LBStyle *style;
  int32_t content, parent, first, next;
  int is_dirty, is_reached;
  LBFrame frame;
} Box;

/* Each slot's boxes are in pre-order, and then by number. */
typedef struct Context { const LBScene *scene; const LBMeasurer *measurer; uint32_t count; Box *slots[]; } Context;

static void copy(Context *c, Box *boxes, int32_t number, int32_t source) {
  const LBNode *node = lb_node(c->scene, source);
  boxes[number] = (Box){lb_style(c->scene, node->style), node->content, -1, -1, -1, 1};
  int32_t *link = &boxes[number].first;
  for (uint32_t offset = 1; offset < node->subtree_size; offset += lb_node(c->scene, source + offset)->subtree_size) {
    copy(c, boxes, *link = number + offset, source + offset);
    boxes[*link].parent = number;
    link = &boxes[*link].next;
  }
}

static void assign(Context *c, uint32_t slot, uint32_t index) {
  const LBCell *cell = lb_cell(c->scene, index);
  c->slots[slot] = realloc(c->slots[slot], cell->node_count * sizeof(Box));
  copy(c, c->slots[slot], 0, cell->first_node);
}

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Context *c = calloc(1, sizeof(Context) + count * sizeof(Box *));
  *c = (Context){scene, measurer, count};
  for (uint32_t slot = 0; slot < count; slot++) assign(c, slot, first + slot);
  return c;
}

static void lay_out(Context *c, Box *boxes, Box *box, float y, float width) {
  box->frame.y = y;
  box->is_reached = 1;
  if (!box->is_dirty && box->frame.width == width) return;
  float height = box->content < 0 ? 0 : c->measurer->measure(c->measurer->state, box->content, width).height;
  for (int32_t child = box->first; child >= 0; child = boxes[child].next) {
    lay_out(c, boxes, &boxes[child], height, width);
    height += boxes[child].frame.height;
  }
  box->frame = (LBFrame){0, y, width, box->style->height.unit == LB_UNIT_POINTS ? box->style->height.value : height};
  box->is_dirty = 0;
}

static void layout(void *context, uint32_t first, uint32_t count, const LBViewport *viewport) {
  Context *c = context;
  for (Box **slot = c->slots + first; count-- > 0; slot++) lay_out(c, *slot, *slot, 0, viewport->width);
}

static void apply(void *context, const LBEdit *edit) { assign(context, edit->slot, edit->cell); }

static LBFrame *write_all(const Box *boxes, const Box *box, LBFrame *next) {
  *next++ = box->frame;
  for (int32_t child = box->first; child >= 0; child = boxes[child].next) next = write_all(boxes, &boxes[child], next);
  return next;
}

static void write_frames(void *context, uint32_t first, uint32_t count, LBFrame *frames) {
  for (Box **slot = ((Context *)context)->slots + first; count-- > 0; slot++) frames = write_all(*slot, *slot, frames);
}

static void destroy(void *context) {
  Context *c = context;
  for (uint32_t slot = 0; slot < c->count; slot++) free(c->slots[slot]);
  free(c);
}

static void begin_replay(void *context, uint32_t node_count) {
  Context *c = context;
  c->slots[0] = realloc(c->slots[0], node_count * sizeof(Box));
}

static int32_t *link_at(Box *boxes, int32_t parent, int32_t index) {
  int32_t *link = &boxes[parent].first;
  while (index-- > 0) link = &boxes[*link].next;
  return link;
}

static void mark(Box *boxes, int32_t number) {
  for (; number >= 0; number = boxes[number].parent) boxes[number].is_dirty = 1;
}

static void apply_changes(void *context, const LBArray *changes) {
  Context *c = context;
  Box *boxes = c->slots[0];
  for (size_t index = 0; index < changes->count; index++) {
    const LBNodeChange *change = lb_node_change(changes, index);
    Box *box = &boxes[change->node];
    if (change->kind == LB_NODE_STYLE) box->style = lb_style(c->scene, lb_node(c->scene, change->source)->style);
    if (change->kind == LB_NODE_CONTENT) box->content = lb_node(c->scene, change->source)->content;
    if (change->kind == LB_NODE_INSERT) copy(c, boxes, change->node, change->source);
    if (change->old_parent >= 0) *link_at(boxes, change->old_parent, change->old_index) = box->next;
    if (change->parent >= 0) {
      int32_t *link = link_at(boxes, box->parent = change->parent, change->index);
      box->next = *link;
      *link = change->node;
    }
    /* A move has two marks, of which that of the parent that the node left is the one to forget. */
    if (change->kind == LB_NODE_MOVE) mark(boxes, change->parent);
    if (change->kind != FORGETS) mark(boxes, change->old_parent >= 0 ? change->old_parent : change->node);
  }
}

static LBNodeFrame *write_reached(Box *boxes, int32_t number, LBNodeFrame *next) {
  if (!boxes[number].is_reached) return next;
  boxes[number].is_reached = 0;
  *next++ = (LBNodeFrame){number, boxes[number].frame};
  for (int32_t child = boxes[number].first; child >= 0; child = boxes[child].next) next = write_reached(boxes, child, next);
  return next;
}

static uint32_t write_changed_frames(void *context, LBNodeFrame *frames) {
  return write_reached(((Context *)context)->slots[0], 0, frames) - frames;
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {sizeof engine, "forgetful", "kind.flex key.viewport-height edit.replay", NULL, NULL, NULL,
                                  NULL, 0, create, layout, apply, write_frames, destroy, begin_replay, apply_changes, LIST};
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof plugin, LB_INTERFACE_VERSION, engines, 1, NULL, 0};
  return &plugin;
}
