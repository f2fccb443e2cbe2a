import BenchSupport
import LayoutEngine

extension ImportedPage {
  /// The reason of a box that differed from the page although the import kept all its styles.
  static let unknownReason: String = "pinned for no known reason"

  /// Gives each box that causes a difference from the page its measured size or place, and counts it as approximated.
  mutating func pinDifferences() {
    var pinning: Pinning = Pinning(self)
    pinning.run()
    if var leaner = pinning.keepingLikeliestCauses() {
      leaner.run()
      if (leaner.misplaced.count, leaner.pinned.count) < (pinning.misplaced.count, pinning.pinned.count) {
        pinning = leaner
      }
    }
    (scene, misplaced) = (pinning.scene, pinning.misplaced)
    for index in pinning.pinned where boxes[index].approximation == nil {
      boxes[index].approximation = Self.unknownReason
    }
  }
}

/// Lays a scene out, corrects the boxes that most likely cause its differences from the page, and repeats.
///
/// One fault spreads to ancestors, siblings and descendants, so corrections follow the order of layout: widths from
/// the outside in, then heights and the gaps between blocks from the inside out, and places last.
private struct Pinning {
  private enum Correction: Hashable {
    case size(PageAxis)
    /// The room above a block, which moves the blocks after it too.
    case gap
    case place(PageAxis)
  }

  private struct Pin: Hashable {
    let node: Int
    let correction: Correction
  }

  /// A correction that has not worked by then is given up.
  private static let attemptLimit: Int = 4
  private static let roundLimit: Int = 500

  private(set) var scene: Scene
  private(set) var misplaced: [Int] = []

  private let page: ImportedPage
  private let outline: PageOutline
  private var styles: [FlexStyle]
  private var attempts: [Pin: Int] = [:]

  var pinned: Set<Int> { Set(attempts.keys.map(\.node)) }

  init(_ page: ImportedPage, outline: PageOutline? = nil) {
    (self.page, self.outline, scene) = (page, outline ?? PageOutline(page), page.scene)
    styles = page.scene.nodes.map(page.scene.style)
  }

  mutating func run() {
    for round in 0... {
      if !attempts.isEmpty { scene = restyledScene() }
      let found: PageAgreement = PageAgreement(of: scene, with: outline, width: scene.preferredWidth ?? 0)
      misplaced = found.misplaced
      guard !misplaced.isEmpty, round < Self.roundLimit,
        correctWidths(found) || correctHeights(found) || correctPlaces(found)
      else { return }
    }
  }

  /// A fresh start with only the innermost widths pinned, and none that grows. A box that hugs a wrong one, or shares
  /// its room, may be right without a pin. Returns `nil` if no such box has one.
  func keepingLikeliestCauses() -> Pinning? {
    var leaner: Pinning = Pinning(page, outline: outline)
    let nodes: [Int] = attempts.keys.filter { $0.correction == .size(.horizontal) }.map(\.node).sorted()
    for (node, next) in zip(nodes, nodes.dropFirst() + [.max])
    where next >= node + outline.nodes[node].subtreeSize && leaner.styles[node].flexGrow == 0 {
      _ = leaner.pinSize(of: node, .horizontal, error: 0)
    }
    return leaner.attempts.count < nodes.count ? leaner : nil
  }

  private func restyledScene() -> Scene {
    var (restyled, index): (Scene, Int) = (Scene(name: scene.name, direction: scene.direction), 0)
    restyled.preferredWidth = scene.preferredWidth
    func restyle(_ element: inout Element) {
      element.style = styles[index]
      index += 1
      for child in element.children.indices { restyle(&element.children[child]) }
    }
    for var cell in (0..<scene.cellCount).map(scene.element(ofCell:)) {
      restyle(&cell)
      restyled.append(cell)
    }
    return restyled
  }

  // Each function below returns whether it changed a style.

  private mutating func correctWidths(_ found: PageAgreement) -> Bool {
    var (index, hasChanged): (Int, Bool) = (0, false)
    while index < styles.count {
      let isPinned: Bool =
        found.hasWrongSize(index, .horizontal)
        && pinSize(of: index, .horizontal, error: found.error(of: index, .horizontal).size)
      index += isPinned ? outline.nodes[index].subtreeSize : 1
      hasChanged = hasChanged || isPinned
    }
    return hasChanged
  }

  private mutating func correctHeights(_ found: PageAgreement) -> Bool {
    var hasChanged: [Bool] = Array(repeating: false, count: styles.count)
    for index in styles.indices.reversed() {
      hasChanged[index] =
        hasChanged[index] || correctGaps(in: index, found) || correctHeight(of: index, found)
      if hasChanged[index], let parent = outline.nodes[index].parent { hasChanged[parent] = true }
    }
    return hasChanged.contains(true)
  }

  private mutating func correctHeight(of index: Int, _ found: PageAgreement) -> Bool {
    guard found.hasWrongSize(index, .vertical) else { return false }
    if let outer = outline.nodes[index].outerBox, takesHeightFromParent(index),
      found.hasWrongSize(outer, .vertical),
      attempts[Pin(node: outer, correction: .size(.vertical))] == nil
    {
      return false
    }
    return pinSize(of: index, .vertical, error: found.error(of: index, .vertical).size)
  }

