import CLayoutPlugin

/// Owns the memory that a plugin is given pointers into.
///
/// Invariant: every block is fully initialised, and keeps its address until this object is released.
final class CMemory {
  private var blocks: [UnsafeRawPointer] = []

  deinit { for block in blocks { block.deallocate() } }

  func array<Item: BitwiseCopyable>(count: Int, item: (Int) -> Item) -> LBArray {
    let items: UnsafeMutableBufferPointer<Item> = allocate(count)
    for index in 0..<count { items.initializeElement(at: index, to: item(index)) }
    return LBArray(items: items.baseAddress, count: count, stride: MemoryLayout<Item>.stride)
  }

  func array<Item: BitwiseCopyable>(of items: [Item]) -> LBArray { array(count: items.count) { items[$0] } }

  func copy<Item: BitwiseCopyable>(of source: some Collection<Item>) -> UnsafePointer<Item> {
    let items: UnsafeMutableBufferPointer<Item> = allocate(source.count)
    _ = items.initialize(fromContentsOf: source)
    return UnsafePointer(items.baseAddress!)
  }

  private func allocate<Item>(_ count: Int) -> UnsafeMutableBufferPointer<Item> {
    let start: UnsafeMutablePointer<Item> = .allocate(capacity: count)
    blocks.append(start)
    return UnsafeMutableBufferPointer(start: start, count: count)
  }
}
