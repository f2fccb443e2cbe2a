/* An engine whose frames tell what crossed the interface, and a text system that counts bytes. */
#include <math.h>
#include <stdlib.h>

#include "layoutbench_plugin.h"

typedef struct Probe {
  const LBScene *scene;
  const LBMeasurer *measurer;
  uint32_t first_cell;
  LBFrame viewport, edit, text;
} Probe;

static void *create(const LBEngine *engine, const LBScene *scene, uint32_t first, uint32_t count,
                    const LBMeasurer *measurer) {
  Probe *probe = malloc(sizeof(Probe));
  *probe = (Probe){scene, measurer, first};
  return probe;
}

static void layout(void *context, uint32_t first, uint32_t count, const LBViewport *viewport) {
  Probe *probe = context;
  const LBMeasurer *m = probe->measurer;
  const int32_t content = lb_node(probe->scene, lb_cell(probe->scene, probe->first_cell)->first_node + 1)->content;
  const LBSize size = m->measure(m->state, content, viewport->width);
  probe->viewport = (LBFrame){first, count, viewport->width, isnan(viewport->height) ? -1 : viewport->height};
  probe->text = (LBFrame){m->min_content_width(m->state, content), m->baseline(m->state, content), size.width, size.height};
}

static void apply(void *context, const LBEdit *edit) {
  ((Probe *)context)->edit = (LBFrame){edit->slot, edit->change, edit->node, edit->cell};
}

static void write_frames(void *context, uint32_t first, uint32_t count, LBFrame *frames) {
  const Probe *probe = context;
  frames[0] = probe->viewport;
  frames[1] = probe->edit;
  frames[2] = probe->text;
}

static void *create_text(const LBTextSystem *system, const LBTexts *texts) { return (void *)texts; }
static void destroy_text(void *context) {}
static float min_content_width(void *context, int32_t content) { return lb_text(context, content)->max_lines; }

static LBSize measure(void *context, int32_t content, float width) {
  const LBText *text = lb_text(context, content);
  return (LBSize){fminf(text->length, width), text->line_height};
}

static float baseline(void *context, int32_t content) {
  const LBText *text = lb_text(context, content);
  return text->string[0] ? text->font_size : NAN;
}

const LBPlugin *layoutbench_plugin(void) {
  /* As a later header might declare it. */
  static const struct { LBEngine known; double unknown; } engine = {
      {sizeof engine, "probe", LB_FEATURES_CORE LB_FEATURES_EDITS, NULL, NULL, NULL, NULL, 0, create, layout, apply,
       write_frames, free}};
  static const LBTextSystem system = {sizeof system, "bytes", "a point a byte", create_text, measure,
                                      min_content_width, baseline, destroy_text};
  static const LBEngine *const engines[] = {&engine.known};
  static const LBTextSystem *const systems[] = {&system};
  static const LBPlugin plugin = {sizeof plugin, LB_INTERFACE_VERSION, engines, 1, systems, 1};
  return &plugin;
}