  private func takesHeightFromParent(_ index: Int) -> Bool {
    guard let parent = outline.nodes[index].parent.map({ styles[$0] }) else { return false }
    let own: FlexStyle = styles[index]
    if case .points = own.height { return false }
    if own.height != .auto { return true }
    if own.position == .absolute { return own.inset.top != .auto && own.inset.bottom != .auto }
    if PageAxis.vertical.isMain(in: parent) { return own.flexGrow > 0 }
    return [.flex, .grid].contains(parent.display)
      && [.auto, .normal, .stretch].contains(own.alignSelf == .auto ? parent.alignItems : own.alignSelf)
  }

  private mutating func correctGaps(in parent: Int, _ found: PageAgreement) -> Bool {
    guard [.block, .flowRoot].contains(styles[parent].display), styles[parent].alignContent == .normal else {
      return false
    }
    var hasChanged: Bool = false
    var bottom: Float?
    for index in outline.nodes[parent].children where styles[index].position != .absolute {
      let (node, frame): (PageOutline.Node, Frame) = (outline.nodes[index], found.frames[index])
      defer { bottom = frame.y + frame.height }
      let error: Float =
        found.error(of: index, .vertical).start
        - (node.previousBox.map { found.error(of: $0, .vertical).end } ?? 0)
      guard node.frame != nil, !found.isSmall(error, at: index), styles[index].inset.top == .auto,
        let attempt = attempt(.gap, on: index)
      else { continue }
      // A first child's margin would otherwise move its parent.
      if bottom == nil { styles[parent].display = .flowRoot }
      let gap: Float = frame.y - (bottom ?? styles[parent].border.top + styles[parent].padding.top.pixels)
      // Of margins that collapse, only the largest counts, and a negative one is taken off it.
      let margin: Float = attempt == 0 ? gap : attempt == 1 && error > 0 ? 0 : styles[index].margin.top.pixels
      styles[index].margin.top = .clamped(margin - error)
      hasChanged = true
    }
    return hasChanged
  }

  /// An offset moves nothing else, so a box that is wrong by as much as a sibling that gets one needs one too.
  private mutating func correctPlaces(_ found: PageAgreement) -> Bool {
    var hasChanged: Bool = false
    for axis in PageAxis.allCases {
      var moved: Set<Int> = []
      for (index, node) in outline.nodes.enumerated() where node.frame != nil {
        let error: Float = found.error(of: index, axis).start
        let follows: Bool = node.previousBox.map(moved.contains) == true && !found.isSmall(error, at: index)
        guard follows || found.hasWrongPlace(index, axis), attempt(.place(axis), on: index) != nil else {
          continue
        }
        let (start, end): (PageAxis.LengthPath, PageAxis.LengthPath) = (axis.startInset, axis.endInset)
        if styles[index].position == .static { styles[index].position = .relative }
        styles[index][keyPath: start] = .clamped(styles[index][keyPath: start].pixels - error)
        styles[index][keyPath: end] = .auto
        moved.insert(index)
        hasChanged = true
      }
    }
    return hasChanged
  }

  private mutating func pinSize(of index: Int, _ axis: PageAxis, error: Float) -> Bool {
    guard let frame = outline.nodes[index].frame, let attempt = attempt(.size(axis), on: index) else {
      return false
    }
    var style: FlexStyle = styles[index]
    defer { styles[index] = style }
    // By now only edges that are wider than the whole box can be in the way.
    if attempt == 2 {
      for side in axis.paddings { style[keyPath: side] = .points(0) }
      for side in axis.borders { style[keyPath: side] = 0 }
    }
    let edges: [Float] =
      axis.paddings.map { style[keyPath: $0].pixels } + axis.borders.map { style[keyPath: $0] }
    let measured: Float =
      (axis == .horizontal ? frame.width : frame.height)
      - (style.boxSizing == .contentBox ? edges.reduce(0, +) : 0)
    style[keyPath: axis.size] = .clamped(
      max(0, attempt == 1 ? style[keyPath: axis.size].pixels - error : measured))
    (style[keyPath: axis.minimum], style[keyPath: axis.maximum]) = (.auto, .auto)
    if axis == .vertical { style.aspectRatio = 0 }
    if let parent = outline.nodes[index].parent, axis.isMain(in: styles[parent]) {
      (style.flexGrow, style.flexShrink, style.flexBasis) = (0, 0, .auto)
    }
    return true
  }

  /// Counts an attempt. Returns how many came before it, or `nil` if there have been enough.
  private mutating func attempt(_ correction: Correction, on node: Int) -> Int? {
    let pin: Pin = Pin(node: node, correction: correction)
    let earlier: Int = attempts[pin] ?? 0
    guard earlier < Self.attemptLimit else { return nil }
    attempts[pin] = earlier + 1
    return earlier
  }
}

extension FlexStyle.Length {
  /// 0 for anything but a number of pixels. The next round corrects what that leaves out.
  fileprivate var pixels: Float { if case .points(let points) = self { points } else { 0 } }

  fileprivate static func clamped(_ points: Float) -> Self {
    .points(points.isFinite ? min(max(points, -Limits.magnitude), Limits.magnitude) : 0)
  }
}
