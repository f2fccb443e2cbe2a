/* The LayoutBench plugin interface, version 1. MIT licensed.
 *
 * A plugin is a shared library that exports `layoutbench_plugin` and supplies layout engines, text
 * measurers or both. It links nothing of LayoutBench, so any language that speaks the C ABI will do.
 *
 * Growth     Later versions of this header add to it without breaking plugins that are already built.
 *            - A struct that starts with `size` may gain fields at its end. Whoever fills one in sets `size`
 *              to its own sizeof, and the other side reads no further than that.
 *            - The items of an LBArray may gain fields too. Step through them by `stride`, as the accessors
 *              at the end of this file do. The other structs never change.
 *            - Every new kind, key, CSS value or edit has a feature name. An engine is given it only if it
 *              lists that name in `features`.
 *            LB_INTERFACE_VERSION changes only if one of these rules has to be broken.
 * Precision  Lengths are single-precision points, never rounded to pixels. A frame is right if each number
 *            is within 0.1 of the expected one. Something fits a line if it overshoots by at most 0.01.
 * Ownership  Neither side frees what the other allocated. Everything that `layoutbench_plugin` returns,
 *            strings (UTF-8) included, must last as long as the process. Arguments belong to the host, which
 *            is LayoutBench. The comments below say how long each lasts.
 * Threads    A context is used by one thread at a time. Several contexts run at once.
 * Failure    No call returns an error, and no exception may leave one. Print to standard error and abort:
 *            the host records the crash and goes on with the other cases.
 */
#ifndef LAYOUTBENCH_PLUGIN_H
#define LAYOUTBENCH_PLUGIN_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define LB_INTERFACE_VERSION 1

/* ---- Values ---- */

typedef struct LBSize { float width, height; } LBSize;

/* Relative to the parent's top left corner, and already mirrored in a right-to-left scene. */
typedef struct LBFrame { float x, y, width, height; } LBFrame;

/* Item i starts at (const char *)items + i * stride. */
typedef struct LBArray { const void *items; size_t count, stride; } LBArray;

enum {
  LB_UNIT_AUTO,     /* `hug`; in a style `auto`, or `none` for a maximum */
  LB_UNIT_POINTS,
  LB_UNIT_FRACTION, /* a percentage, where 1 is 100% */
  LB_UNIT_FILL,     /* nodes only */
  LB_UNIT_CONTENT,  /* styles only: `width: max-content` or `flex-basis: content` */
  /* Grid tracks take the next two. As sizes, limits and bases all three need "css.intrinsic-sizes". */
  LB_UNIT_MIN_CONTENT, LB_UNIT_MAX_CONTENT, LB_UNIT_FIT_CONTENT,
  LB_UNIT_STRETCH,  /* "css.stretch-size" */
  LB_UNIT_CALC,     /* "css.calc": `value` is an index into the scene's calculations; see lb_resolve_calc */
  LB_UNIT_FR        /* the maximum of a grid track only */
};
typedef struct LBLength { float value; uint32_t unit; } LBLength;
typedef struct LBSides { LBLength top, right, bottom, left; } LBSides;

/* `leading` is the left edge until the scene is mirrored. */
typedef struct LBInsets { float top, leading, bottom, trailing; } LBInsets;

/* A run of the items of one of the scene's arrays. */
typedef struct LBRange { uint32_t first, count; } LBRange;

/* ---- Scenes: docs/scenes.md gives the meaning of each kind and key ---- */

enum { LB_DIRECTION_LTR, LB_DIRECTION_RTL, LB_DIRECTION_INHERIT /* styles only */ };
enum {
  LB_KIND_BOX, LB_KIND_TEXT, LB_KIND_ROW, LB_KIND_COLUMN, LB_KIND_FLOW, LB_KIND_OVERLAY, LB_KIND_GRID,
  LB_KIND_MASONRY, LB_KIND_RADIAL, LB_KIND_FITS, LB_KIND_FLEX
};
enum { LB_ALIGN_START, LB_ALIGN_CENTER, LB_ALIGN_END };
enum { LB_JUSTIFY_START, LB_JUSTIFY_CENTER, LB_JUSTIFY_END, LB_JUSTIFY_BETWEEN };

