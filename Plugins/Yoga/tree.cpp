#include "tree.hpp"

#include <cmath>
#include <utility>

#include "flex_style.hpp"
#include "layer_style.hpp"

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

/// The children of these kinds are styled by their index, and by their parent's spacing or padding.
bool placesByIndex(const LBNode& node) { return node.kind == LB_KIND_GRID || node.kind == LB_KIND_OVERLAY; }

}  // namespace

Tree::Shared::Shared(const LBMeasurer* measurer) : config(YGConfigNew()) {
  YGConfigSetPointScaleFactor(config, 0);
  YGConfigSetErrata(config, errata);
  // Without this, a percentage basis keeps the value of its first layout.
  YGConfigSetExperimentalFeatureEnabled(config, YGExperimentalFeatureWebFlexBasis, true);
  YGConfigSetContext(config, const_cast<LBMeasurer*>(measurer));
  blankNode = YGNodeNewWithConfig(config);
  blankHolder = YGNodeNewWithConfig(config);
}

Tree::Shared::~Shared() {
  YGNodeFree(blankNode);
  YGNodeFree(blankHolder);
  YGConfigFree(config);
}

// ---- Building ----

Tree::Tree(Shared& shared, Cell cell) : shared_(shared), cell_(cell), items_(cell.size()) { build(root); }

Tree::~Tree() { release(0, uint32_t(items_.size())); }

bool Tree::isHeld(Cell::Child child) const {
  const LBNode& parent = cell_[child.parent];
  return child.index > 0 && parent.kind == LB_KIND_OVERLAY && needsHolder(cell_[child.position], parent);
}

void Tree::style(Item item, Cell::Child child) const {
  const LBNode& node = cell_[child.position];
  const LBNode& parent = cell_[child.parent];
  if (node.kind == LB_KIND_FLEX) {
    return styleFlex(item.node, cell_.style(child.position), cell_.style(child.parent));
  }
  styleContainer(item.node, node);
  if (item.holder) {
    styleHeldLayer(item.holder, item.node, node, parent);
  } else if (parent.kind == LB_KIND_OVERLAY && child.index > 0) {
    styleLayer(item.node, node, parent);
  } else if (child.position > 0) {
    styleChild(item.node, node, parent, child.index);
  }
}

YGNodeRef Tree::build(Cell::Child child) {
  const Item item{YGNodeNewWithConfig(shared_.config),
                  isHeld(child) ? YGNodeNewWithConfig(shared_.config) : nullptr};
  items_[child.position] = item;
  style(item, child);
  if (cell_[child.position].content >= 0) setContent(item.node, cell_[child.position].content);
  for (Cell::Child next : cell_.children(child.position)) YGNodeInsertChild(item.node, build(next), next.index);
  if (item.holder) YGNodeInsertChild(item.holder, item.node, 0);
  return item.outermost();
}

/// Whole subtrees go at once, so their nodes need not be disconnected from each other first.
void Tree::release(uint32_t first, uint32_t count) {
  for (uint32_t position = first; position < first + count; ++position) {
    YGNodeFinalize(items_[position].node);
    if (items_[position].holder) YGNodeFinalize(items_[position].holder);
  }
}

// ---- Laying out ----

void Tree::layout(const LBViewport& viewport) {
  const LBNode& node = cell_[0];
  const YGNodeRef ref = items_[0].node;
  float width = viewport.width;
  float height = viewport.height;
  if (node.kind == LB_KIND_FLEX) {
    // Under a maximum, Yoga would fit a root to its content instead of to the viewport.
    const LBStyle& style = cell_.style(0);
    if (hugs(style.width) && !hugs(style.max_width)) YGNodeStyleSetWidth(ref, width);
    if (hugs(style.height) && !hugs(style.max_height)) YGNodeStyleSetHeight(ref, height);
    if (style.width.unit == LB_UNIT_CONTENT) width = YGUndefined;
  } else if (std::isnan(height)) {
    // Yoga leaves the size of a root to its caller, and ignores its aspect ratio.
    if (node.height.unit == LB_UNIT_POINTS) height = node.height.value;
    if (node.aspect > 0) height = width / node.aspect;
  }
  YGNodeCalculateLayout(ref, width, height, cell_.isRightToLeft() ? YGDirectionRTL : YGDirectionLTR);
}

