// The constraints on positions along one axis, once its sizes are described.
#include "axis.hpp"

namespace layoutbench::cassowary {
namespace {

class Positions {
 public:
  Positions(Axis& axis, const Cell& cell, const Breaks& breaks)
      : axis_(axis), cell_(cell), breaks_(breaks), isMirrored_(axis.isHorizontal && cell.isRightToLeft()),
        parents_(cell.size()), awaitsTie_(cell.size()) {}

  void describe() {
    for (uint32_t parent = 0; parent < cell_.size(); ++parent) {
      for (Cell::Child child : cell_.children(parent)) parents_[child.position] = parent;
      if (cell_[parent].child_count > 0) placeChildren(parent);
    }
    for (uint32_t position = 0; position < cell_.size(); ++position) {
      if (awaitsTie_[position]) tie(position);
    }
  }

 private:
  Value size(uint32_t position) const { return axis_.spans[position].size; }

  /// Turns a distance from the parent's leading edge into one from its left edge, or back.
  Linear mirrored(uint32_t position, Linear distance) const {
    return isMirrored_ ? size(parents_[position]) - distance - size(position) : distance;
  }

  void place(uint32_t position, Linear leading) {
    axis_.spans[position].position = axis_.system.equal(key(position, placed), mirrored(position, std::move(leading)));
  }

  Linear leading(uint32_t position) const { return mirrored(position, axis_.spans[position].position); }

  void align(Cell::Child child, double share) {
    const Linear room = axis_.inner(cell_, child.parent) - size(child.position);
    place(child.position, room * share + axis_.lead(cell_[child.parent]));
  }

  void placeChildren(uint32_t parent) {
    const LBNode& node = cell_[parent];
    if (axis_.runsAlong(node)) return placeStack(parent);
    if (node.kind == LB_KIND_FLOW || node.kind == LB_KIND_GRID) {
      if (axis_.isHorizontal) placeLines(parent);
      return;
    }
    for (Cell::Child child : cell_.children(parent)) {
      const LBNode& own = cell_[child.position];
      if (node.kind != LB_KIND_OVERLAY) {
        const bool staysOnTop = !axis_.isHorizontal && fillsHeight(own);
        align(child, staysOnTop ? 0 : node.align / 2.0);
      } else if (own.tie >= 0) {
        awaitsTie_[child.position] = true;
      } else {
        align(child, child.index == 0 ? 0 : axis_.isHorizontal ? own.x : own.y);
      }
    }
  }

  void placeStack(uint32_t parent) {
    const LBNode& node = cell_[parent];
    Linear cursor = axis_.lead(node);
    Linear gap = node.spacing;
    if (node.justify != LB_JUSTIFY_START) {
      Linear room = axis_.inner(cell_, parent) - gaps(node, node.child_count);
      for (Cell::Child child : cell_.children(parent)) room.add(size(child.position), -1);
      if (node.justify != LB_JUSTIFY_BETWEEN) {
        cursor.add(room, node.justify / 2.0);
      } else if (node.child_count > 1) {
        gap.add(axis_.system.maximum(key(parent, slack), {room * (1.0 / (node.child_count - 1)), 0}));
      }
    }
    for (Cell::Child child : cell_.children(parent)) {
      place(child.position, std::move(cursor));
      cursor = leading(child.position) + size(child.position) + gap;
    }
  }

  void placeLines(uint32_t parent) {
    const LBNode& node = cell_[parent];
    Linear cursor;
    for (Cell::Child child : cell_.children(parent)) {
      place(child.position, child.index == 0 || breaks_[child.position] ? axis_.lead(node) : cursor);
      const Value step = node.kind == LB_KIND_GRID ? axis_.spans[parent].column : size(child.position);
      cursor = leading(child.position) + step + node.spacing;
    }
  }

  /// The distance from the root's leading edge.
  Linear offsetInCell(uint32_t position) {
    Linear sum;
    for (; position > 0; position = parents_[position]) {
      if (awaitsTie_[position]) tie(position);
      sum.add(leading(position));
    }
    return sum;
  }

  void tie(uint32_t layer) {
    awaitsTie_[layer] = false;
    const uint32_t target = cell_.target(layer);
    Linear distance = offsetInCell(target);
    distance.add(offsetInCell(parents_[layer]), -1);
    distance.add(size(target), axis_.isHorizontal ? cell_.tie(layer).x : cell_.tie(layer).y);
    distance.add(size(layer), axis_.isHorizontal ? -cell_[layer].x : -cell_[layer].y);
    place(layer, std::move(distance));
  }

  Axis& axis_;
  const Cell& cell_;
  const Breaks& breaks_;
  const bool isMirrored_;
  std::vector<uint32_t> parents_;
  std::vector<bool> awaitsTie_;
};

}  // namespace

void describePositions(Axis& axis, const Cell& cell, const Breaks& breaks) { Positions(axis, cell, breaks).describe(); }

}  // namespace layoutbench::cassowary
