// Shapes texts and breaks them into lines with Pango.
#pragma once

#include <pango/pangocairo.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace layoutbench::pango {

/// Asked for in this order. The system's fallbacks cover other scripts.
inline constexpr const char* families[] = {"Noto Sans", "Noto Sans Arabic", "Noto Sans CJK JP", "Noto Color Emoji"};

/// For one thread at a time. It keeps fonts but no answers, so a question costs the same whoever asks it.
class Shaper {
 public:
  struct Lines {
    int count;
    bool isWrapped;
    float width;
  };

  Shaper() : fonts_(pango_cairo_font_map_new()), context_(pango_font_map_create_context(fonts_)) {
    // Nothing may depend on the user's locale or screen.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_, options);
    cairo_font_options_destroy(options);
    pango_context_set_language(context_, pango_language_from_string("en"));
    pango_context_set_round_glyph_positions(context_, FALSE);
    layout_ = pango_layout_new(context_);

    std::string list;
    for (const char* family : families) list += std::string(list.empty() ? "" : ",") + family;
    pango_font_description_set_family(font_, list.c_str());
  }

  Shaper(const Shaper&) = delete;

  ~Shaper() {
    pango_font_description_free(font_);
    g_object_unref(layout_);
    g_object_unref(context_);
    g_object_unref(fonts_);
  }

  Lines breakLines(const std::string& text, float fontSize, double width) {
    const double units = std::max(width, 0.0) * PANGO_SCALE;
    pango_font_description_set_absolute_size(font_, std::clamp(fontSize * PANGO_SCALE, 1.0f, largestFont));
    pango_layout_set_font_description(layout_, font_);
    pango_layout_set_width(layout_, units < G_MAXINT ? int(units) : -1);
    pango_layout_set_text(layout_, text.data(), int(text.size()));
    int count = 0, widest = 0;
    for (GSList* line = pango_layout_get_lines_readonly(layout_); line; line = line->next, ++count) {
      widest = std::max(widest, extents(static_cast<PangoLayoutLine*>(line->data)).width);
    }
    return {count, pango_layout_is_wrapped(layout_) != FALSE, points(widest)};
  }

  /// How far the first baseline of the text that was broken last lies below the middle of its line.
  float baselineBelowMiddle() const {
    const PangoRectangle line = extents(pango_layout_get_line_readonly(layout_, 0));
    return points(-line.y) - points(line.height) / 2;
  }

  /// The family that the system really gives for a name.
  std::string resolve(const char* family) const {
    PangoFontDescription* wanted = pango_font_description_from_string(family);
    pango_font_description_set_size(wanted, 16 * PANGO_SCALE);
    PangoFont* font = pango_context_load_font(context_, wanted);
    pango_font_description_free(wanted);
    if (!font) return "no font";
    PangoFontDescription* found = pango_font_describe(font);
    const std::string name = pango_font_description_get_family(found);
    pango_font_description_free(found);
    g_object_unref(font);
    return name;
  }

 private:
  /// FreeType refuses sizes not far above this.
  static constexpr float largestFont = 16384.0f * PANGO_SCALE;

  static float points(int units) { return float(units) / PANGO_SCALE; }

  static PangoRectangle extents(PangoLayoutLine* line) {
    PangoRectangle logical;
    pango_layout_line_get_extents(line, nullptr, &logical);
    return logical;
  }

  PangoFontMap* fonts_;
  PangoContext* context_;
  PangoLayout* layout_;
  PangoFontDescription* font_ = pango_font_description_new();
};

}  // namespace layoutbench::pango
