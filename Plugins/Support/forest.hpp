// Turns a class that lays out one cell into the functions of an LBEngine.
#pragma once

#include <deque>

#include "cell.hpp"

namespace layoutbench {

/// A context: one `Tree` for each slot, and one `Tree::Shared` for them all.
template <class Tree>
class Forest {
 public:
  /// Fills in the size and the functions of an engine's description.
  static LBEngine engine(LBEngine engine) {
    engine.size = sizeof(LBEngine);
    engine.create = create;
    engine.layout = layout;
    engine.apply = apply;
    engine.write_frames = writeFrames;
    engine.destroy = [](void* context) noexcept { delete static_cast<Forest*>(context); };
    if constexpr (requires { &Tree::beginReplay; }) {
      engine.begin_replay = [](void* context, uint32_t count) noexcept { traced(context).beginReplay(count); };
      engine.apply_changes = [](void* context, const LBArray* changes) noexcept {
        for (size_t index = 0; index < changes->count; ++index) traced(context).apply(*lb_node_change(changes, index));
      };
      engine.write_changed_frames = [](void* context, LBNodeFrame* frames) noexcept {
        return uint32_t(traced(context).writeChanged(frames) - frames);
      };
    }
    return engine;
  }

 private:
  static Tree& traced(void* context) { return static_cast<Forest*>(context)->trees_.front(); }

  Forest(const LBScene* scene, const LBMeasurer* measurer) : scene_(scene), shared_(measurer) {}

  static void* create(const LBEngine*, const LBScene* scene, uint32_t first, uint32_t count,
                      const LBMeasurer* measurer) noexcept {
    Forest* forest = new Forest(scene, measurer);
    for (uint32_t cell = first; cell < first + count; ++cell) {
      forest->trees_.emplace_back(forest->shared_, Cell(scene, cell));
    }
    return forest;
  }

  static void layout(void* context, uint32_t first, uint32_t count, const LBViewport* viewport) noexcept {
    Forest& forest = *static_cast<Forest*>(context);
    for (uint32_t slot = first; slot < first + count; ++slot) forest.trees_[slot].layout(*viewport);
  }

  static void apply(void* context, const LBEdit* edit) noexcept {
    Forest& forest = *static_cast<Forest*>(context);
    forest.trees_[edit->slot].apply(*edit, Cell(forest.scene_, edit->cell));
  }

  static void writeFrames(void* context, uint32_t first, uint32_t count, LBFrame* frames) noexcept {
    Forest& forest = *static_cast<Forest*>(context);
    for (uint32_t slot = first; slot < first + count; ++slot) frames = forest.trees_[slot].write(frames);
  }

  const LBScene* scene_;
  typename Tree::Shared shared_;
  /// A deque, because trees own their library's objects and cannot move.
  std::deque<Tree> trees_;
};

/// The plugin that supplies this one engine.
inline const LBPlugin* pluginOf(const LBEngine& description) {
  static const LBEngine engine = description;
  static const LBEngine* const engines[] = {&engine};
  static const LBPlugin plugin = {sizeof(LBPlugin), LB_INTERFACE_VERSION, engines, 1, nullptr, 0};
  return &plugin;
}

}  // namespace layoutbench
