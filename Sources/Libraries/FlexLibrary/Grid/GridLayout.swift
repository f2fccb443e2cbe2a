/// The questions that a parent asks a grid.
extension Solver {
  @inline(never) func layOutGrid(_ box: LayoutBox, in space: Space) -> Float {
    withScratch {
      let inner: Space = space.inset(by: box.style.padding)
      let kept: KeptGrid? = keptGrid(of: box, in: inner)
      let grid: GridContainer =
        kept?.begin(box, in: inner, solver: self) ?? GridContainer(box, in: inner, solver: self)
      let content: Float = grid.sizeGrid(in: inner)
      kept?.noteContributions()
      let size: Size = Size(width: space.width, height: space.height.or(content + box.style.padding.vertical))
      grid.layOutItems(width: space.width)
      if box.found(.hasAbsolute) {
        layOutAbsoluteBoxes(in: box, size: size) { grid.area(ofAbsolute: $0, in: size) }
      }
      return size.height
    }
  }

  @inline(never) func measureGrid(_ box: LayoutBox, in inner: Space) -> Float {
    withScratch {
      let grid: GridContainer = GridContainer(box, in: inner, solver: self)
      return grid.measure(in: inner)
    }
  }

  @inline(never) func gridWidth(of box: LayoutBox, _ size: IntrinsicSize, in inner: Space) -> Float {
    withScratch {
      let grid: GridContainer = GridContainer(box, in: inner, solver: self)
      return grid.intrinsicWidth(size, height: inner.definiteHeight)
    }
  }

  /// The box's cache has no place for this answer, because it depends on the containing block.
  @inline(never) func gridWidth(
    of box: LayoutBox, _ size: IntrinsicSize, in inner: Space, within limits: SizeLimits
  ) -> Float {
    box.findings.insert(.hasUnrecordedAnswer)
    let key: Space = Space(width: limits.greatest, height: limits.least, definiteHeight: inner.definiteHeight)
    return answer(size == .minContent ? .minContentWidth : .maxContentWidth, about: box, in: key) {
      withScratch {
        let grid: GridContainer = GridContainer(box, in: inner, widthLimits: limits, solver: self)
        return grid.intrinsicWidth(size, height: inner.definiteHeight)
      }
    }
  }

  @inline(never) func gridBaseline(of box: LayoutBox, in inner: Space) -> Float {
    withScratch {
      let grid: GridContainer = GridContainer(box, in: inner, solver: self)
      _ = grid.sizeGrid(in: inner)
      return grid.firstBaseline()
    }
  }
}
