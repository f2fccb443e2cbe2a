// One flexbox cell as a tree of Yoga nodes, which lasts through layouts and edits.
#pragma once

#include <yoga/Yoga.h>

#include <vector>

#include "cell.hpp"

namespace layoutbench::yoga {

class Tree {
 public:
  /// What the trees of one thread have in common.
  struct Shared {
    explicit Shared(const LBMeasurer* measurer);
    Shared(const Shared&) = delete;
    ~Shared();

    YGConfigRef config;
    /// An edit styles this node afresh and copies from it, so that Yoga dirties only what really changed.
    YGNodeRef blankNode;
  };

  Tree(Shared& shared, Cell cell);
  Tree(const Tree&) = delete;
  ~Tree();

  void layout(const LBViewport& viewport);
  void apply(const LBEdit& edit, Cell result);
  LBFrame* write(LBFrame* frames) const;

 private:
  void style(YGNodeRef ref, Cell::Child child) const;
  YGNodeRef build(Cell::Child child);
  void restyle(Cell::Child child);
  void rebindContent(uint32_t position);
  void update(Cell::Child node, Cell old);
  void insert(Cell::Child child);
  void remove(Cell::Child child, Cell old);
  void rebind(Cell old);
  void release(uint32_t first, uint32_t count);

  Shared& shared_;
  Cell cell_;
  /// In pre-order.
  std::vector<YGNodeRef> nodes_;
};

}  // namespace layoutbench::yoga
