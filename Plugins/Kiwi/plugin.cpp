// The engine `kiwi`. build-peers.sh defines PEER_VERSION and PEER_ORIGIN.
#include <cmath>
#include <utility>

#include "axis.hpp"
#include "forest.hpp"

namespace layoutbench::cassowary {
namespace {

constexpr double fitTolerance = 0.01;

/// One cell. A layout solves the widths, measures and breaks lines at those widths, and solves the heights.
class Tree {
 public:
  using Shared = const LBMeasurer*;

  Tree(const LBMeasurer* measurer, Cell cell)
      : measurer_(*measurer), cell_(cell), texts_(cell.size()), breaks_(cell.size()) {}

  void layout(const LBViewport& viewport) {
    // New widths wait for their positions until the lines are known, which saves replacing those at once.
    if (isEdited_) describeHorizontal(hasBrokenLines_);
    solveWidths(viewport.width);
    const bool haveLinesChanged = breakLines();
    if (!hasBrokenLines_) {
      horizontal_.system.extend();
      describePositions(horizontal_, cell_, breaks_);
    } else if (haveLinesChanged) {
      describeHorizontal(true);
    }
    horizontal_.system.solve();

    const bool hasHeight = !std::isnan(viewport.height);
    if (isEdited_ || haveLinesChanged || hasHeight == vertical_.viewport.isConstant()) {
      vertical_.begin(cell_);
      describeHeights(vertical_, cell_, horizontal_, breaks_, hasHeight);
      describePositions(vertical_, cell_, breaks_);
    }
    solveHeights(viewport.height);
    isEdited_ = false;
    hasBrokenLines_ = true;
  }

  /// New content needs only new suggestions. Anything else is described again, which replaces the
  /// constraints that differ.
  void apply(const LBEdit& edit, Cell result) {
    const Cell old = std::exchange(cell_, result);
    if (edit.change == LB_CHANGE_UPDATE) return update(edit.node, old);
    if (edit.change == LB_CHANGE_REBIND) {
      for (uint32_t position = 0; position < cell_.size(); ++position) {
        if (cell_[position].child_count == 0) update(position, old);
      }
      return;
    }
    isEdited_ = true;
    if (edit.change == LB_CHANGE_INSERT) {
      texts_.insert(texts_.begin() + edit.node, cell_[edit.node].subtree_size, Text{});
    } else if (edit.change == LB_CHANGE_REMOVE) {
      texts_.erase(texts_.begin() + edit.node, texts_.begin() + edit.node + old[edit.node].subtree_size);
    } else {
      texts_.assign(cell_.size(), Text{});
    }
    breaks_.resize(cell_.size());
  }

  LBFrame* write(LBFrame* frames) const {
    for (uint32_t position = 0; position < cell_.size(); ++position) {
      const Axis::Span& across = horizontal_.spans[position];
      const Axis::Span& down = vertical_.spans[position];
      *frames++ = {float(horizontal_.system[across.position]), float(vertical_.system[down.position]),
                   float(horizontal_.system[across.size]), float(vertical_.system[down.size])};
    }
    return frames;
  }

 private:
  /// What the measurer has said about a node's content; NAN where it has not been asked.
  struct Text {
    LBSize natural{NAN, NAN}, wrapped{NAN, NAN};
  };

  void update(uint32_t position, const Cell& old) {
    const LBNode& node = cell_[position];
    texts_[position] = Text{};
    const bool isTied = node.tie >= 0 || old[position].tie >= 0;
    isEdited_ = isEdited_ || node.kind > LB_KIND_TEXT || isTied || !haveSameKeys(node, old[position]);
  }

  void describeHorizontal(bool withPositions) {
    horizontal_.begin(cell_);
    describeWidths(horizontal_, cell_);
    if (withPositions) describePositions(horizontal_, cell_, breaks_);
  }

  double width(uint32_t position) const { return horizontal_.system[horizontal_.spans[position].size]; }

  void solveWidths(float viewport) {
    horizontal_.system.suggest(horizontal_.viewport, viewport);
    for (uint32_t position = 0; position < cell_.size(); ++position) {
      const Value input = horizontal_.spans[position].input;
      if (input.isConstant()) continue;
      LBSize& size = texts_[position].natural;
      if (std::isnan(size.width)) size = measurer_.measure(measurer_.state, cell_[position].content, INFINITY);
      horizontal_.system.suggest(input, size.width);
    }
    horizontal_.system.solve();
  }

  /// Returns whether any line starts elsewhere than before.
  bool breakLines() {
    bool hasChanged = false;
    for (uint32_t parent = 0; parent < cell_.size(); ++parent) {
      const LBNode& node = cell_[parent];
      if (node.kind != LB_KIND_FLOW && node.kind != LB_KIND_GRID) continue;
      const double room = width(parent) - horizontal_.padding(node) + fitTolerance;
      double used = 0;
      for (Cell::Child child : cell_.children(parent)) {
        const bool overflows = used + width(child.position) > room;
        const bool starts = child.index > 0 && (node.kind == LB_KIND_GRID ? child.index % node.columns == 0 : overflows);
        used = (starts ? 0 : used) + width(child.position) + node.spacing;
        hasChanged = hasChanged || starts != breaks_[child.position];
        breaks_[child.position] = starts;
      }
    }
    return hasChanged;
  }

  float textHeight(uint32_t position) {
    Text& text = texts_[position];
    const float room = float(width(position));
    if (room + fitTolerance >= text.natural.width) return text.natural.height;
    if (room != text.wrapped.width) {
      text.wrapped = {room, measurer_.measure(measurer_.state, cell_[position].content, room).height};
    }
    return text.wrapped.height;
  }

  void solveHeights(float viewport) {
    if (!std::isnan(viewport)) vertical_.system.suggest(vertical_.viewport, viewport);
    for (uint32_t position = 0; position < cell_.size(); ++position) {
      const Value input = vertical_.spans[position].input;
      if (input.isConstant()) continue;
      vertical_.system.suggest(input, cell_[position].aspect > 0 ? width(position) : textHeight(position));
    }
    vertical_.system.solve();
  }

  const LBMeasurer& measurer_;
  Cell cell_;
  Axis horizontal_{true}, vertical_{false};
  std::vector<Text> texts_;
  Breaks breaks_;
  bool isEdited_ = true, hasBrokenLines_ = false;
};

}  // namespace
}  // namespace layoutbench::cassowary

const LBPlugin* layoutbench_plugin(void) {
  LBEngine engine{};
  engine.name = "kiwi";
  engine.features = LB_FEATURES_CORE LB_FEATURES_EDITS "key.tie";
  engine.summary = "Auto Layout's algorithm: Kiwi, a Cassowary constraint solver";
  engine.version = PEER_VERSION;
  engine.origin = PEER_ORIGIN;
  engine.note =
      "Wrapping is done outside the solver. Constraints are added in the first layout, once text sizes and "
      "lines are known, so compare total rather than build or layout.";
  return layoutbench::pluginOf(layoutbench::Forest<layoutbench::cassowary::Tree>::engine(engine));
}
