// What the adapter keeps in a Yoga node, and what it reads from one.
#pragma once

#include <yoga/Yoga.h>

#include <bit>
#include <cmath>

#include "layoutbench_plugin.h"

namespace layoutbench::yoga {

/// It takes the place of the node's context pointer.
struct Tag {
  /// What to ask the measurer about, if the node has a measure function.
  int32_t content;
  /// Only a node of a replay has one.
  int32_t number;
};

inline Tag tagOf(YGNodeConstRef ref) { return std::bit_cast<Tag>(YGNodeGetContext(ref)); }
inline void setTag(YGNodeRef ref, Tag tag) { YGNodeSetContext(ref, std::bit_cast<void*>(tag)); }

inline LBFrame frameOf(YGNodeConstRef ref) {
  return {YGNodeLayoutGetLeft(ref), YGNodeLayoutGetTop(ref), YGNodeLayoutGetWidth(ref), YGNodeLayoutGetHeight(ref)};
}

inline const LBMeasurer& measurerOf(YGNodeConstRef ref) {
  return *static_cast<const LBMeasurer*>(YGConfigGetContext(YGNodeGetConfig(const_cast<YGNodeRef>(ref))));
}

inline YGSize measure(YGNodeConstRef ref, float width, YGMeasureMode mode, float, YGMeasureMode) {
  const LBMeasurer& measurer = measurerOf(ref);
  const LBSize size =
      measurer.measure(measurer.state, tagOf(ref).content, mode == YGMeasureModeUndefined ? INFINITY : width);
  return {size.width, size.height};
}

inline float baseline(YGNodeConstRef ref, float, float height) {
  const LBMeasurer& measurer = measurerOf(ref);
  const float first = measurer.baseline(measurer.state, tagOf(ref).content);
  // Yoga also asks a node that it has not measured yet, and aborts if that height comes back.
  if (std::isnan(first)) return std::isnan(height) ? 0 : height;
  return first + YGNodeLayoutGetBorder(ref, YGEdgeTop) + YGNodeLayoutGetPadding(ref, YGEdgeTop);
}

inline void setContent(YGNodeRef ref, int32_t content) {
  setTag(ref, {content, tagOf(ref).number});
  YGNodeSetMeasureFunc(ref, content < 0 ? nullptr : measure);
  YGNodeSetBaselineFunc(ref, content < 0 ? nullptr : baseline);
}

inline void rebindContent(YGNodeRef ref, int32_t content) {
  const bool hadContent = YGNodeHasMeasureFunc(ref);
  // Yoga lets only a node with a measure function be marked dirty.
  if (hadContent) YGNodeMarkDirty(ref);
  if (hadContent || content >= 0) setContent(ref, content);
  if (!hadContent && content >= 0) YGNodeMarkDirty(ref);
}

}  // namespace layoutbench::yoga
