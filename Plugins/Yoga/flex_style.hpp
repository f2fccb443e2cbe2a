// CSS properties as Yoga styles. Every function expects a node that still has Yoga's defaults.
#pragma once

#include <yoga/Yoga.h>

#include <cstring>

#include "cell.hpp"

namespace layoutbench::yoga {

/// Calls the setter for the length's unit, if it has one.
template <auto setPoints, auto setPercent, class... Target>
void setLength(LBLength length, Target... target) {
  if (length.unit == LB_UNIT_POINTS) setPoints(target..., length.value);
  if (length.unit == LB_UNIT_FRACTION) setPercent(target..., length.value * 100);
}

template <class Body>
void forEachSide(const LBSides& sides, Body body) {
  body(YGEdgeTop, sides.top);
  body(YGEdgeRight, sides.right);
  body(YGEdgeBottom, sides.bottom);
  body(YGEdgeLeft, sides.left);
}

inline void setSizes(YGNodeRef ref, const LBStyle& style) {
  setLength<YGNodeStyleSetFlexBasis, YGNodeStyleSetFlexBasisPercent>(style.flex_basis, ref);
  setLength<YGNodeStyleSetWidth, YGNodeStyleSetWidthPercent>(style.width, ref);
  setLength<YGNodeStyleSetHeight, YGNodeStyleSetHeightPercent>(style.height, ref);
  setLength<YGNodeStyleSetMinWidth, YGNodeStyleSetMinWidthPercent>(style.min_width, ref);
  setLength<YGNodeStyleSetMinHeight, YGNodeStyleSetMinHeightPercent>(style.min_height, ref);
  setLength<YGNodeStyleSetMaxWidth, YGNodeStyleSetMaxWidthPercent>(style.max_width, ref);
  setLength<YGNodeStyleSetMaxHeight, YGNodeStyleSetMaxHeightPercent>(style.max_height, ref);
  if (style.aspect_ratio > 0) YGNodeStyleSetAspectRatio(ref, style.aspect_ratio);
  if (style.box_sizing == LB_BOX_SIZING_CONTENT) YGNodeStyleSetBoxSizing(ref, YGBoxSizingContentBox);
}

inline void setSpacing(YGNodeRef ref, const LBStyle& style) {
  const auto setGap = [ref](YGGutter gutter, LBLength gap) {
    if (gap.value != 0) setLength<YGNodeStyleSetGap, YGNodeStyleSetGapPercent>(gap, ref, gutter);
  };
  setGap(YGGutterRow, style.row_gap);
  setGap(YGGutterColumn, style.column_gap);
  forEachSide(style.inset, [ref](YGEdge edge, LBLength inset) {
    setLength<YGNodeStyleSetPosition, YGNodeStyleSetPositionPercent>(inset, ref, edge);
  });
  forEachSide(style.margin, [ref](YGEdge edge, LBLength margin) {
    if (margin.unit == LB_UNIT_AUTO) YGNodeStyleSetMarginAuto(ref, edge);
    if (margin.value != 0) setLength<YGNodeStyleSetMargin, YGNodeStyleSetMarginPercent>(margin, ref, edge);
  });
  forEachSide(style.padding, [ref](YGEdge edge, LBLength padding) {
    if (padding.value != 0) setLength<YGNodeStyleSetPadding, YGNodeStyleSetPaddingPercent>(padding, ref, edge);
  });
  forEachSide(style.border, [ref](YGEdge edge, LBLength border) {
    if (border.value != 0) YGNodeStyleSetBorder(ref, edge, border.value);
  });
}

/// Yoga has no `start` and `end`: they are `flex-start` and `flex-end`, swapped on a reversed axis.
inline YGAlign itemAlignment(uint8_t value, bool isReversed, YGAlign automatic) {
  const YGAlign start = isReversed ? YGAlignFlexEnd : YGAlignFlexStart;
  const YGAlign end = isReversed ? YGAlignFlexStart : YGAlignFlexEnd;
  const YGAlign table[] = {automatic, YGAlignStretch, YGAlignFlexStart, YGAlignFlexEnd,
                           start,     end,            YGAlignCenter,    YGAlignBaseline};
  return table[value];
}

inline YGAlign lineAlignment(uint8_t value, bool isReversed) {
  switch (value) {
    case LB_CONTENT_FLEX_START: return YGAlignFlexStart;
    case LB_CONTENT_FLEX_END: return YGAlignFlexEnd;
    case LB_CONTENT_START: return isReversed ? YGAlignFlexEnd : YGAlignFlexStart;
    case LB_CONTENT_END: return isReversed ? YGAlignFlexStart : YGAlignFlexEnd;
    case LB_CONTENT_CENTER: return YGAlignCenter;
    case LB_CONTENT_SPACE_BETWEEN: return YGAlignSpaceBetween;
    case LB_CONTENT_SPACE_AROUND: return YGAlignSpaceAround;
    case LB_CONTENT_SPACE_EVENLY: return YGAlignSpaceEvenly;
    default: return YGAlignStretch;
  }
}

inline YGJustify justification(uint8_t value, bool isReversed) {
  switch (lineAlignment(value, isReversed)) {
    case YGAlignFlexEnd: return YGJustifyFlexEnd;
    case YGAlignCenter: return YGJustifyCenter;
    case YGAlignSpaceBetween: return YGJustifySpaceBetween;
    case YGAlignSpaceAround: return YGJustifySpaceAround;
    case YGAlignSpaceEvenly: return YGJustifySpaceEvenly;
    default: return YGJustifyFlexStart;
  }
}

inline void setFlow(YGNodeRef ref, const LBStyle& style) {
  constexpr YGFlexDirection directions[] = {YGFlexDirectionRow, YGFlexDirectionRowReverse,
                                            YGFlexDirectionColumn, YGFlexDirectionColumnReverse};
  constexpr YGWrap wraps[] = {YGWrapNoWrap, YGWrapWrap, YGWrapWrapReverse};
  const bool isReversed =
      style.flex_direction == LB_FLEX_ROW_REVERSE || style.flex_direction == LB_FLEX_COLUMN_REVERSE;
  const bool wrapsInReverse = style.flex_wrap == LB_WRAP_REVERSE;
  YGNodeStyleSetFlexDirection(ref, directions[style.flex_direction]);
  YGNodeStyleSetJustifyContent(ref, justification(style.justify_content, isReversed));
  YGNodeStyleSetAlignItems(ref, itemAlignment(style.align_items, wrapsInReverse, YGAlignStretch));
  if (style.flex_wrap == LB_WRAP_NONE) return;
  YGNodeStyleSetFlexWrap(ref, wraps[style.flex_wrap]);
  YGNodeStyleSetAlignContent(ref, lineAlignment(style.align_content, wrapsInReverse));
}

inline void styleFlex(YGNodeRef ref, const LBStyle& style, const LBStyle& parent) {
  if (style.display == LB_DISPLAY_NONE) YGNodeStyleSetDisplay(ref, YGDisplayNone);
  if (style.display == LB_DISPLAY_CONTENTS) YGNodeStyleSetDisplay(ref, YGDisplayContents);
  if (style.position == LB_POSITION_STATIC) YGNodeStyleSetPositionType(ref, YGPositionTypeStatic);
  if (style.direction == LB_DIRECTION_LTR) YGNodeStyleSetDirection(ref, YGDirectionLTR);
  if (style.direction == LB_DIRECTION_RTL) YGNodeStyleSetDirection(ref, YGDirectionRTL);
  if (style.position == LB_POSITION_ABSOLUTE) YGNodeStyleSetPositionType(ref, YGPositionTypeAbsolute);
  if (style.overflow == LB_OVERFLOW_HIDDEN) YGNodeStyleSetOverflow(ref, YGOverflowHidden);
  if (style.overflow == LB_OVERFLOW_SCROLL) YGNodeStyleSetOverflow(ref, YGOverflowScroll);
  if (style.flex_grow != 0) YGNodeStyleSetFlexGrow(ref, style.flex_grow);
  if (style.flex_shrink != 0) YGNodeStyleSetFlexShrink(ref, style.flex_shrink);
  if (style.align_self != LB_ITEMS_AUTO) {
    const bool isReversed = parent.flex_wrap == LB_WRAP_REVERSE;
    YGNodeStyleSetAlignSelf(ref, itemAlignment(style.align_self, isReversed, YGAlignAuto));
  }
  setFlow(ref, style);
  setSizes(ref, style);
  setSpacing(ref, style);
}

/// What a child's `align-self: start` means to Yoga depends on its parent's `flex-wrap`.
inline bool styleChildrenAlike(const LBStyle& a, const LBStyle& b) {
  return (a.flex_wrap == LB_WRAP_REVERSE) == (b.flex_wrap == LB_WRAP_REVERSE);
}

inline bool haveSameProperties(const LBStyle& a, const LBStyle& b) {
  // Compared in two parts, to skip the padding between the keywords and the numbers. The fields after `border`
  // belong to features that Yoga does not name, so they always have their defaults.
  constexpr size_t keywords = offsetof(LBStyle, align_self) + 1;
  constexpr size_t numbers = offsetof(LBStyle, border) + sizeof(LBSides) - offsetof(LBStyle, flex_grow);
  return std::memcmp(&a, &b, keywords) == 0 && std::memcmp(&a.flex_grow, &b.flex_grow, numbers) == 0;
}

}  // namespace layoutbench::yoga
