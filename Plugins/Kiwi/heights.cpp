// The constraints on heights: each node's own height flows up, and `fill` heights down.
#include <optional>

#include "axis.hpp"

namespace layoutbench::cassowary {
namespace {

class Heights {
 public:
  Heights(Axis& axis, const Cell& cell, const Axis& widths, const Breaks& breaks)
      : axis_(axis), cell_(cell), widths_(widths), breaks_(breaks), own_(cell.size()), lines_(cell.size()) {}

  void sizeChildren(uint32_t parent) {
    const LBNode& node = cell_[parent];
    const bool hasLines = node.kind == LB_KIND_FLOW || node.kind == LB_KIND_GRID;
    for (Cell::Child child : cell_.children(parent)) {
      if (hasLines || !fillsHeight(cell_[child.position])) {
        axis_.spans[child.position].size = ownHeight(child.position);
      } else if (node.kind != LB_KIND_COLUMN) {
        axis_.setSize(cell_, child.position, axis_.inner(cell_, parent));
      }
    }
    if (node.kind == LB_KIND_COLUMN) axis_.share(cell_, parent);
    if (hasLines) placeLines(parent);
    for (Cell::Child child : cell_.children(parent)) sizeChildren(child.position);
  }

  /// The height where `fill` counts as `hug`.
  Value ownHeight(uint32_t position) {
    std::optional<Value>& known = own_[position];
    if (!known) known = axis_.floored(cell_, position, natural, wantedHeight(position));
    return *known;
  }

 private:
  Value input(uint32_t position) { return axis_.spans[position].input = axis_.system.input(key(position, measured)); }

  Linear wantedHeight(uint32_t position) {
    const LBNode& node = cell_[position];
    if (node.aspect > 0) {
      const Value width = widths_.spans[position].size;
      return (width.isConstant() ? width : input(position)) * (1.0 / node.aspect);
    }
    if (node.height.unit == LB_UNIT_POINTS) return node.height.value;
    return contentHeight(position) + axis_.padding(node);
  }

  Linear contentHeight(uint32_t position) {
    const LBNode& node = cell_[position];
    if (node.content >= 0) return input(position);
    if (node.child_count == 0) return 0;
    if (node.kind == LB_KIND_OVERLAY) return ownHeight(position + 1);
    if (node.kind == LB_KIND_ROW) {
      std::vector<Linear> heights;
      for (Cell::Child child : cell_.children(position)) heights.push_back(ownHeight(child.position));
      return axis_.system.maximum(key(position, content), std::move(heights));
    }
    if (node.kind != LB_KIND_COLUMN) return placeLines(position);
    Linear sum = gaps(node, node.child_count);
    for (Cell::Child child : cell_.children(position)) {
      const LBNode& next = cell_[child.position];
      sum.add(fillsHeight(next) ? Linear(axis_.padding(next)) : ownHeight(child.position));
    }
    return sum;
  }

  /// Returns the height of all the lines.
  const Linear& placeLines(uint32_t parent) {
    if (lines_[parent]) return *lines_[parent];
    const LBNode& node = cell_[parent];
    const double spacing = node.kind == LB_KIND_FLOW ? node.line_spacing : node.spacing;
    Value top{Value::none, axis_.lead(node)};
    uint32_t first = parent + 1;
    std::vector<Linear> heights{0};
    const auto bottom = [&] { return top + axis_.system.maximum(key(first, line), std::move(heights)); };
    for (Cell::Child child : cell_.children(parent)) {
      if (child.index > 0 && breaks_[child.position]) {
        top = axis_.system.equal(key(child.position, placed), bottom() + spacing);
        first = child.position;
        heights = {};
      }
      axis_.spans[child.position].position = top;
      heights.push_back(ownHeight(child.position));
    }
    return lines_[parent].emplace(bottom() - axis_.lead(node));
  }

  Axis& axis_;
  const Cell& cell_;
  const Axis& widths_;
  const Breaks& breaks_;
  std::vector<std::optional<Value>> own_;
  std::vector<std::optional<Linear>> lines_;
};

}  // namespace

void describeHeights(Axis& axis, const Cell& cell, const Axis& widths, const Breaks& breaks, bool hasGivenHeight) {
  Heights heights(axis, cell, widths, breaks);
  axis.viewport = hasGivenHeight ? axis.system.input(key(0, given)) : Value{};
  axis.setSize(cell, 0, hasGivenHeight ? axis.viewport : heights.ownHeight(0));
  heights.sizeChildren(0);
}

}  // namespace layoutbench::cassowary
