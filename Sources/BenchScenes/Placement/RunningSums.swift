/// A list of lengths whose running sums can be read, searched and changed in O(log n): a Fenwick tree.
struct RunningSums {
  /// Nodes are counted from 1. Node `n` holds the sum of the `lowestBit(n)` lengths that end with the nth.
  private var nodes: [Double] = []

  var count: Int { nodes.count }

  mutating func reserveCapacity(_ capacity: Int) { nodes.reserveCapacity(capacity) }

  mutating func append(_ length: Double) {
    let number: Int = count + 1
    var sum: Double = length
    var covered: Int = 1
    while covered < Self.lowestBit(number) {
      sum += nodes[number - covered - 1]
      covered *= 2
    }
    nodes.append(sum)
  }

  /// Removes all but the first lengths. No node depends on a later length, so the remaining nodes stay
  /// correct.
  mutating func keepFirst(_ kept: Int) { nodes.removeLast(count - kept) }

  mutating func add(_ change: Double, at index: Int) {
    var number: Int = index + 1
    while number <= count {
      nodes[number - 1] += change
      number += Self.lowestBit(number)
    }
  }

  func sum(ofFirst leading: Int) -> Double {
    var sum: Double = 0
    var number: Int = leading
    while number > 0 {
      sum += nodes[number - 1]
      number -= Self.lowestBit(number)
    }
    return sum
  }

  /// How many leading lengths add up to less than `limit`.
  func leadingCount(below limit: Double) -> Int {
    var leading: Int = 0
    var sum: Double = 0
    var stride: Int = 1 << (Int.bitWidth - 1 - count.leadingZeroBitCount)
    while stride > 0 {
      if leading + stride <= count, sum + nodes[leading + stride - 1] < limit {
        leading += stride
        sum += nodes[leading - 1]
      }
      stride >>= 1
    }
    return leading
  }

  private static func lowestBit(_ number: Int) -> Int { number & -number }
}