/* Nodes are stored in pre-order: the first child is the next node, the next sibling `subtree_size` ahead. */
typedef struct LBNode {
  uint8_t kind, align, justify;
  uint32_t child_count, subtree_size;
  int32_t content; /* what to ask the measurer about, or -1 */
  int32_t style;   /* of a `flex` node: an index into the scene's styles, which nodes may share; else -1 */
  int32_t tie;     /* an index into the scene's ties, or -1 */
  LBLength width, height;
  float aspect;    /* width / height, or 0 for none */
  uint32_t weight, columns;
  LBInsets padding;
  float spacing, line_spacing;
  float x, y;      /* where a layer lies in an `overlay`, from 0 to 1 */
  float radius, start_angle;
} LBNode;

/* Moves a layer so that the point at its own x and y lies on the point at this x and y of the target. */
typedef struct LBTie {
  uint32_t target; /* an index into the scene's nodes, in the same cell */
  float x, y;
} LBTie;

/* ---- CSS styles: docs/css.md gives their meaning. A name in quotes is the feature that a value needs. ---- */

enum {
  LB_DISPLAY_FLEX, LB_DISPLAY_NONE,
  LB_DISPLAY_BLOCK, LB_DISPLAY_FLOW_ROOT, /* "css.block" */
  LB_DISPLAY_GRID,                        /* "css.grid" */
  LB_DISPLAY_CONTENTS                     /* "css.contents" */
};
enum { LB_BOX_SIZING_BORDER, LB_BOX_SIZING_CONTENT };
enum { LB_POSITION_RELATIVE, LB_POSITION_ABSOLUTE, LB_POSITION_STATIC /* "css.static" */ };
enum { LB_OVERFLOW_VISIBLE, LB_OVERFLOW_HIDDEN, LB_OVERFLOW_SCROLL, LB_OVERFLOW_CLIP /* "css.overflow-clip" */ };
enum { LB_FLEX_ROW, LB_FLEX_ROW_REVERSE, LB_FLEX_COLUMN, LB_FLEX_COLUMN_REVERSE };
enum { LB_WRAP_NONE, LB_WRAP, LB_WRAP_REVERSE };
enum {
  LB_ITEMS_AUTO /* on a container: `normal` */, LB_ITEMS_STRETCH, LB_ITEMS_FLEX_START, LB_ITEMS_FLEX_END,
  LB_ITEMS_START, LB_ITEMS_END, LB_ITEMS_CENTER, LB_ITEMS_BASELINE,
  LB_ITEMS_SELF_START, LB_ITEMS_SELF_END, LB_ITEMS_NORMAL, /* "css.self-alignment" */
  LB_ITEMS_LEFT, LB_ITEMS_RIGHT                            /* "css.physical-alignment" */
};
enum {
  LB_CONTENT_NORMAL, LB_CONTENT_STRETCH, LB_CONTENT_FLEX_START, LB_CONTENT_FLEX_END, LB_CONTENT_START,
  LB_CONTENT_END, LB_CONTENT_CENTER, LB_CONTENT_SPACE_BETWEEN, LB_CONTENT_SPACE_AROUND, LB_CONTENT_SPACE_EVENLY,
  LB_CONTENT_LEFT, LB_CONTENT_RIGHT /* "css.physical-alignment" */
};
enum { LB_SAFETY_UNSPECIFIED, LB_SAFETY_SAFE, LB_SAFETY_UNSAFE };
enum { LB_GRID_FLOW_ROW, LB_GRID_FLOW_COLUMN, LB_GRID_FLOW_ROW_DENSE, LB_GRID_FLOW_COLUMN_DENSE };

/* A calc(), min(), max() or clamp() is a run of steps in prefix order: an operator is followed by its two
 * operands. It always holds a percentage, because the host turns any other into points. */
