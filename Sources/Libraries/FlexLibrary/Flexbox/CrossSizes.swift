extension FlexContainer {
  /// §9.4, steps 7 and 8: the hypothetical cross size of each item, and from those the size of each line.
  func determineLineCrossSizes() {
    for lineIndex in lines.indices {
      var size: Float = 0
      var ascent: Float = .indefinite
      var descent: Float = .indefinite
      for index in lines[lineIndex].items {
        determineHypotheticalCrossSize(of: &items[index])
        var outer: Float = items[index].crossSize + items[index].crossMargins
        if items[index].alignment == .baseline {
          let own: Float = self.ascent(of: items[index])
          items[index].ascent = own
          (ascent, descent) = (max(own, ascent), max(outer - own, descent))
          outer = ascent + descent
        }
        size = max(size, outer)
      }
      (lines[lineIndex].crossSize, lines[lineIndex].ascent) = (size, ascent)
    }
  }

  /// §9.4, step 11.
  func determineUsedCrossSizes(in line: FlexLine) {
    for index in line.items {
      let item: FlexItem = items[index]
      let available: Float = line.crossSize - item.crossMargins
      let kind: SizeKind = item.box.style.heightKind
      if !isRow {
        determineWidth(of: &items[index], available: available, stretches: item.alignment == .stretch)
      } else if item.alignment == .stretch && kind == .auto || kind == .stretch {
        let limits: SizeLimits = limits(of: item, available: available)
        stretch(&items[index], to: limits.clamp(available))
      } else {
        if !item.crossSize.isDefinite { determineHeight(of: &items[index]) }
        guard item.box.has(.hasSizeKeyword) else { continue }
        items[index].crossSize = limits(of: item, available: available).clamp(items[index].crossSize)
      }
    }
  }

  /// The limits of the height of a row's item, where `stretch` fills the line even if the row has no height.
  private func limits(of item: FlexItem, available: Float) -> SizeLimits {
    var limits: SizeLimits = solver.heightLimits(
      of: item.box, in: block, width: item.mainSize, height: item.definiteHeight)
    guard item.box.has(.hasSizeKeyword) else { return limits }
    if item.box.css.minHeight.kind == .stretch {
      limits.least = max(available, item.box.style.padding.vertical)
    }
    if item.box.css.maxHeight.kind == .stretch { limits.greatest = available }
    return limits
  }

  @inline(__always) private func stretch(_ item: inout FlexItem, to height: Float) {
    // Chromium does not lay a box with an aspect ratio out again if stretching leaves its size as it was.
    if item.box.has(.hasAspectRatio) {
      if !item.crossSize.isDefinite { determineHeight(of: &item) }
      if item.crossSize == height { return }
    }
    (item.crossSize, item.definiteHeight) = (height, height)
  }

  @inline(__always) private func determineHypotheticalCrossSize(of item: inout FlexItem) {
    if isRow {
      determineHeight(of: &item)
    } else if block.width.isDefinite {
      determineWidth(of: &item, available: block.width - item.crossMargins, stretches: false)
    } else {
      item.crossSize = maxContentContribution(of: item)
    }
  }

  private func determineHeight(of item: inout FlexItem) {
    let space: Space = solver.usedSpace(
      of: item.box, in: block, width: item.mainSize, height: item.definiteHeight)
    (item.crossSize, item.definiteHeight) = (space.height, space.definiteHeight)
  }

  /// §9.8: a flexed height is definite if the column's is, or if it does not come from the content.
  private func determineWidth(of item: inout FlexItem, available: Float, stretches: Bool) {
    let isDefinite: Bool =
      block.height.isDefinite || !item.base.isFromContent || item.box.has(.hasAspectRatio)
    item.definiteHeight = isDefinite ? item.mainSize : .indefinite
    item.crossSize = solver.usedWidth(
      of: item.box, in: block, available: available, auto: stretches ? .stretch : .fit,
      height: item.definiteHeight, floorsAtContent: item.box.style.heightKind != .auto)
  }
}
