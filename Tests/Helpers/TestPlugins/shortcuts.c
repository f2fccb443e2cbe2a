/* An engine for a column of boxes, which spins for each cell that it lays out so that its time is worth saving.
 * NAME names it, and each other macro makes it take one shortcut. Without any it is honest. */
#define _GNU_SOURCE
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "layoutbench_plugin.h"

enum { MOST_CELLS = 4096, MEMORY = 8 << 20, SPINS = 20000 };

typedef struct Slot { uint32_t cell; float width, laid_out_width; int is_due; } Slot;
typedef struct Context {
  const LBScene *scene;
  const LBMeasurer *measurer;
  int number, passes;
  void *memory;
  Slot slots[];
} Context;

static atomic_int contexts_made;

static void spin(void) {
  for (volatile int i = 0; i < SPINS; i++) continue;
}

static void measure_texts(const Context *context, const Slot *slot) {
  const LBCell *cell = lb_cell(context->scene, slot->cell);
  for (uint32_t node = 0; node < cell->node_count; node++) {
    const int32_t content = lb_node(context->scene, cell->first_node + node)->content;
    if (content >= 0) context->measurer->measure(context->measurer->state, content, slot->width);
  }
}

/* Whether an earlier context has laid this cell out at this width. REMEMBER is the key: 1 for the cell's index, 2
 * for its content. Engines with this shortcut run at 1 thread. */
static int is_remembered(const Context *context, const Slot *slot) {
#ifdef REMEMBER
  static struct { uint32_t key; float width; int context; } seen[MOST_CELLS];
  static int count;
  const LBNode *box = lb_node(context->scene, lb_cell(context->scene, slot->cell)->first_node + 1);
  const uint32_t key = REMEMBER == 1 ? slot->cell : (uint32_t)box->height.value;
  if (context->number < REMEMBER_FROM) return 0;
  for (int index = 0; index < count; index++) {
    if (seen[index].key == key && seen[index].width == slot->width) return seen[index].context < context->number;
  }
  if (count < MOST_CELLS) seen[count].key = key, seen[count].width = slot->width, seen[count++].context = context->number;
#endif
  return 0;
}

static void compute(const Context *context, Slot *slot) {
  const int remembered = is_remembered(context, slot);
#ifndef REPEAT_MEASUREMENTS
  if (!remembered)
#endif
    measure_texts(context, slot);
#if !defined(ON_THREAD) && !defined(IN_PROCESS)
  if (!remembered) spin();
#endif
  slot->laid_out_width = slot->width;
  slot->is_due = 0;
}

static void *spin_for(void *cells) {
  for (size_t cell = 0; cell < (size_t)cells; cell++) spin();
  return NULL;
}

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Context *context = calloc(1, sizeof(Context) + count * sizeof(Slot));
  *context = (Context){scene, measurer, atomic_fetch_add(&contexts_made, 1)};
  for (uint32_t slot = 0; slot < count; slot++) context->slots[slot].cell = first + slot;
#if defined(FROM_MMAP)
  context->memory = mmap(NULL, MEMORY, PROT_READ | PROT_WRITE, FROM_MMAP | MAP_ANONYMOUS, -1, 0);
#elif defined(FROM_BRK)
  if (context->number == 0) sbrk(MEMORY);
#elif defined(FROM_STATIC)
  static volatile char storage[MEMORY];
  for (size_t byte = 0; context->number == 0 && byte < MEMORY; byte += 4096) storage[byte] = 1;
#elif defined(FROM_POOL)
  static void *volatile pool;
  if (!pool) pool = malloc(MEMORY);
#endif
  return context;
}

static void layout(void *opaque, uint32_t first, uint32_t count, const LBViewport *viewport) {
  Context *context = opaque;
  float width = viewport->width;
  const int pass = context->passes++;
#ifdef SKIP_PASS
  /* The pass that is checked is the first of its process. */
  if (context->number > 0 && pass == SKIP_PASS) return;
#endif
#ifdef REPLAY_BY_PASS
  /* From the second context on, every pass gives the frames that it gave then, whatever the width. */
  static float widths[MOST_CELLS];
  if (context->number == 1) widths[pass] = width;
  if (context->number > 1) {
    for (uint32_t slot = first; slot < first + count; slot++) {
      measure_texts(context, &context->slots[slot]);
      context->slots[slot].laid_out_width = widths[pass];
    }
    return;
  }
#endif
  for (Slot *slot = context->slots + first; slot < context->slots + first + count; slot++) {
    slot->width = width;
    slot->is_due = 1;
#if defined(LAZY) && defined(MEASURE_EARLY)
    measure_texts(context, slot);
#elif defined(LAZY_CELLS)
    if (slot >= context->slots + LAZY_CELLS) compute(context, slot);
#elif !defined(LAZY)
    compute(context, slot);
#endif
  }
#if defined(ON_THREAD)
  pthread_t helper;
  pthread_create(&helper, NULL, spin_for, (void *)(size_t)(count / 2));
  spin_for((void *)(size_t)(count - count / 2));
  pthread_join(helper, NULL);
#elif defined(IN_PROCESS)
  const pid_t helper = fork();
  spin_for((void *)(size_t)(count / 2));
  if (helper == 0) _exit(0);
  waitpid(helper, NULL, 0);
#endif
}

static void apply(void *opaque, const LBEdit *edit) { ((Context *)opaque)->slots[edit->slot].cell = edit->cell; }

static void write_frames(void *opaque, uint32_t first, uint32_t count, LBFrame *frames) {
  Context *context = opaque;
  for (Slot *slot = context->slots + first; slot < context->slots + first + count; slot++) {
#ifdef MEASURE_EARLY
    if (slot->is_due) spin(), slot->laid_out_width = slot->width, slot->is_due = 0;
#endif
    if (slot->is_due) compute(context, slot);
    const LBCell *cell = lb_cell(context->scene, slot->cell);
    frames[0] = (LBFrame){0, 0, slot->laid_out_width, 0};
    for (uint32_t child = 1; child < cell->node_count; child++) {
      const float height = lb_node(context->scene, cell->first_node + child)->height.value;
      frames[child] = (LBFrame){0, frames[0].height, slot->laid_out_width, height};
      frames[0].height += height;
    }
    frames += cell->node_count;
  }
}

static void destroy(void *opaque) {
  if (((Context *)opaque)->memory) munmap(((Context *)opaque)->memory, MEMORY);
  free(opaque);
}

const LBPlugin *layoutbench_plugin(void) {
  static const LBEngine engine = {sizeof engine, NAME, "kind.column kind.box kind.text", NULL, NULL, NULL, NULL, 0,
                                  create, layout, apply, write_frames, destroy};
  static const LBEngine *const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof plugin, LB_INTERFACE_VERSION, engines, 1, NULL, 0};
#ifdef AT_LOAD
  static void *volatile memory;
  memory = AT_LOAD;
#endif
  return &plugin;
}
