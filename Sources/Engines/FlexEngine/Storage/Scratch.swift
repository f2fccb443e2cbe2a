/// The unused end of a stack of flex items and lines. A container takes its share and passes on the rest,
/// so nothing is ever popped.
///
/// Invariant: there is room for `Survey.scratchCount` items and lines of the box that it is passed with.
struct Scratch {
  let items: UnsafeMutablePointer<FlexItem>
  let lines: UnsafeMutablePointer<FlexLine>

  func dropFirst(_ count: Int) -> Scratch { Scratch(items: items + count, lines: lines + count) }
}

/// The memory behind a `Scratch`. It lasts between passes, so a warm pass allocates nothing.
struct ScratchMemory: ~Copyable {
  private var capacity: Int = 32
  private var scratch: Scratch

  init() { scratch = Self.allocate(capacity) }

  deinit { deallocate() }

  @inline(__always) mutating func reserve(_ count: Int) -> Scratch {
    if count > capacity {
      deallocate()
      capacity = count + count / 2
      scratch = Self.allocate(capacity)
    }
    return scratch
  }

  private static func allocate(_ capacity: Int) -> Scratch {
    Scratch(items: .allocate(capacity: capacity), lines: .allocate(capacity: capacity))
  }

  private func deallocate() {
    scratch.items.deallocate()
    scratch.lines.deallocate()
  }
}
