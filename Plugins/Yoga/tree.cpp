#include "tree.hpp"

#include <cmath>
#include <utility>

#include "flex_style.hpp"

namespace layoutbench::yoga {
namespace {

constexpr Cell::Child root{0, 0, 0};

/// The three errata of Yoga 3.2 are off, which is closest to CSS. Later ones stay on, so that a newer Yoga
/// keeps the algorithm of 3.2.
constexpr YGErrata errata =
    YGErrata(YGErrataAll & ~int(YGErrataStretchFlexBasis | YGErrataAbsolutePositionWithoutInsetsExcludesPadding |
                                YGErrataAbsolutePercentAgainstInnerSize));

const LBMeasurer& measurerOf(YGNodeConstRef ref) {
  return *static_cast<const LBMeasurer*>(YGConfigGetContext(YGNodeGetConfig(const_cast<YGNodeRef>(ref))));
}

int32_t contentOf(YGNodeConstRef ref) { return int32_t(reinterpret_cast<intptr_t>(YGNodeGetContext(ref))); }

YGSize measure(YGNodeConstRef ref, float width, YGMeasureMode mode, float, YGMeasureMode) {
  const LBMeasurer& measurer = measurerOf(ref);
  const LBSize size =
      measurer.measure(measurer.state, contentOf(ref), mode == YGMeasureModeUndefined ? INFINITY : width);
  return {size.width, size.height};
}

float baseline(YGNodeConstRef ref, float, float height) {
  const LBMeasurer& measurer = measurerOf(ref);
  const float first = measurer.baseline(measurer.state, contentOf(ref));
  if (std::isnan(first)) return height;
  return first + YGNodeLayoutGetBorder(ref, YGEdgeTop) + YGNodeLayoutGetPadding(ref, YGEdgeTop);
}

void setContent(YGNodeRef ref, int32_t content) {
  YGNodeSetContext(ref, reinterpret_cast<void*>(intptr_t(content)));
  YGNodeSetMeasureFunc(ref, content < 0 ? nullptr : measure);
  YGNodeSetBaselineFunc(ref, content < 0 ? nullptr : baseline);
}

}  // namespace

Tree::Shared::Shared(const LBMeasurer* measurer) : config(YGConfigNew()) {
  YGConfigSetPointScaleFactor(config, 0);
  YGConfigSetErrata(config, errata);
  // Without this, a percentage basis keeps the value of its first layout.
  YGConfigSetExperimentalFeatureEnabled(config, YGExperimentalFeatureWebFlexBasis, true);
  YGConfigSetContext(config, const_cast<LBMeasurer*>(measurer));
  blankNode = YGNodeNewWithConfig(config);
}

Tree::Shared::~Shared() {
  YGNodeFree(blankNode);
  YGConfigFree(config);
}

// ---- Building ----

Tree::Tree(Shared& shared, Cell cell) : shared_(shared), cell_(cell), nodes_(cell.size()) { build(root); }

Tree::~Tree() { release(0, uint32_t(nodes_.size())); }

void Tree::style(YGNodeRef ref, Cell::Child child) const {
  styleFlex(ref, cell_.style(child.position), cell_.style(child.parent));
}

YGNodeRef Tree::build(Cell::Child child) {
  const YGNodeRef ref = YGNodeNewWithConfig(shared_.config);
  nodes_[child.position] = ref;
  style(ref, child);
  if (cell_[child.position].content >= 0) setContent(ref, cell_[child.position].content);
  for (Cell::Child next : cell_.children(child.position)) YGNodeInsertChild(ref, build(next), next.index);
  return ref;
}

/// Whole subtrees go at once, so their nodes need not be disconnected from each other first.
void Tree::release(uint32_t first, uint32_t count) {
  for (uint32_t position = first; position < first + count; ++position) YGNodeFinalize(nodes_[position]);
}

// ---- Laying out ----

void Tree::layout(const LBViewport& viewport) {
  const YGNodeRef ref = nodes_[0];
  const LBStyle& style = cell_.style(0);
  // Under a maximum, Yoga would fit a root to its content instead of to the viewport.
  if (hugs(style.width) && !hugs(style.max_width)) YGNodeStyleSetWidth(ref, viewport.width);
  if (hugs(style.height) && !hugs(style.max_height)) YGNodeStyleSetHeight(ref, viewport.height);
  const float width = style.width.unit == LB_UNIT_CONTENT ? YGUndefined : viewport.width;
  YGNodeCalculateLayout(ref, width, viewport.height, cell_.isRightToLeft() ? YGDirectionRTL : YGDirectionLTR);
}

LBFrame* Tree::write(LBFrame* frames) const {
  LBFrame* next = frames;
  for (const YGNodeRef ref : nodes_) {
    *next++ = {YGNodeLayoutGetLeft(ref), YGNodeLayoutGetTop(ref), YGNodeLayoutGetWidth(ref),
               YGNodeLayoutGetHeight(ref)};
  }
  frames->x = frames->y = 0;
  return next;
}

// ---- Editing ----

void Tree::apply(const LBEdit& edit, Cell result) {
  const Cell old = std::exchange(cell_, result);
  switch (edit.change) {
    case LB_CHANGE_UPDATE: return update(cell_.locate(edit), old);
    case LB_CHANGE_INSERT: return insert(cell_.locate(edit));
    case LB_CHANGE_REMOVE: return remove(old.locate(edit), old);
    case LB_CHANGE_REBIND: return rebind(old);
    default:
      release(0, old.size());
      nodes_.resize(cell_.size());
      build(root);
  }
}

void Tree::update(Cell::Child node, Cell old) {
  const uint32_t position = node.position;
  restyle(node);
  rebindContent(position);
  // What a child's `align-self: start` means to Yoga depends on its parent's `flex-wrap`.
  if (cell_.style(position).flex_wrap == old.style(position).flex_wrap) return;
  for (Cell::Child child : cell_.children(position)) restyle(child);
}

void Tree::insert(Cell::Child child) {
  const uint32_t position = child.position;
  nodes_.insert(nodes_.begin() + position, cell_[position].subtree_size, nullptr);
  YGNodeInsertChild(nodes_[child.parent], build(child), child.index);
}

void Tree::remove(Cell::Child child, Cell old) {
  const uint32_t position = child.position;
  const uint32_t count = old[position].subtree_size;
  YGNodeRemoveChild(nodes_[child.parent], nodes_[position]);
  release(position, count);
  nodes_.erase(nodes_.begin() + position, nodes_.begin() + position + count);
}

void Tree::rebind(Cell old) {
  for (uint32_t position = 0; position < nodes_.size(); ++position) {
    if (cell_[position].child_count > 0) continue;
    if (!haveSameProperties(cell_.style(position), old.style(position))) restyle(cell_.locate(position));
    rebindContent(position);
  }
}

void Tree::restyle(Cell::Child child) {
  const YGNodeRef ref = nodes_[child.position];
  YGNodeReset(shared_.blankNode);
  style(shared_.blankNode, child);
  // Yoga's comparison of styles overlooks `box-sizing`.
  YGNodeStyleSetBoxSizing(ref, YGNodeStyleGetBoxSizing(shared_.blankNode));
  YGNodeCopyStyle(ref, shared_.blankNode);
}

void Tree::rebindContent(uint32_t position) {
  const YGNodeRef ref = nodes_[position];
  const int32_t content = cell_[position].content;
  const bool hadContent = YGNodeHasMeasureFunc(ref);
  // Yoga lets only a node with a measure function be marked dirty.
  if (hadContent) YGNodeMarkDirty(ref);
  if (hadContent || content >= 0) setContent(ref, content);
  if (!hadContent && content >= 0) YGNodeMarkDirty(ref);
}

}  // namespace layoutbench::yoga
