/* Plugins that are already built depend on these sizes and offsets. A change that fails here would need a
 * new interface version. */
#include "layoutbench_plugin.h"

#define HAS_SIZE(type, bytes) _Static_assert(sizeof(type) == bytes, #type " never changes")
#define HAS_OFFSET(type, field, offset) \
  _Static_assert(sizeof(void *) != 8 || offsetof(type, field) == offset, #type " grows only at its end")

HAS_SIZE(LBSize, 8);
HAS_SIZE(LBFrame, 16);
HAS_SIZE(LBLength, 8);
HAS_SIZE(LBSides, 32);
HAS_SIZE(LBInsets, 16);
HAS_SIZE(LBRange, 8);
HAS_SIZE(LBGridName, 12);
HAS_SIZE(LBGridLine, 20);
HAS_SIZE(LBWord, 20);
HAS_SIZE(LBWords, 8);
HAS_SIZE(LBNodeFrame, 20);
HAS_SIZE(LBArray, 3 * sizeof(size_t));

HAS_OFFSET(LBNode, start_angle, 88);
HAS_OFFSET(LBTie, y, 8);
HAS_OFFSET(LBStyle, border, 192);
HAS_OFFSET(LBStyle, grid_column_end, 340);
HAS_OFFSET(LBCalcStep, value, 4);
HAS_OFFSET(LBTrackItem, max, 16);
HAS_OFFSET(LBGridArea, columns, 20);
HAS_OFFSET(LBCell, node_count, 4);
HAS_OFFSET(LBScene, ties, 88);
HAS_OFFSET(LBScene, grid_areas, 184);
HAS_OFFSET(LBScene, grid_names, 208);
HAS_OFFSET(LBMeasurer, baseline, 32);
HAS_OFFSET(LBMeasurer, words, 40);
HAS_OFFSET(LBViewport, height, 12);
HAS_OFFSET(LBEdit, cell, 20);
HAS_OFFSET(LBEdit, index, 28);
HAS_OFFSET(LBNodeChange, old_index, 24);
HAS_OFFSET(LBEngine, destroy, 96);
HAS_OFFSET(LBEngine, write_changed_frames, 120);
HAS_OFFSET(LBText, max_lines, 24);
HAS_OFFSET(LBTexts, texts, 16);
HAS_OFFSET(LBTextSystem, destroy, 56);
HAS_OFFSET(LBPlugin, text_system_count, 40);
