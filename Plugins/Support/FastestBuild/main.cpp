// Times several builds of one flexbox plugin, and prints the path of the fastest.
//
// Usage: fastest-build PLUGIN.so...
//
// build-peers.sh uses it to choose among compilers before layoutbench itself is built. The builds take turns on a
// small feed, so that a slow moment of the machine hits them all alike. Each one's time goes to standard error.
#include <dlfcn.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <vector>

#include "layoutbench_plugin.h"

namespace {

constexpr uint32_t cellCount = 20;
constexpr int rounds = 300;

/// Posts, each with rows of an icon and a text, and with chips that wrap.
class Feed {
 public:
  Feed() {
    for (uint32_t cell = 0; cell < cellCount; ++cell) {
      const uint32_t root = open(LB_FLEX_COLUMN);
      for (uint32_t line = 0; line < 3; ++line) {
        const uint32_t row = open(LB_FLEX_ROW);
        leaf(row, -1).width = {40, LB_UNIT_POINTS};
        leaf(row, int32_t(cell + line)).flex_grow = 1;
        close(row, root);
      }
      const uint32_t chips = open(LB_FLEX_ROW);
      styles_[chips].flex_wrap = LB_WRAP;
      for (int32_t chip = 0; chip < 8; ++chip) leaf(chips, chip % 3);
      close(chips, root);
      nodes_[root].subtree_size = uint32_t(nodes_.size()) - root;
      cells_.push_back({root, nodes_[root].subtree_size});
    }
  }

  LBScene scene() const {
    LBScene scene{};
    scene.size = sizeof(LBScene);
    scene.cells = array(cells_);
    scene.nodes = array(nodes_);
    scene.styles = array(styles_);
    return scene;
  }

 private:
  template <class Item>
  static LBArray array(const std::vector<Item>& items) {
    return {items.data(), items.size(), sizeof(Item)};
  }

  uint32_t open(uint8_t direction) {
    constexpr LBLength zero{0, LB_UNIT_POINTS}, four{4, LB_UNIT_POINTS};
    LBStyle& style = styles_.emplace_back();
    style.direction = LB_DIRECTION_INHERIT;
    style.flex_direction = direction;
    style.flex_shrink = 1;
    style.margin = {zero, zero, zero, zero};
    style.padding = {four, four, four, four};
    LBNode& node = nodes_.emplace_back();
    node.kind = LB_KIND_FLEX;
    node.content = node.tie = -1;
    node.style = int32_t(styles_.size() - 1);
    return uint32_t(nodes_.size() - 1);
  }

  void close(uint32_t node, uint32_t parent) {
    nodes_[node].subtree_size = uint32_t(nodes_.size()) - node;
    nodes_[parent].child_count += 1;
  }

  LBStyle& leaf(uint32_t parent, int32_t content) {
    const uint32_t node = open(LB_FLEX_ROW);
    nodes_[node].content = content;
    close(node, parent);
    return styles_[node];
  }

  std::vector<LBCell> cells_;
  std::vector<LBNode> nodes_;
  std::vector<LBStyle> styles_;
};

/// A text's length grows with its number.
LBSize measure(void*, int32_t content, float width) {
  const float natural = 40 * float(content + 1);
  return {std::min(natural, width), 20 * std::max(1.0f, std::ceil(natural / std::max(width, 1.0f)))};
}

/// The nanoseconds to build, lay out, read and tear down the scene.
double timeOnce(const LBEngine& engine, const LBScene& scene, LBFrame* frames) {
  LBMeasurer measurer{};
  measurer.size = sizeof(LBMeasurer);
  measurer.measure = measure;
  measurer.min_content_width = [](void*, int32_t) { return 40.0f; };
  measurer.baseline = [](void*, int32_t) { return 16.0f; };
  const LBViewport viewport{sizeof(LBViewport), 390, NAN};
  const auto start = std::chrono::steady_clock::now();
  void* context = engine.create(&engine, &scene, 0, cellCount, &measurer);
  engine.layout(context, 0, cellCount, &viewport);
  engine.write_frames(context, 0, cellCount, frames);
  engine.destroy(context);
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

struct Build {
  const char* path;
  const LBEngine* engine;
  std::vector<double> samples;
};

}  // namespace

int main(int count, char** paths) {
  std::vector<Build> builds;
  for (int index = 1; index < count; ++index) {
    void* library = dlopen(paths[index], RTLD_NOW | RTLD_LOCAL);
    void* entry = library ? dlsym(library, "layoutbench_plugin") : nullptr;
    if (!entry) return std::fprintf(stderr, "%s\n", dlerror()), 1;
    builds.push_back({paths[index], reinterpret_cast<decltype(&layoutbench_plugin)>(entry)()->engines[0], {}});
  }
  if (builds.empty()) return std::fprintf(stderr, "usage: fastest-build PLUGIN.so...\n"), 1;

  const Feed feed;
  const LBScene scene = feed.scene();
  std::vector<LBFrame> frames(scene.nodes.count);
  for (int round = 0; round < rounds; ++round) {
    for (Build& build : builds) {
      timeOnce(*build.engine, scene, frames.data());  // Warms the caches after another build's turn.
      build.samples.push_back(timeOnce(*build.engine, scene, frames.data()));
    }
  }
  for (Build& build : builds) {
    std::ranges::sort(build.samples);
    std::fprintf(stderr, "%8.0f ns a node: %s\n", build.samples[rounds / 2] / double(frames.size()), build.engine->origin);
  }
  std::puts(std::ranges::min_element(builds, {}, [](const Build& build) { return build.samples[rounds / 2]; })->path);
}
