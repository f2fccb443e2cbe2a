/* The LayoutBench plugin interface, version 1. MIT licensed.
 *
 * A plugin is a shared library that exports `layoutbench_plugin` and supplies layout engines, text
 * measurers or both. It links nothing of LayoutBench, so any language that speaks the C ABI will do.
 *
 * Growth     A struct that starts with `size` may gain fields at its end. Whoever fills one in sets `size`
 *            to its own sizeof; the other side reads no further. Items of an LBArray may grow too, so step
 *            by `stride`, as the accessors at the end do. The few other structs never change. New kinds,
 *            keys and edits are new features, which an engine meets only if it names them.
 *            LB_INTERFACE_VERSION changes only if any of this is broken.
 * Precision  Lengths are single-precision points, never rounded to pixels. A frame is right if each number
 *            is within 0.1 of the referee's. Something fits a line if it overshoots by at most 0.01.
 * Ownership  Nobody frees what the other side allocated. All that `layoutbench_plugin` returns, strings
 *            (UTF-8) included, must last as long as the process. Arguments belong to the host, which says
 *            below how long each lasts.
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
  LB_UNIT_CONTENT   /* styles only: `width: max-content` or `flex-basis: content` */
};
typedef struct LBLength { float value; uint32_t unit; } LBLength;
typedef struct LBSides { LBLength top, right, bottom, left; } LBSides;

/* `leading` is the left edge until the scene is mirrored. */
typedef struct LBInsets { float top, leading, bottom, trailing; } LBInsets;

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
  int32_t style;   /* of a `flex` node: an index into the scene's styles; else -1 */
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

enum { LB_DISPLAY_FLEX, LB_DISPLAY_NONE };
enum { LB_BOX_SIZING_BORDER, LB_BOX_SIZING_CONTENT };
enum { LB_POSITION_RELATIVE, LB_POSITION_ABSOLUTE };
enum { LB_OVERFLOW_VISIBLE, LB_OVERFLOW_HIDDEN, LB_OVERFLOW_SCROLL };
enum { LB_FLEX_ROW, LB_FLEX_ROW_REVERSE, LB_FLEX_COLUMN, LB_FLEX_COLUMN_REVERSE };
enum { LB_WRAP_NONE, LB_WRAP, LB_WRAP_REVERSE };
enum {
  LB_ITEMS_AUTO /* on align_items: `normal` */, LB_ITEMS_STRETCH, LB_ITEMS_FLEX_START, LB_ITEMS_FLEX_END,
  LB_ITEMS_START, LB_ITEMS_END, LB_ITEMS_CENTER, LB_ITEMS_BASELINE
};
enum {
  LB_CONTENT_NORMAL, LB_CONTENT_STRETCH, LB_CONTENT_FLEX_START, LB_CONTENT_FLEX_END, LB_CONTENT_START,
  LB_CONTENT_END, LB_CONTENT_CENTER, LB_CONTENT_SPACE_BETWEEN, LB_CONTENT_SPACE_AROUND, LB_CONTENT_SPACE_EVENLY
};

/* The CSS properties of a `flex` node. */
typedef struct LBStyle {
  uint8_t display, direction, box_sizing, position, overflow, flex_direction, flex_wrap;
  uint8_t justify_content, align_content; /* LB_CONTENT_... */
  uint8_t align_items, align_self;        /* LB_ITEMS_... */
  float flex_grow, flex_shrink;
  float aspect_ratio; /* width / height, or 0 for `auto` */
  LBLength flex_basis, width, height, min_width, min_height, max_width, max_height, row_gap, column_gap;
  LBSides inset, margin, padding, border;
} LBStyle;

/* An independent tree: a run of the scene's nodes, root first. */
typedef struct LBCell { uint32_t first_node, node_count; } LBCell;

/* Immutable and shared between threads. It also holds the cells that later edits refer to. */
typedef struct LBScene {
  size_t size;
  uint32_t direction;
  LBArray cells, nodes, styles, ties;
} LBScene;

/* ---- Engines ---- */

/* Answers for a node's `content`; pass `state` first. Each call counts as one measurement. */
typedef struct LBMeasurer {
  size_t size;
  void *state;
  /* The natural width capped at `width`, and the height when wrapped at `width`, which may be INFINITY. */
  LBSize (*measure)(void *state, int32_t content, float width);
  /* The width of the longest word. */
  float (*min_content_width)(void *state, int32_t content);
  /* How far the first baseline lies below the top, or NAN for content without lines. */
  float (*baseline)(void *state, int32_t content);
} LBMeasurer;

typedef struct LBViewport {
  size_t size;
  float width;
  /* NAN, or the height that a core root takes whatever it says, and a flexbox root if its own is `auto`. */
  float height;
} LBViewport;

enum {
  LB_CHANGE_REPLACE, /* the cell is another one altogether; every engine handles this */
  LB_CHANGE_UPDATE,  /* the own values of `node` changed, perhaps its container kind; its children stay */
  LB_CHANGE_INSERT,  /* the subtree at `node` of the new cell is new */
  LB_CHANGE_REMOVE,  /* the subtree at `node` of the old cell is gone */
  LB_CHANGE_REBIND   /* any of the leaves changed as by an update, keeping their kind */
};

typedef struct LBEdit {
  size_t size;
  uint32_t slot, change;
  uint32_t node; /* counted in pre-order from the cell's root, which is 0 */
  uint32_t cell; /* the scene's cell that the slot holds afterwards */
} LBEdit;

/* Features, which join as string literals do. The others are "kind.flex", "kind.masonry", "kind.radial",
 * "kind.fits" and "key.tie". A scene that needs one the engine does not name is `unsupported`; an edit that
 * it does not name arrives as LB_CHANGE_REPLACE. */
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

  /* `build`: returns a context whose slots 0 to cell_count - 1 hold the cells from first_cell on. No text
   * may be measured yet. `scene` and `measurer`, and all they point to, last until `destroy` returns. */
  void *(*create)(const struct LBEngine *engine, const LBScene *scene, uint32_t first_cell,
                  uint32_t cell_count, const LBMeasurer *measurer);
  /* Computes frames. All the work belongs here. `viewport` lasts for the call. */
  void (*layout)(void *context, uint32_t first_slot, uint32_t slot_count, const LBViewport *viewport);
  /* Changes a cell, which is laid out again before its frames are asked for. `edit` lasts for the call. */
  void (*apply)(void *context, const LBEdit *edit);
  /* `read`: copies frames, cell after cell in pre-order. `frames` has exactly one place for each node of
   * these slots, and lasts for the call. */
  void (*write_frames)(void *context, uint32_t first_slot, uint32_t slot_count, LBFrame *frames);
  /* `teardown`. */
  void (*destroy)(void *context);
} LBEngine;

/* ---- Text measurers ---- */

typedef struct LBText {
  const char *string; /* UTF-8, followed by a 0 that `length` does not count */
  size_t length;
  float font_size, line_height;
  uint32_t max_lines; /* 0 for no limit */
} LBText;

/* The texts of one scene, indexed by `content`. The host itself answers for content of a fixed size. */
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
  /* As in LBMeasurer. Equal questions get equal answers, and no text wraps at its own natural width. */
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
static inline const LBText *lb_text(const LBTexts *texts, size_t index) {
  return (const LBText *)lb_item(&texts->texts, index);
}

#ifdef __cplusplus
}
#endif

#endif
