// The core kinds as Yoga styles. Every function expects a node that still has Yoga's defaults.
#pragma once

#include <yoga/Yoga.h>

#include "cell.hpp"

namespace layoutbench::yoga {

inline void setPadding(YGNodeRef ref, const LBInsets& padding) {
  if (padding.top == padding.bottom && padding.top == padding.leading && padding.top == padding.trailing) {
    if (padding.top != 0) YGNodeStyleSetPadding(ref, YGEdgeAll, padding.top);
    return;
  }
  if (padding.top != 0) YGNodeStyleSetPadding(ref, YGEdgeTop, padding.top);
  if (padding.leading != 0) YGNodeStyleSetPadding(ref, YGEdgeStart, padding.leading);
  if (padding.bottom != 0) YGNodeStyleSetPadding(ref, YGEdgeBottom, padding.bottom);
  if (padding.trailing != 0) YGNodeStyleSetPadding(ref, YGEdgeEnd, padding.trailing);
}

/// What a node says about its children.
///
/// With `overflow: scroll` Yoga measures children without a limit along the axis, and caps the node itself
/// at the available size. That is what `hug` means, and such measurements stay cached across resizes.
inline void styleContainer(YGNodeRef ref, const LBNode& node) {
  constexpr YGAlign aligns[] = {YGAlignFlexStart, YGAlignCenter, YGAlignFlexEnd};
  constexpr YGJustify justifies[] = {YGJustifyFlexStart, YGJustifyCenter, YGJustifyFlexEnd,
                                     YGJustifySpaceBetween};
  LBInsets padding = node.padding;
  switch (node.kind) {
    case LB_KIND_ROW:
      YGNodeStyleSetFlexDirection(ref, YGFlexDirectionRow);
      [[fallthrough]];
    case LB_KIND_COLUMN:
      YGNodeStyleSetOverflow(ref, YGOverflowScroll);
      YGNodeStyleSetAlignItems(ref, aligns[node.align]);
      if (node.justify != LB_JUSTIFY_START) YGNodeStyleSetJustifyContent(ref, justifies[node.justify]);
      if (node.spacing != 0) YGNodeStyleSetGap(ref, YGGutterAll, node.spacing);
      break;
    case LB_KIND_FLOW:
    case LB_KIND_GRID:
      YGNodeStyleSetFlexDirection(ref, YGFlexDirectionRow);
      YGNodeStyleSetFlexWrap(ref, YGWrapWrap);
      YGNodeStyleSetAlignItems(ref, YGAlignFlexStart);
      YGNodeStyleSetGap(ref, YGGutterRow, node.kind == LB_KIND_FLOW ? node.line_spacing : node.spacing);
      if (node.kind == LB_KIND_FLOW) YGNodeStyleSetGap(ref, YGGutterColumn, node.spacing);
      if (node.kind == LB_KIND_GRID) padding.trailing += node.spacing * float(node.columns - 1);
      break;
    case LB_KIND_OVERLAY:
      // Centres the layers that have no vertical inset. An automatic margin keeps the first child on top.
      YGNodeStyleSetJustifyContent(ref, YGJustifyCenter);
      YGNodeStyleSetAlignItems(ref, YGAlignFlexStart);
      YGNodeStyleSetOverflow(ref, YGOverflowScroll);
      break;
    default:
      return;
  }
  setPadding(ref, padding);
}

inline void setWidth(YGNodeRef ref, LBLength width) {
  if (width.unit == LB_UNIT_POINTS) YGNodeStyleSetWidth(ref, width.value);
  if (width.unit == LB_UNIT_FRACTION) YGNodeStyleSetWidthPercent(ref, width.value * 100);
}

inline void setHeight(YGNodeRef ref, const LBNode& node) {
  if (node.aspect > 0) {
    YGNodeStyleSetAspectRatio(ref, node.aspect);
  } else if (node.height.unit == LB_UNIT_POINTS) {
    YGNodeStyleSetHeight(ref, node.height.value);
  }
}

/// Percentages cannot subtract the spacing, so the grid sets it aside as padding, and each child is shifted
/// over its part of it. That needs no node for each row.
inline void styleGridChild(YGNodeRef ref, const LBNode& grid, uint32_t index) {
  // Just under a whole share, or rounding could push the last column onto the next line.
  YGNodeStyleSetWidthPercent(ref, 99.9999f / float(grid.columns));
  const float shift = grid.spacing * float(index % grid.columns);
  if (shift != 0) YGNodeStyleSetPosition(ref, YGEdgeStart, shift);
}

/// What a node that is not a layer says about itself.
inline void styleChild(YGNodeRef ref, const LBNode& node, const LBNode& parent, uint32_t index) {
  setHeight(ref, node);
  if (parent.kind == LB_KIND_GRID) return styleGridChild(ref, parent, index);
  setWidth(ref, node.width);
  switch (parent.kind) {
    case LB_KIND_ROW:
      if (fills(node.width)) {
        YGNodeStyleSetWidth(ref, 0);
        YGNodeStyleSetFlexGrow(ref, float(node.weight));
      }
      if (fillsHeight(node)) YGNodeStyleSetAlignSelf(ref, YGAlignStretch);
      break;
    case LB_KIND_COLUMN:
      if (fills(node.width)) YGNodeStyleSetAlignSelf(ref, YGAlignStretch);
      if (fillsHeight(node)) {
        YGNodeStyleSetHeight(ref, 0);
        YGNodeStyleSetFlexGrow(ref, float(node.weight));
      }
      break;
    case LB_KIND_FLOW:
      if (fills(node.width)) YGNodeStyleSetWidthPercent(ref, 100);
      break;
    case LB_KIND_OVERLAY:
      if (fills(node.width)) YGNodeStyleSetAlignSelf(ref, YGAlignStretch);
      YGNodeStyleSetMarginAuto(ref, YGEdgeBottom);
      if (fillsHeight(node)) {
        YGNodeStyleSetFlexGrow(ref, 1);
        YGNodeStyleSetFlexShrink(ref, 1);
      }
      break;
  }
}

}  // namespace layoutbench::yoga
