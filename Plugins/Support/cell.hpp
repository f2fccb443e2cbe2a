// A cell of a scene as the adapters see it.
#pragma once

#include <cstdint>

#include "layoutbench_plugin.h"

namespace layoutbench {

/// Nodes are named by their position in pre-order, where the root is 0.
class Cell {
 public:
  /// A node among its siblings.
  struct Child {
    uint32_t parent, position, index;
  };

  /// Both the children of a node and the iterator over them.
  class Children {
   public:
    struct End {};

    Children(const Cell& cell, uint32_t parent)
        : cell_(cell), next_{parent, parent + 1, 0}, count_(cell[parent].child_count) {}

    Children begin() const { return *this; }
    End end() const { return {}; }
    bool operator!=(End) const { return next_.index < count_; }
    Child operator*() const { return next_; }
    void operator++() {
      next_.position += cell_[next_.position].subtree_size;
      next_.index += 1;
    }

   private:
    const Cell& cell_;
    Child next_;
    uint32_t count_;
  };

  Cell(const LBScene* scene, uint32_t index) : scene_(scene), first_(lb_cell(scene, index)->first_node) {}

  /// The subtree at one of the scene's nodes, as a cell of its own.
  Cell subtree(uint32_t source) const {
    Cell subtree = *this;
    subtree.first_ = source;
    return subtree;
  }

  const LBNode& operator[](uint32_t position) const { return *lb_node(scene_, first_ + position); }
  uint32_t size() const { return (*this)[0].subtree_size; }
  bool isRightToLeft() const { return scene_->direction == LB_DIRECTION_RTL; }
  Children children(uint32_t position) const { return {*this, position}; }

  /// Only a `flex` node has a style.
  const LBStyle& style(uint32_t position) const { return *lb_style(scene_, (*this)[position].style); }

  /// Only a node whose `tie` is not -1 has a tie, and a target.
  const LBTie& tie(uint32_t position) const { return *lb_tie(scene_, (*this)[position].tie); }
  uint32_t target(uint32_t position) const { return tie(position).target - first_; }

  /// Finds the parent of a node. The root is given as its own first child.
  Child locate(uint32_t position) const {
    Child found{0, 0, 0};
    while (found.position != position) {
      for (Child child : children(found.position)) {
        if (child.position > position) break;
        found = child;
      }
    }
    return found;
  }

  /// The node that an edit names. `gate --base` can load a plugin into a host whose edits do not say where that is.
  Child locate(const LBEdit& edit) const {
    return edit.size >= sizeof(LBEdit) ? Child{edit.parent, edit.node, edit.index} : locate(edit.node);
  }

 private:
  const LBScene* scene_;
  uint32_t first_;
};

inline float horizontal(const LBInsets& insets) { return insets.leading + insets.trailing; }
inline float vertical(const LBInsets& insets) { return insets.top + insets.bottom; }
inline bool fills(LBLength length) { return length.unit == LB_UNIT_FILL; }
inline bool hugs(LBLength length) { return length.unit == LB_UNIT_AUTO; }
inline bool fillsHeight(const LBNode& node) { return fills(node.height) && node.aspect == 0; }
inline bool operator==(LBLength a, LBLength b) { return a.unit == b.unit && a.value == b.value; }

/// Whether two `box` or `text` nodes differ in nothing but their content.
inline bool haveSameKeys(const LBNode& a, const LBNode& b) {
  return a.width == b.width && a.height == b.height && a.aspect == b.aspect && a.weight == b.weight &&
         a.x == b.x && a.y == b.y;
}

}  // namespace layoutbench
