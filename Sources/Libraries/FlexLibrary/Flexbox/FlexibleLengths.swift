/// An item that is not frozen yet.
struct FlexibleItem {
  let box: LayoutBox
  let base: Float
  let limits: SizeLimits
  let factor: Float
  /// The item's claim on the free space.
  let weight: Float
}

/// §9.7, for one line. The general algorithm and the fast paths both use it. It writes each flexible item's size to
/// `LayoutBox.mainSize`.
struct FlexibleLengths {
  /// Rounding leaves this much free space in a line that fits exactly. Ignoring it spares the whole loop.
  static var negligibleSpace: Double { 0.001 }

  /// Step 1: whether the items grow or shrink.
  let grows: Bool
  private var unfrozen: ScratchArray<FlexibleItem>
  /// Step 4: the free space while frozen items have their target size, and the others their base size.
  private var free: Double
  /// The sums over the unfrozen items.
  private var factors: Double = 0
  private var weights: Double = 0

  /// `free` is what the hypothetical sizes leave. Use it inside `withScratch`.
  @inline(__always) init(free: Double, itemCount: Int, solver: Solver) {
    self.free = free
    grows = free > 0
    unfrozen = solver.scratchArray(capacity: itemCount)
  }

  /// Whether an item has a flex factor for this line. Only such items are added.
  @inline(__always) func flexes(_ item: LayoutBox) -> Bool { item.has(grows ? .grows : .shrinks) }

  /// Step 3: takes an item unless a limit already holds it back. Items shrink in proportion to their inner base
  /// size, so that small ones do not vanish first.
  @inline(__always)
  mutating func add(_ item: LayoutBox, base: BaseSize, padding: Float, automaticMinimum: () -> Float) {
    let hypothetical: Float = base.hypothetical
    guard grows ? base.size <= hypothetical : base.size >= hypothetical else { return }
    var limits: SizeLimits = base.limits
    if !grows, base.isMinimumPending { limits.raise(to: automaticMinimum()) }
    let factor: Float = grows ? item.css.flexGrow : item.css.flexShrink
    let weight: Float = grows ? factor : factor * (base.size - padding)
    unfrozen.append(FlexibleItem(box: item, base: base.size, limits: limits, factor: factor, weight: weight))
    (factors, weights) = (factors + Double(factor), weights + Double(weight))
    free += Double(hypothetical - base.size)
  }

  /// Step 5: the loop. Returns the free space that is left.
  @inline(__always) mutating func resolve() -> Double {
    let initialFree: Double = free
    while !unfrozen.isEmpty {
      let share: Double = share(initialFree: initialFree)
      var (violation, taken): (Float, Double) = (0, 0)
      for index in unfrozen.indices {
        let item: FlexibleItem = unfrozen[index]
        let target: Float = item.base + Float(share * Double(item.weight))
        let size: Float = item.limits.clamp(target)
        item.box.mainSize = size
        violation += size - target
        taken += Double(size) - Double(item.base)
      }
      guard violation > 0 || violation < 0 else { return free - taken }
      freezeViolators(share: share, ofMinimum: violation > 0)
    }
    return free
  }

  /// Steps 5b and 5c: what each unit of weight gets. Factors that sum to less than 1 take only that part.
  @inline(__always) private func share(initialFree: Double) -> Double {
    let space: Double = factors < 1 && abs(initialFree * factors) < abs(free) ? initialFree * factors : free
    return weights > 0 && (space > 0) == grows ? space / weights : 0
  }

  /// Step 5e.
  @inline(__always) private mutating func freezeViolators(share: Double, ofMinimum: Bool) {
    var kept: Int = 0
    (factors, weights) = (0, 0)
    for index in unfrozen.indices {
      let item: FlexibleItem = unfrozen[index]
      let (size, target): (Float, Float) = (item.box.mainSize, item.base + Float(share * Double(item.weight)))
      if ofMinimum ? size > target : size < target {
        free -= Double(size) - Double(item.base)
      } else {
        unfrozen[kept] = item
        kept &+= 1
        (factors, weights) = (factors + Double(item.factor), weights + Double(item.weight))
      }
    }
    unfrozen.keepFirst(kept)
  }
}

extension FlexContainer {
  /// §9.7, for every line of a content box that is `room` long.
  func resolveFlexibleLengths(in room: Float) {
    for index in lines.indices {
      let free: Double = Double(room) - lines[index].mainSize
      guard abs(free) > FlexibleLengths.negligibleSpace else { continue }
      let line: Range<Int> = lines[index].items
      lines[index].mainSize =
        Double(room) - solver.withScratch { resolveFlexibleLengths(of: line, free: free) }
    }
  }

  private func resolveFlexibleLengths(of line: Range<Int>, free: Double) -> Double {
    var lengths: FlexibleLengths = FlexibleLengths(free: free, itemCount: line.count, solver: solver)
    for index in line {
      let item: FlexItem = items[index]
      item.box.mainSize = item.mainSize
      guard lengths.flexes(item.box) else { continue }
      let padding: Float = isRow ? item.box.style.padding.horizontal : item.box.style.padding.vertical
      lengths.add(item.box, base: item.base, padding: padding) { automaticMinimum(of: item) }
    }
    let rest: Double = lengths.resolve()
    for index in line { items[index].mainSize = items[index].box.mainSize }
    return rest
  }
}
