#include "tree.hpp"

#include <utility>

#include "flex_style.hpp"
#include "node.hpp"

namespace layoutbench::yoga {
namespace {

constexpr Cell::Child root{0, 0, 0};

/// The three errata of Yoga 3.2 are off, which is closest to CSS. Later ones stay on, so that a newer Yoga
/// keeps the algorithm of 3.2.
constexpr YGErrata errata =
    YGErrata(YGErrataAll & ~int(YGErrataStretchFlexBasis | YGErrataAbsolutePositionWithoutInsetsExcludesPadding |
                                YGErrataAbsolutePercentAgainstInnerSize));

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

Tree::Tree(Shared& shared, Cell cell) : shared_(shared), cell_(cell), rootStyle_(&cell.style(0)), nodes_(cell.size()) {
  build(root);
}

Tree::~Tree() { release(0, uint32_t(nodes_.size())); }

/// `refs` takes each new node at its position in `cell`.
YGNodeRef Tree::build(Cell cell, uint32_t position, const LBStyle& parent, YGNodeRef* refs) {
  const YGNodeRef ref = refs[position] = YGNodeNewWithConfig(shared_.config);
  const LBStyle& style = cell.style(position);
  styleFlex(ref, style, parent);
  if (cell[position].content >= 0) setContent(ref, cell[position].content);
  for (Cell::Child next : cell.children(position)) {
    YGNodeInsertChild(ref, build(cell, next.position, style, refs), next.index);
  }
  return ref;
}

YGNodeRef Tree::build(Cell::Child child) {
  return build(cell_, child.position, cell_.style(child.parent), nodes_.data());
}

/// Whole subtrees go at once, so their nodes need not be disconnected from each other first.
void Tree::release(uint32_t first, uint32_t count) {
  for (uint32_t position = first; position < first + count; ++position) {
    if (nodes_[position] != nullptr) YGNodeFinalize(nodes_[position]);
  }
}

// ---- Laying out ----

void Tree::layout(const LBViewport& viewport) {
  const YGNodeRef ref = nodes_[0];
  const LBStyle& style = *rootStyle_;
  // Under a maximum, Yoga would fit a root to its content instead of to the viewport.
  if (hugs(style.width) && !hugs(style.max_width)) YGNodeStyleSetWidth(ref, viewport.width);
  if (hugs(style.height) && !hugs(style.max_height)) YGNodeStyleSetHeight(ref, viewport.height);
  const float width = style.width.unit == LB_UNIT_CONTENT ? YGUndefined : viewport.width;
  YGNodeCalculateLayout(ref, width, viewport.height, cell_.isRightToLeft() ? YGDirectionRTL : YGDirectionLTR);
}

LBFrame* Tree::write(LBFrame* frames) const {
  LBFrame* next = frames;
  for (const YGNodeRef ref : nodes_) *next++ = frameOf(ref);
  frames->x = frames->y = 0;
  return next;
}

// ---- Editing ----

void Tree::apply(const LBEdit& edit, Cell result) {
  const Cell old = std::exchange(cell_, result);
  rootStyle_ = &cell_.style(0);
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
  rebindContent(nodes_[position], cell_[position].content);
  if (styleChildrenAlike(cell_.style(position), old.style(position))) return;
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
    rebindContent(nodes_[position], cell_[position].content);
  }
}

void Tree::restyle(Cell::Child child) {
  restyle(nodes_[child.position], cell_.style(child.position), cell_.style(child.parent));
}

void Tree::restyle(YGNodeRef ref, const LBStyle& style, const LBStyle& parent) {
  YGNodeReset(shared_.blankNode);
  styleFlex(shared_.blankNode, style, parent);
  // Yoga's comparison of styles overlooks `box-sizing`.
  YGNodeStyleSetBoxSizing(ref, YGNodeStyleGetBoxSizing(shared_.blankNode));
  YGNodeCopyStyle(ref, shared_.blankNode);
}

}  // namespace layoutbench::yoga
