// The constraints on widths: natural widths flow up, and final ones down.
#include <optional>

#include "axis.hpp"

namespace layoutbench::cassowary {
namespace {

class Widths {
 public:
  Widths(Axis& axis, const Cell& cell) : axis_(axis), cell_(cell), naturals_(cell.size()) {}

  /// `isRoomy` says that the node is at least as wide as its natural width, so its children need no cap.
  void sizeChildren(uint32_t parent, bool isRoomy) {
    const LBNode& node = cell_[parent];
    if (node.child_count == 0) return;
    const Linear inner = node.kind == LB_KIND_GRID ? columnWidth(parent) : axis_.inner(cell_, parent);
    const auto isUncapped = [&](Cell::Child child) {
      if (node.kind == LB_KIND_GRID || !hugs(cell_[child.position].width)) return false;
      return node.kind == LB_KIND_ROW || (isRoomy && (node.kind != LB_KIND_OVERLAY || child.index == 0));
    };
    for (Cell::Child child : cell_.children(parent)) {
      if (node.kind == LB_KIND_ROW && fills(cell_[child.position].width)) continue;
      axis_.setSize(cell_, child.position,
                    node.kind == LB_KIND_GRID ? inner : wantedWidth(child.position, inner, isUncapped(child)));
    }
    if (node.kind == LB_KIND_ROW) axis_.share(cell_, parent);
    for (Cell::Child child : cell_.children(parent)) sizeChildren(child.position, isUncapped(child));
  }

 private:
  Linear columnWidth(uint32_t grid) {
    const LBNode& node = cell_[grid];
    const Linear room = axis_.inner(cell_, grid) - gaps(node, node.columns);
    return axis_.spans[grid].column = axis_.system.maximum(key(grid, spare), {room * (1.0 / node.columns), 0});
  }

  Linear wantedWidth(uint32_t position, const Linear& inner, bool isUncapped) {
    const LBLength width = cell_[position].width;
    switch (width.unit) {
      case LB_UNIT_POINTS: return width.value;
      case LB_UNIT_FRACTION: return inner * width.value;
      case LB_UNIT_FILL: return inner;
    }
    if (isUncapped) return naturalWidth(position);
    return axis_.system.minimum(key(position, capped), inner, naturalWidth(position));
  }

  const Linear& naturalWidth(uint32_t position) {
    std::optional<Linear>& known = naturals_[position];
    if (known) return *known;
    const LBNode& node = cell_[position];
    const double padding = axis_.padding(node);
    return known.emplace(node.width.unit == LB_UNIT_POINTS ? std::max<double>(node.width.value, padding)
                                                           : contentWidth(position) + padding);
  }

  Linear contentWidth(uint32_t position) {
    const LBNode& node = cell_[position];
    if (node.content >= 0) return axis_.spans[position].input = axis_.system.input(key(position, measured));
    if (node.kind == LB_KIND_GRID) return gaps(node, node.columns);
    if (node.child_count == 0) return 0;
    if (node.kind == LB_KIND_OVERLAY) return naturalWidth(position + 1);
    if (node.kind == LB_KIND_COLUMN) {
      std::vector<Linear> widths;
      for (Cell::Child child : cell_.children(position)) widths.push_back(naturalWidth(child.position));
      return axis_.system.maximum(key(position, content), std::move(widths));
    }
    Linear sum = gaps(node, node.child_count);
    for (Cell::Child child : cell_.children(position)) {
      const LBNode& next = cell_[child.position];
      sum.add(node.kind == LB_KIND_ROW && fills(next.width) ? axis_.padding(next) : naturalWidth(child.position));
    }
    return sum;
  }

  Axis& axis_;
  const Cell& cell_;
  std::vector<std::optional<Linear>> naturals_;
};

}  // namespace

void describeWidths(Axis& axis, const Cell& cell) {
  axis.viewport = axis.system.input(key(0, given));
  axis.setSize(cell, 0, axis.viewport);
  Widths(axis, cell).sizeChildren(0, false);
}

}  // namespace layoutbench::cassowary