enum { LB_CALC_POINTS, LB_CALC_FRACTION, LB_CALC_SUM, LB_CALC_MIN, LB_CALC_MAX };
typedef struct LBCalcStep { uint32_t kind; float value; } LBCalcStep;

/* The name of a grid line or area ("css.grid-names") is a number: equal names have equal numbers, and 0 is no
 * name. An area called `a` also gives the names `a-start` and `a-end` to the lines at its edges.
 * lb_grid_name gives the string for a number. */
typedef struct LBGridName { uint32_t name, with_start, with_end; } LBGridName;

/* A track list is a run of items in the order that CSS writes them. Expanded, it has at most 100,000 tracks. */
enum {
  LB_TRACK_MINMAX,      /* minmax(min, max). `1fr` arrives as minmax(auto, 1fr), `8px` as minmax(8px, 8px). */
  LB_TRACK_FIT_CONTENT, /* fit-content(max) */
  LB_TRACK_LINE_NAME,   /* `value` names the line at this place; a line can have several names */
  /* The items up to LB_TRACK_END_REPEAT repeat `value` times, or as often as they fit. Repeats do not nest. */
  LB_TRACK_REPEAT, LB_TRACK_AUTO_FILL, LB_TRACK_AUTO_FIT,
  LB_TRACK_END_REPEAT
};
typedef struct LBTrackItem {
  uint32_t kind, value;
  LBLength min, max;
} LBTrackItem;

/* A rectangle of grid-template-areas, in rows and columns counted from 0. The first area of each template has
 * no name and covers the whole template. */
typedef struct LBGridArea {
  LBGridName name;
  LBRange rows, columns;
} LBGridArea;

/* One edge of a grid item. It is `auto` if every field is 0, and a name alone if only `name` is set. */
typedef struct LBGridLine {
  int32_t number; /* the line or the length of the span, within -100,000 to 100,000 */
  uint32_t is_span;
  LBGridName name;
} LBGridLine;

/* The CSS properties of a `flex` node. */
typedef struct LBStyle {
  uint8_t display, direction, box_sizing, position, overflow, flex_direction, flex_wrap;
  uint8_t justify_content, align_content; /* LB_CONTENT_... */
  uint8_t align_items, align_self;        /* LB_ITEMS_... */
  float flex_grow, flex_shrink;
  float aspect_ratio; /* width / height, or 0 for `auto` */
  LBLength flex_basis, width, height, min_width, min_height, max_width, max_height, row_gap, column_gap;
  LBSides inset, margin, padding, border;

  /* An engine can ignore each field below unless it names the feature: the field then has its default. */
  uint8_t overflow_y;                  /* "css.overflow-axes", with which `overflow` is overflow-x */
  uint8_t justify_items, justify_self; /* "css.justify-self": LB_ITEMS_... */
  /* "css.safe-alignment": LB_SAFETY_... */
  uint8_t justify_content_safety, align_content_safety, align_items_safety, align_self_safety;
  uint8_t justify_items_safety, justify_self_safety;
  uint8_t grid_auto_flow; /* "css.grid" */
  int32_t order;          /* "css.order" */
  /* "css.grid". The ranges are of the scene's track_items, or of its grid_areas. Empty is `none` or `auto`. */
  LBRange grid_template_rows, grid_template_columns, grid_template_areas, grid_auto_rows, grid_auto_columns;
  LBGridLine grid_row_start, grid_row_end, grid_column_start, grid_column_end;
} LBStyle;

/* An independent tree: a run of the scene's nodes, root first. */
typedef struct LBCell { uint32_t first_node, node_count; } LBCell;

/* Immutable and shared between threads. It also holds the cells that later edits refer to. */
typedef struct LBScene {
  size_t size;
  uint32_t direction;
  LBArray cells, nodes, styles, ties;
  LBArray calculations; /* of LBRange: each is a run of calc_steps */
  LBArray calc_steps, track_items, grid_areas;
  LBArray grid_names; /* of const char *, indexed by a name's number. Item 0 is empty. */
} LBScene;

/* ---- Engines ---- */

