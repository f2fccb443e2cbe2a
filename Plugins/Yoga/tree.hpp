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

  void beginReplay(uint32_t nodeCount);
  void apply(const LBNodeChange& change);
  LBNodeFrame* writeChanged(LBNodeFrame* frames);

 private:
  YGNodeRef build(Cell cell, uint32_t position, const LBStyle& parent, YGNodeRef* refs);
  YGNodeRef build(Cell::Child child);
  void restyle(YGNodeRef ref, const LBStyle& style, const LBStyle& parent);
  void restyle(Cell::Child child);
  void update(Cell::Child node, Cell old);
  void insert(Cell::Child child);
  void remove(Cell::Child child, Cell old);
  void rebind(Cell old);
  void release(uint32_t first, uint32_t count);

  void giveNumbers(Cell subtree, uint32_t first);
  void setStyle(uint32_t number, const LBStyle& style);
  void attach(YGNodeRef ref, const LBNodeChange& change);
  void release(YGNodeRef ref);

  Shared& shared_;
  Cell cell_;
  const LBStyle* rootStyle_;
  /// In pre-order. In a replay they are by number, and null where there is no such node.
  std::vector<YGNodeRef> nodes_;
  /// In a replay, the style of each of them.
  std::vector<const LBStyle*> styles_;
};

}  // namespace layoutbench::yoga
