// The text system `pango`.
#include <memory>
#include <mutex>
#include <string_view>
#include <vector>

#include "layoutbench_plugin.h"
#include "shaper.hpp"

namespace layoutbench::pango {
namespace {

constexpr double fitTolerance = 0.01;

/// Loading fonts takes far longer than a pass over a scene, so shapers outlive the measurers that use them.
class ShaperPool {
 public:
  std::unique_ptr<Shaper> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Shaper>();
    std::unique_ptr<Shaper> shaper = std::move(idle_.back());
    idle_.pop_back();
    return shaper;
  }

  void giveBack(std::unique_ptr<Shaper> shaper) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(shaper));
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Shaper>> idle_;
};

/// Never destroyed, because Pango's own threads may still be loading fonts at exit.
ShaperPool& pool = *new ShaperPool;

/// As scenes have it: a run of spaces is one, and spaces at a line's ends take no room.
std::string collapseSpaces(std::string_view text) {
  std::string result;
  bool owesSpace = false;
  for (char byte : text) {
    if (byte == ' ' || byte == '\t' || byte == '\r' || byte == '\0') {
      owesSpace = !result.empty() && result.back() != '\n';
      continue;
    }
    if (owesSpace && byte != '\n') result += ' ';
    owesSpace = false;
    result += byte;
  }
  return result;
}

class Measurer {
 public:
  explicit Measurer(const LBTexts* texts) : shaper_(pool.take()) {
    texts_.reserve(texts->texts.count);
    for (size_t index = 0; index < texts->texts.count; ++index) {
      const LBText* text = lb_text(texts, index);
      std::string string = collapseSpaces({text->string, text->length});
      const bool hasLines = !string.empty();
      // A final line break starts no line.
      if (string.ends_with('\n')) string.pop_back();
      texts_.push_back({text, std::move(string), hasLines});
    }
  }

  ~Measurer() { pool.giveBack(std::move(shaper_)); }

  LBSize size(int32_t content, float width) {
    const LBText& text = *texts_[content].source;
    const Shaper::Lines lines = breakLines(content, width + fitTolerance);
    const uint32_t count = text.max_lines > 0 ? std::min<uint32_t>(lines.count, text.max_lines) : lines.count;
    // A text that wrapped is naturally wider than the room, so one shaping answers both questions.
    const float room = std::max(width, 0.0f);
    return {lines.isWrapped ? room : std::min(lines.width, room), float(count) * text.line_height};
  }

  float minContentWidth(int32_t content) { return breakLines(content, 0).width; }

  float baseline(int32_t content) {
    if (breakLines(content, INFINITY).count == 0) return NAN;
    return texts_[content].source->line_height / 2 + shaper_->baselineBelowMiddle();
  }

 private:
  struct Text {
    const LBText* source;
    std::string string;
    bool hasLines;
  };

  Shaper::Lines breakLines(int32_t content, double width) {
    const Text& text = texts_[content];
    return text.hasLines ? shaper_->breakLines(text.string, text.source->font_size, width) : Shaper::Lines{};
  }

  std::unique_ptr<Shaper> shaper_;
  std::vector<Text> texts_;
};

std::string describeFonts() {
  std::unique_ptr<Shaper> shaper = pool.take();
  std::string summary = std::string("Pango ") + pango_version_string();
  for (const char* family : families) summary += (family == families[0] ? " with " : ", ") + shaper->resolve(family);
  pool.giveBack(std::move(shaper));
  return summary;
}

Measurer& measurer(void* context) { return *static_cast<Measurer*>(context); }

}  // namespace
}  // namespace layoutbench::pango

const LBPlugin* layoutbench_plugin(void) {
  using namespace layoutbench::pango;
  static const std::string summary = describeFonts();
  static const LBTextSystem system = {
      .size = sizeof(LBTextSystem),
      .name = "pango",
      .summary = summary.c_str(),
      .create = [](const LBTextSystem*, const LBTexts* texts) noexcept -> void* { return new Measurer(texts); },
      .measure = [](void* context, int32_t id, float width) noexcept { return measurer(context).size(id, width); },
      .min_content_width = [](void* context, int32_t id) noexcept { return measurer(context).minContentWidth(id); },
      .baseline = [](void* context, int32_t id) noexcept { return measurer(context).baseline(id); },
      .destroy = [](void* context) noexcept { delete &measurer(context); },
  };
  static const LBTextSystem* const systems[] = {&system};
  static const LBPlugin plugin = {sizeof(LBPlugin), LB_INTERFACE_VERSION, nullptr, 0, systems, 1};
  return &plugin;
}