/* A piece of content that a line cannot break inside. A line takes words for as long as they fit, and always at
 * least one. Its height is the largest `above` of its words plus the largest `below`. */
typedef struct LBWord {
  float width;
  float space_before;   /* takes no room at the start of a line */
  float above, below;   /* how far the line must reach above and below the baseline */
  uint32_t starts_line; /* 1 for the first word, and after a forced line break */
} LBWord;
typedef struct LBWords { uint32_t count, max_lines /* 0 for no limit */; } LBWords;

/* Measures a node's `content`. Pass `state` as the first argument. Each call counts as one measurement. */
typedef struct LBMeasurer {
  size_t size;
  void *state;
  /* The natural width capped at `width`, and the height when wrapped at `width`, which may be INFINITY. */
  LBSize (*measure)(void *state, int32_t content, float width);
  /* The width of the longest word. */
  float (*min_content_width)(void *state, int32_t content);
  /* How far the first baseline lies below the top, or NAN for content without lines. */
  float (*baseline)(void *state, int32_t content);
  /* For an engine that wraps text itself, which must name "text.words". Writes the content's first `capacity` words
   * to `words`, and returns how many it has in all. Content of a fixed size is one word. Only the default text
   * measurer knows words, so the engine is `unsupported` with any other. */
  LBWords (*words)(void *state, int32_t content, LBWord *words, uint32_t capacity);
} LBMeasurer;

typedef struct LBViewport {
  size_t size;
  float width;
  /* NAN for no height. A root of a core kind always takes this height, and a `flex` root if its own is `auto`. */
  float height;
} LBViewport;

enum {
  LB_CHANGE_REPLACE, /* the whole cell is replaced; every engine must handle this */
  LB_CHANGE_UPDATE,  /* the values of `node` changed, perhaps its kind of container too; its children stay */
  LB_CHANGE_INSERT,  /* the subtree at `node` of the new cell is new */
  LB_CHANGE_REMOVE,  /* the subtree at `node` of the old cell is gone */
  LB_CHANGE_REBIND   /* any number of leaves got new values, each keeping its kind */
};

typedef struct LBEdit {
  size_t size;
  uint32_t slot, change;
  uint32_t node; /* counted in pre-order from the cell's root, which is 0 */
  uint32_t cell; /* the scene's cell that the slot holds afterwards */
  /* The parent of `node`, counted in the same way, and how many siblings come before `node`. Both are 0 if `node` is
   * the root, as it is for LB_CHANGE_REPLACE and LB_CHANGE_REBIND. */
  uint32_t parent, index;
} LBEdit;

/* A trace ("edit.replay") changes one CSS cell, a little in each step. Its nodes have numbers that never change and
 * are never used again: the cell's nodes have their positions in pre-order, and each inserted subtree takes the next
 * free numbers. */
enum {
  LB_NODE_STYLE,   /* `node` takes the style of `source` */
  LB_NODE_CONTENT, /* `node` has no children, and takes the content of `source`, which may have none */
  /* `node` is new: a copy of `source` with all below it, which goes into `parent` at `index`. Its descendants take
   * the numbers after its own, in pre-order. */
  LB_NODE_INSERT,
  LB_NODE_MOVE,    /* `node` leaves `old_parent` at `old_index`, and then goes into `parent` at `index` */
  LB_NODE_REMOVE   /* `node` leaves `old_parent` at `old_index` for good, with all below it */
};

/* Fields that the kind does not mention are -1. */
typedef struct LBNodeChange {
  uint8_t kind;
  int32_t node;
  int32_t source;        /* an index into the scene's nodes */
  int32_t parent, index; /* the parent has no content, and `index` of its children come before the node */
  int32_t old_parent, old_index;
} LBNodeChange;

typedef struct LBNodeFrame { int32_t node; LBFrame frame; } LBNodeFrame;

