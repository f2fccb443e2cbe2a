/* Plugins that are already built depend on these figures. A failure here means a new interface version. */
#include "layoutbench_plugin.h"

#define HAS_SIZE(type, bytes) _Static_assert(sizeof(type) == bytes, #type " never changes")
#define ENDS_WITH(type, field, offset) \
  _Static_assert(sizeof(void *) != 8 || offsetof(type, field) == offset, #type " grows only at its end")

HAS_SIZE(LBSize, 8);
HAS_SIZE(LBFrame, 16);
HAS_SIZE(LBLength, 8);
HAS_SIZE(LBSides, 32);
HAS_SIZE(LBInsets, 16);
HAS_SIZE(LBArray, 3 * sizeof(size_t));

ENDS_WITH(LBNode, start_angle, 88);
ENDS_WITH(LBTie, y, 8);
ENDS_WITH(LBStyle, border, 192);
ENDS_WITH(LBCell, node_count, 4);
ENDS_WITH(LBScene, ties, 88);
ENDS_WITH(LBMeasurer, baseline, 32);
ENDS_WITH(LBViewport, height, 12);
ENDS_WITH(LBEdit, cell, 20);
ENDS_WITH(LBEngine, destroy, 96);
ENDS_WITH(LBText, max_lines, 24);
ENDS_WITH(LBTexts, texts, 16);
ENDS_WITH(LBTextSystem, destroy, 56);
ENDS_WITH(LBPlugin, text_system_count, 40);
