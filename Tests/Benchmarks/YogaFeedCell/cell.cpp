// The feed cell of BenchFeedCell in Yoga, called from C++ with a tree for each cell. feed-cell.sh builds it.
//
// Yoga gets every advantage that its API offers: one configuration, no rounding, nodes that are cloned from styled
// prototypes, a measurer that it can inline, and teardown without unlinking.
#include <yoga/Yoga.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace {

struct Frame {
  float x, y, width, height;
};

enum Part { cellPart, avatarPart, namePart, timePart, bodyPart, imagePart, firstButton, firstTag = firstButton + 4 };

/// A node's context holds the number of characters in its text.
template <int font>
YGSize measure(YGNodeConstRef node, float width, YGMeasureMode mode, float, YGMeasureMode) {
  const float length = float(reinterpret_cast<intptr_t>(YGNodeGetContext(node))) * font / 2;
  if (mode == YGMeasureModeUndefined || length <= width) return {length, font + 4};
  return {width, float(int((length - 1) / std::max(width, 1.f)) + 1) * (font + 4)};
}

struct Prototypes {
  YGConfigRef config = YGConfigNew();
  YGNodeRef cell = make(), header = make(), avatar = make(), names = make(), name = make(), time = make(),
            body = make(), image = make(), cloud = make(), tag = make(), bar = make(), button = make();

  YGNodeRef make() const {
    YGConfigSetPointScaleFactor(config, 0);
    return YGNodeNewWithConfig(config);
  }

  Prototypes() {
    YGNodeStyleSetPadding(cell, YGEdgeAll, 12);
    YGNodeStyleSetGap(cell, YGGutterRow, 8);
    for (YGNodeRef row : {header, cloud, bar}) YGNodeStyleSetFlexDirection(row, YGFlexDirectionRow);
    YGNodeStyleSetGap(header, YGGutterColumn, 8);
    YGNodeStyleSetAlignItems(header, YGAlignFlexStart);
    YGNodeStyleSetWidth(avatar, 40);
    YGNodeStyleSetHeight(avatar, 40);
    YGNodeStyleSetFlex(names, 1);
    YGNodeStyleSetGap(names, YGGutterRow, 2);
    YGNodeSetMeasureFunc(name, measure<16>);
    YGNodeSetMeasureFunc(time, measure<12>);
    YGNodeSetMeasureFunc(body, measure<14>);
    YGNodeSetMeasureFunc(tag, measure<12>);
    YGNodeStyleSetFlexWrap(cloud, YGWrapWrap);
    YGNodeStyleSetGap(cloud, YGGutterAll, 6);
    YGNodeStyleSetPadding(tag, YGEdgeHorizontal, 8);
    YGNodeStyleSetPadding(tag, YGEdgeVertical, 4);
    YGNodeStyleSetJustifyContent(bar, YGJustifySpaceBetween);
    YGNodeStyleSetWidth(button, 56);
    YGNodeStyleSetHeight(button, 32);
  }
} const prototypes;

struct Cell {
  /// By part, and then the four containers. Without an image, its node is null.
  std::vector<YGNodeRef> nodes;
};

YGNodeRef make(YGNodeRef prototype, intptr_t characters = 0) {
  const YGNodeRef node = YGNodeClone(prototype);
  YGNodeSetContext(node, reinterpret_cast<void*>(characters));
  return node;
}

YGNodeRef make(YGNodeRef prototype, const YGNodeRef* children, size_t count) {
  const YGNodeRef node = YGNodeClone(prototype);
  YGNodeSetChildren(node, children, count);
  return node;
}

}  // namespace

extern "C" {
#pragma GCC visibility push(default)

/// `lengths` are those of the name, the time, the body and each tag. A ratio of 0 stands for no image.
void* yoga_cell_make(const int32_t* lengths, int32_t tagCount, float imageRatio) {
  Cell* cell = new Cell{std::vector<YGNodeRef>(firstTag + tagCount + 4)};
  YGNodeRef *nodes = cell->nodes.data(), *containers = nodes + firstTag + tagCount;
  nodes[avatarPart] = make(prototypes.avatar);
  nodes[namePart] = make(prototypes.name, lengths[0]);
  nodes[timePart] = make(prototypes.time, lengths[1]);
  containers[0] = make(prototypes.names, nodes + namePart, 2);
  const YGNodeRef top[] = {nodes[avatarPart], containers[0]};
  YGNodeRef rows[5] = {containers[1] = make(prototypes.header, top, 2)};
  size_t rowCount = 1;
  rows[rowCount++] = nodes[bodyPart] = make(prototypes.body, lengths[2]);
  if (imageRatio > 0) {
    rows[rowCount++] = nodes[imagePart] = make(prototypes.image);
    YGNodeStyleSetAspectRatio(nodes[imagePart], imageRatio);
  }
  for (int index = 0; index < tagCount; ++index) nodes[firstTag + index] = make(prototypes.tag, lengths[3 + index]);
  rows[rowCount++] = containers[2] = make(prototypes.cloud, nodes + firstTag, tagCount);
  for (int part = firstButton; part < firstTag; ++part) nodes[part] = make(prototypes.button);
  rows[rowCount++] = containers[3] = make(prototypes.bar, nodes + firstButton, 4);
  nodes[cellPart] = make(prototypes.cell, rows, rowCount);
  return cell;
}

/// Writes the frame of each part, from the cell's corner.
void yoga_cell_lay_out(void* cell, float width, Frame* frames) {
  const std::vector<YGNodeRef>& nodes = static_cast<Cell*>(cell)->nodes;
  YGNodeCalculateLayout(nodes[cellPart], width, YGUndefined, YGDirectionLTR);
  for (size_t part = 0; part < nodes.size() - 4; ++part) {
    Frame frame{};
    if (nodes[part]) frame = {0, 0, YGNodeLayoutGetWidth(nodes[part]), YGNodeLayoutGetHeight(nodes[part])};
    for (YGNodeRef node = nodes[part]; node && node != nodes[cellPart]; node = YGNodeGetOwner(node)) {
      frame.x += YGNodeLayoutGetLeft(node);
      frame.y += YGNodeLayoutGetTop(node);
    }
    frames[part] = frame;
  }
}

void yoga_cell_free(void* cell) {
  for (YGNodeRef node : static_cast<Cell*>(cell)->nodes) {
    if (node) YGNodeFinalize(node);
  }
  delete static_cast<Cell*>(cell);
}

#pragma GCC visibility pop
}