/* Common sets of features. They are string literals, so writing them side by side joins them. The other
 * features are "kind.flex", "kind.masonry", "kind.radial", "kind.fits", "key.tie", "text.words", "edit.replay",
 * and the "css." names above. A scene that needs a feature that the engine does not name is `unsupported`. An edit
 * that it does not name arrives as LB_CHANGE_REPLACE, and without "edit.replay" a trace arrives as edits.
 *
 * An engine that implements only a part of one of these features names that part instead:
 *   "css.intrinsic-sizes"  "css.intrinsic-preferred-sizes" (width, height, flex-basis), "css.intrinsic-limits"
 *   "css.stretch-size"     "css.stretch-preferred-size", "css.stretch-limits"
 *   "css.calc"             "css.calc-lengths", "css.calc-fit-content" (as the argument of LB_TRACK_FIT_CONTENT)
 *   "css.justify-self"     "css.justify-grid-items", "css.justify-outside-grids"
 *   "css.self-alignment"   "css.self-start-end", "css.self-normal"
 * Without "css.static", an engine gets static boxes as relative ones wherever that changes no frame. Likewise,
 * without "css.physical-alignment" it gets `left` and `right` as `start` and `end`. */
#define LB_FEATURES_CORE \
  " kind.box kind.text kind.row kind.column kind.flow kind.overlay kind.grid key.aspect key.rtl key.viewport-height "
#define LB_FEATURES_EDITS " edit.update edit.insert edit.remove edit.rebind "

enum { LB_ENGINE_NOT_THREAD_SAFE = 1 /* contexts cannot run side by side: run at 1 thread only */ };

typedef struct LBEngine {
  size_t size;
  const char *name;     /* what --engine selects: not empty, no comma */
  const char *features; /* separated by spaces */
  /* These four may be NULL. */
  const char *summary;  /* the algorithm, in one line */
  const char *version;  /* of the library behind the engine */
  const char *origin;   /* where that library came from */
  const char *note;     /* what a reader must know to judge the times */
  uint32_t flags;

  /* The `build` phase. Returns a context whose slots 0 to cell_count - 1 hold the cells from first_cell on. No text
   * may be measured yet. `scene` and `measurer`, and all they point to, last until `destroy` returns. */
  void *(*create)(const struct LBEngine *engine, const LBScene *scene, uint32_t first_cell,
                  uint32_t cell_count, const LBMeasurer *measurer);
  /* Computes frames. All layout work belongs here, and none in `write_frames`. `viewport` lasts for the call. */
  void (*layout)(void *context, uint32_t first_slot, uint32_t slot_count, const LBViewport *viewport);
  /* Changes a cell, which is laid out again before its frames are asked for. `edit` lasts for the call. */
  void (*apply)(void *context, const LBEdit *edit);
  /* The `read` phase. Copies frames, cell after cell in pre-order. `frames` has exactly one place for each node of
   * these slots, and lasts for the call. */
  void (*write_frames)(void *context, uint32_t first_slot, uint32_t slot_count, LBFrame *frames);
  /* The `teardown` phase. */
  void (*destroy)(void *context);

  /* The `replay` phase. An engine that names "edit.replay" needs all three, and any other may leave them NULL.
   *
   * Called once, off the clock, on a context that has the trace's cell in slot 0, after its first `layout` and
   * `write_frames`. Every node's number is below `node_count`. From then on the host calls neither `apply` nor
   * `write_frames`: each step is `apply_changes`, `layout` and `write_changed_frames`. */
  void (*begin_replay)(void *context, uint32_t node_count);
  /* Makes the changes of one step in order; there may be none. They last for the call. See lb_node_change. */
  void (*apply_changes)(void *context, const LBArray *changes);
  /* Lists, in any order, each node of the tree that is new or has another frame than after the step before, and returns
   * how many it listed. It may list unchanged nodes too, but none twice. `frames` has `node_count` places. */
  uint32_t (*write_changed_frames)(void *context, LBNodeFrame *frames);
} LBEngine;

/* ---- Text measurers ---- */

typedef struct LBText {
  const char *string; /* UTF-8, followed by a 0 that `length` does not count */
  size_t length;
  float font_size, line_height;
  uint32_t max_lines; /* 0 for no limit */
} LBText;

