// Times the `yoga` engine's trees in a plain C++ loop, which side-by-side.sh compares with the harness's time.
//
// It is a plugin only so that it gets the same scene and the same allocator. No call to the harness lies on
// its clock: the measurer's answers are recorded once and then replayed, which makes text all but free.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <deque>

#include "forest.hpp"
#include "tree.hpp"

namespace layoutbench::yoga {
namespace {

constexpr std::chrono::milliseconds duration{300};

struct Recording {
  const LBMeasurer* source;
  std::vector<LBSize> answers;
  size_t next = 0;

  static LBSize record(void* state, int32_t content, float width) {
    Recording& self = *static_cast<Recording*>(state);
    return self.answers.emplace_back(self.source->measure(self.source->state, content, width));
  }

  static LBSize replay(void* state, int32_t, float) {
    Recording& self = *static_cast<Recording*>(state);
    return self.answers[self.next++];
  }

  static float baseline(void* state, int32_t content) {
    const LBMeasurer* source = static_cast<Recording*>(state)->source;
    return source->baseline(source->state, content);
  }
};

struct Loop {
  const LBScene* scene;
  uint32_t firstCell, cellCount;
  Recording recording;
  std::vector<LBFrame> frames;

  /// What the harness calls `total`: build, lay out, read and tear down. Returns the number of frames.
  size_t pass(const LBMeasurer& measurer, const LBViewport& viewport) {
    Tree::Shared shared(&measurer);
    std::deque<Tree> trees;
    for (uint32_t slot = 0; slot < cellCount; ++slot) trees.emplace_back(shared, Cell(scene, firstCell + slot));
    for (Tree& tree : trees) tree.layout(viewport);
    LBFrame* next = frames.data();
    for (const Tree& tree : trees) next = tree.write(next);
    return size_t(next - frames.data());
  }

  double medianNanoseconds(const LBViewport& viewport) {
    using Clock = std::chrono::steady_clock;
    LBMeasurer measurer{sizeof(LBMeasurer), &recording, Recording::record, nullptr, Recording::baseline};
    frames.resize(scene->nodes.count);
    frames.resize(pass(measurer, viewport));
    measurer.measure = Recording::replay;
    std::vector<double> samples;
    for (const Clock::time_point end = Clock::now() + duration; Clock::now() < end;) {
      recording.next = 0;
      const Clock::time_point start = Clock::now();
      pass(measurer, viewport);
      samples.push_back(std::chrono::duration<double, std::nano>(Clock::now() - start).count());
    }
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
  }
};

}  // namespace
}  // namespace layoutbench::yoga

/// For `layoutbench frames` only, which lays all cells out once. The time goes to the file $LOOP_OUTPUT.
const LBPlugin* layoutbench_plugin(void) {
  using layoutbench::yoga::Loop;
  LBEngine engine{};
  engine.size = sizeof(LBEngine);
  engine.name = "yoga-loop";
  engine.features = "kind.flex";
  engine.create = [](const LBEngine*, const LBScene* scene, uint32_t first, uint32_t count,
                     const LBMeasurer* measurer) -> void* { return new Loop{scene, first, count, {measurer, {}}, {}}; };
  engine.layout = [](void* loop, uint32_t, uint32_t, const LBViewport* viewport) {
    const char* path = std::getenv("LOOP_OUTPUT");
    FILE* output = path ? std::fopen(path, "w") : nullptr;
    if (!output) std::abort();
    std::fprintf(output, "%.0f\n", static_cast<Loop*>(loop)->medianNanoseconds(*viewport));
    std::fclose(output);
  };
  engine.apply = [](void*, const LBEdit*) { std::abort(); };
  engine.write_frames = [](void* loop, uint32_t, uint32_t, LBFrame* frames) {
    std::ranges::copy(static_cast<Loop*>(loop)->frames, frames);
  };
  engine.destroy = [](void* loop) { delete static_cast<Loop*>(loop); };
  return layoutbench::pluginOf(engine);
}
