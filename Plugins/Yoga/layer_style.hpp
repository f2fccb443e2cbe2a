// The layers of an overlay as absolute nodes. Every function expects nodes that still have Yoga's defaults.
#pragma once

#include "core_style.hpp"

namespace layoutbench::yoga {

/// Yoga places an absolute node at either edge or in the centre, and sizes it against its parent's padding
/// box. Any other layer needs one more node around it.
inline bool needsHolder(const LBNode& layer, const LBNode& overlay) {
  const auto isPlain = [](float share) { return share == 0 || share == 0.5f || share == 1; };
  if (!fillsHeight(layer) && !isPlain(layer.y)) return true;
  if (fills(layer.width)) return false;
  if (layer.width.unit == LB_UNIT_FRACTION && horizontal(overlay.padding) != 0) return true;
  return !isPlain(layer.x) || (layer.x == 0.5f && overlay.padding.leading != overlay.padding.trailing);
}

/// Margins stand for the overlay's padding, because Yoga takes them off the room that it offers.
inline void makeAbsolute(YGNodeRef ref, const LBInsets& margin) {
  YGNodeStyleSetPositionType(ref, YGPositionTypeAbsolute);
  if (margin.leading != 0) YGNodeStyleSetMargin(ref, YGEdgeStart, margin.leading);
  if (margin.trailing != 0) YGNodeStyleSetMargin(ref, YGEdgeEnd, margin.trailing);
}

inline void styleLayer(YGNodeRef ref, const LBNode& layer, const LBNode& overlay) {
  makeAbsolute(ref, overlay.padding);
  setWidth(ref, layer.width);
  setHeight(ref, layer);
  if (fills(layer.width) || layer.x == 0) YGNodeStyleSetPosition(ref, YGEdgeStart, 0);
  if (fills(layer.width) || layer.x == 1) YGNodeStyleSetPosition(ref, YGEdgeEnd, 0);
  if (layer.x == 0.5f) YGNodeStyleSetAlignSelf(ref, YGAlignCenter);
  if (fillsHeight(layer) || layer.y == 0) YGNodeStyleSetPosition(ref, YGEdgeTop, overlay.padding.top);
  if (fillsHeight(layer) || layer.y == 1) YGNodeStyleSetPosition(ref, YGEdgeBottom, overlay.padding.bottom);
}

/// CSS's `left: x%; translate: -x%`: the holder starts at the layer's share of the overlay and is as large as
/// the layer, which moves back by the same share of it.
inline void styleHeldLayer(YGNodeRef holder, YGNodeRef ref, const LBNode& layer, const LBNode& overlay) {
  const LBInsets& padding = overlay.padding;
  const float x = fills(layer.width) ? 0 : layer.x;
  const float y = fillsHeight(layer) ? 0 : layer.y;
  // A percentage of the padding box is too large by that share of the padding.
  const float excess = layer.width.unit == LB_UNIT_FRACTION ? layer.width.value * horizontal(padding) : 0;
  const float leading = padding.leading - x * (horizontal(padding) - excess);

  makeAbsolute(holder, {0, leading, 0, horizontal(padding) - leading});
  YGNodeStyleSetMargin(holder, YGEdgeTop, padding.top - y * vertical(padding));
  YGNodeStyleSetPositionPercent(holder, YGEdgeStart, x * 100);
  YGNodeStyleSetPositionPercent(holder, YGEdgeTop, y * 100);
  YGNodeStyleSetPositionPercent(ref, YGEdgeStart, -x * 100);
  YGNodeStyleSetPositionPercent(ref, YGEdgeTop, -y * 100);

  setWidth(layer.width.unit == LB_UNIT_FRACTION ? holder : ref, layer.width);
  setHeight(ref, layer);
  if (excess != 0) YGNodeStyleSetMargin(ref, YGEdgeEnd, excess);
  if (fills(layer.width)) YGNodeStyleSetPosition(holder, YGEdgeEnd, 0);
  if (fillsHeight(layer)) {
    YGNodeStyleSetPosition(holder, YGEdgeBottom, padding.bottom);
    YGNodeStyleSetFlexGrow(ref, 1);
    YGNodeStyleSetFlexShrink(ref, 1);
  }
}

}  // namespace layoutbench::yoga