/* The texts of one scene, indexed by `content`. The host itself measures content of a fixed size. */
typedef struct LBTexts {
  size_t size;
  uint32_t direction;
  LBArray texts;
} LBTexts;

typedef struct LBTextSystem {
  size_t size;
  const char *name;    /* what --text selects: not empty, no comma */
  const char *summary; /* the library's version and the font, for the results; may be NULL */

  /* Returns one thread's context. `texts`, and all it points to, lasts until `destroy` returns. */
  void *(*create)(const struct LBTextSystem *system, const LBTexts *texts);
  /* As in LBMeasurer. Equal calls must give equal results, and no text may wrap at its own natural width. */
  LBSize (*measure)(void *context, int32_t content, float width);
  float (*min_content_width)(void *context, int32_t content);
  float (*baseline)(void *context, int32_t content);
  void (*destroy)(void *context);
} LBTextSystem;

/* ---- The entry point ---- */

typedef struct LBPlugin {
  size_t size;
  uint32_t interface_version; /* LB_INTERFACE_VERSION */
  const LBEngine *const *engines;
  size_t engine_count;
  const LBTextSystem *const *text_systems;
  size_t text_system_count;
} LBPlugin;

/* The one function that a plugin exports. The host calls it before anything else in each process. */
__attribute__((visibility("default"))) const LBPlugin *layoutbench_plugin(void);

/* ---- Accessors ---- */

static inline const void *lb_item(const LBArray *array, size_t index) {
  return (const char *)array->items + index * array->stride;
}
static inline const LBCell *lb_cell(const LBScene *scene, size_t index) {
  return (const LBCell *)lb_item(&scene->cells, index);
}
static inline const LBNode *lb_node(const LBScene *scene, size_t index) {
  return (const LBNode *)lb_item(&scene->nodes, index);
}
static inline const LBStyle *lb_style(const LBScene *scene, size_t index) {
  return (const LBStyle *)lb_item(&scene->styles, index);
}
static inline const LBTie *lb_tie(const LBScene *scene, size_t index) {
  return (const LBTie *)lb_item(&scene->ties, index);
}
static inline const LBNodeChange *lb_node_change(const LBArray *changes, size_t index) {
  return (const LBNodeChange *)lb_item(changes, index);
}
static inline const LBText *lb_text(const LBTexts *texts, size_t index) {
  return (const LBText *)lb_item(&texts->texts, index);
}
static inline const LBTrackItem *lb_track_item(const LBScene *scene, size_t index) {
  return (const LBTrackItem *)lb_item(&scene->track_items, index);
}
static inline const LBGridArea *lb_grid_area(const LBScene *scene, size_t index) {
  return (const LBGridArea *)lb_item(&scene->grid_areas, index);
}
static inline const char *lb_grid_name(const LBScene *scene, uint32_t number) {
  return *(const char *const *)lb_item(&scene->grid_names, number);
}

/* Evaluates the operand that starts at `*step`, and moves `*step` past it. */
static inline float lb_calc_operand(const LBScene *scene, size_t *step, float whole) {
  const LBCalcStep *own = (const LBCalcStep *)lb_item(&scene->calc_steps, (*step)++);
  if (own->kind == LB_CALC_POINTS) return own->value;
  if (own->kind == LB_CALC_FRACTION) return own->value * whole;
  const float first = lb_calc_operand(scene, step, whole), second = lb_calc_operand(scene, step, whole);
  if (own->kind == LB_CALC_SUM) return first + second;
  return (first < second) == (own->kind == LB_CALC_MIN) ? first : second;
}

/* The points of an LB_UNIT_CALC length when 100% is `whole`, which must be a number. The result can be
 * negative, and CSS then uses 0 for a property that takes no negative length. */
static inline float lb_resolve_calc(const LBScene *scene, LBLength length, float whole) {
  size_t step = ((const LBRange *)lb_item(&scene->calculations, (size_t)length.value))->first;
  return lb_calc_operand(scene, &step, whole);
}

#ifdef __cplusplus
}
#endif

#endif