LBFrame* Tree::write(LBFrame* frames) const {
  LBFrame* next = frames;
  for (const Item& item : items_) {
    *next = {YGNodeLayoutGetLeft(item.node), YGNodeLayoutGetTop(item.node), YGNodeLayoutGetWidth(item.node),
             YGNodeLayoutGetHeight(item.node)};
    if (item.holder) {
      next->x += YGNodeLayoutGetLeft(item.holder);
      next->y += YGNodeLayoutGetTop(item.holder);
    }
    ++next;
  }
  frames->x = frames->y = 0;
  return next;
}

// ---- Editing ----

void Tree::apply(const LBEdit& edit, Cell result) {
  const Cell old = std::exchange(cell_, result);
  switch (edit.change) {
    case LB_CHANGE_UPDATE: return update(edit.node, old);
    case LB_CHANGE_INSERT: return insert(edit.node);
    case LB_CHANGE_REMOVE: return remove(edit.node, old);
    case LB_CHANGE_REBIND: return rebind(old);
    default:
      release(0, old.size());
      items_.resize(cell_.size());
      build(root);
  }
}

void Tree::update(uint32_t position, Cell old) {
  restyle(cell_.locate(position));
  rebindContent(position);
  const LBNode& node = cell_[position];
  const bool affectsChildren = node.kind == LB_KIND_FLEX
                                   ? cell_.style(position).flex_wrap != old.style(position).flex_wrap
                                   : node.kind != old[position].kind || placesByIndex(node);
  if (affectsChildren) restyleChildren(position);
}

void Tree::insert(uint32_t position) {
  const Cell::Child child = cell_.locate(position);
  items_.insert(items_.begin() + position, cell_[position].subtree_size, Item{});
  YGNodeInsertChild(items_[child.parent].node, build(child), child.index);
  if (placesByIndex(cell_[child.parent])) restyleChildren(child.parent);
}

void Tree::remove(uint32_t position, Cell old) {
  const uint32_t parent = old.locate(position).parent;
  const uint32_t count = old[position].subtree_size;
  YGNodeRemoveChild(items_[parent].node, items_[position].outermost());
  release(position, count);
  items_.erase(items_.begin() + position, items_.begin() + position + count);
  if (placesByIndex(cell_[parent])) restyleChildren(parent);
}

void Tree::rebind(Cell old) {
  for (uint32_t position = 0; position < items_.size(); ++position) {
    const LBNode& node = cell_[position];
    if (node.child_count > 0) continue;
    const bool isUnchanged = node.kind == LB_KIND_FLEX
                                 ? haveSameProperties(cell_.style(position), old.style(position))
                                 : node.kind <= LB_KIND_TEXT && haveSameKeys(node, old[position]);
    if (!isUnchanged) restyle(cell_.locate(position));
    rebindContent(position);
  }
}

void Tree::restyle(Cell::Child child) {
  setHolder(child, isHeld(child));
  const Item item = items_[child.position];
  YGNodeReset(shared_.blankNode);
  if (item.holder) YGNodeReset(shared_.blankHolder);
  style({shared_.blankNode, item.holder ? shared_.blankHolder : nullptr}, child);
  // Yoga's comparison of styles overlooks `box-sizing`.
  YGNodeStyleSetBoxSizing(item.node, YGNodeStyleGetBoxSizing(shared_.blankNode));
  YGNodeCopyStyle(item.node, shared_.blankNode);
  if (item.holder) YGNodeCopyStyle(item.holder, shared_.blankHolder);
}

void Tree::restyleChildren(uint32_t parent) {
  for (Cell::Child child : cell_.children(parent)) restyle(child);
}

void Tree::setHolder(Cell::Child child, bool isWanted) {
  Item& item = items_[child.position];
  if (isWanted == (item.holder != nullptr)) return;
  const YGNodeRef parent = items_[child.parent].node;
  YGNodeRemoveChild(parent, item.outermost());
  if (isWanted) {
    item.holder = YGNodeNewWithConfig(shared_.config);
    YGNodeInsertChild(item.holder, item.node, 0);
  } else {
    YGNodeFree(std::exchange(item.holder, nullptr));
  }
  YGNodeInsertChild(parent, item.outermost(), child.index);
}

void Tree::rebindContent(uint32_t position) {
  const YGNodeRef ref = items_[position].node;
  const int32_t content = cell_[position].content;
  const bool hadContent = YGNodeHasMeasureFunc(ref);
  // Yoga lets only a node with a measure function be marked dirty.
  if (hadContent) YGNodeMarkDirty(ref);
  if (hadContent || content >= 0) setContent(ref, content);
  if (!hadContent && content >= 0) YGNodeMarkDirty(ref);
}

}  // namespace layoutbench::yoga
