// One direction of a cell. No constraint joins the two, and two small solvers are faster than a large one.
#pragma once

#include "cell.hpp"
#include "system.hpp"

namespace layoutbench::cassowary {

/// What a variable means to its node.
enum Role : uint32_t {
  given,     ///< the viewport's size
  measured,  ///< a text's size, or the width under an aspect ratio
  content,   ///< the size of the largest child
  natural,   ///< the size that the node has on its own
  capped,    ///< that size, within the parent
  sized,     ///< the final size
  spare,     ///< the room left for `fill` children
  slack,     ///< the room left between the children
  line,      ///< the height of the line that this node starts
  placed,    ///< the position
  roleCount
};

inline System::Key key(uint32_t position, Role role) { return position * roleCount + role; }

inline double gaps(const LBNode& node, uint32_t count) { return count > 0 ? double(node.spacing) * (count - 1) : 0; }

struct Axis {
  struct Span {
    Value position, size;
    /// A constant unless the node needs a `measured` input.
    Value input;
    /// The width of a grid's columns.
    Value column;
  };

  explicit Axis(bool isHorizontal) : isHorizontal(isHorizontal) {}

  void begin(const Cell& cell) {
    system.begin(size_t(cell.size()) * roleCount);
    spans.assign(cell.size(), Span{});
  }

  double lead(const LBNode& node) const { return isHorizontal ? node.padding.leading : node.padding.top; }
  double padding(const LBNode& node) const {
    return lead(node) + (isHorizontal ? node.padding.trailing : node.padding.bottom);
  }
  bool isFilledBy(const LBNode& node) const { return isHorizontal ? fills(node.width) : fillsHeight(node); }
  bool runsAlong(const LBNode& node) const { return node.kind == (isHorizontal ? LB_KIND_ROW : LB_KIND_COLUMN); }
  Linear inner(const Cell& cell, uint32_t position) const { return spans[position].size - padding(cell[position]); }

  /// A node is never smaller than its padding.
  Value floored(const Cell& cell, uint32_t position, Role role, Linear size) {
    return system.maximum(key(position, role), {std::move(size), padding(cell[position])});
  }

  void setSize(const Cell& cell, uint32_t position, Linear size) {
    spans[position].size = floored(cell, position, sized, std::move(size));
  }

  /// Sizes the `fill` children of a stack, once the others have their size.
  void share(const Cell& cell, uint32_t stack) {
    Linear room = inner(cell, stack) - gaps(cell[stack], cell[stack].child_count);
    double weights = 0;
    for (Cell::Child child : cell.children(stack)) {
      const LBNode& node = cell[child.position];
      room.add(isFilledBy(node) ? Linear(padding(node)) : spans[child.position].size, -1);
      if (isFilledBy(node)) weights += node.weight;
    }
    if (weights == 0) return;
    const Value shared = system.maximum(key(stack, spare), {std::move(room), 0});
    for (Cell::Child child : cell.children(stack)) {
      const LBNode& node = cell[child.position];
      if (isFilledBy(node)) setSize(cell, child.position, shared * (node.weight / weights) + padding(node));
    }
  }

  const bool isHorizontal;
  System system;
  /// In pre-order.
  std::vector<Span> spans;
  Value viewport;
};

/// For each child of a `flow` or a `grid`, whether it starts a line.
using Breaks = std::vector<bool>;

void describeWidths(Axis& axis, const Cell& cell);
/// Also places the children of `flow` and `grid` nodes, on which their heights depend.
void describeHeights(Axis& axis, const Cell& cell, const Axis& widths, const Breaks& breaks, bool hasGivenHeight);
void describePositions(Axis& axis, const Cell& cell, const Breaks& breaks);

}  // namespace layoutbench::cassowary
