/// The heights of a masonry's columns, as a tournament tree, which finds the shortest in logarithmic time.
///
/// It is generic only so that a test can count comparisons.
struct ColumnHeights<Height: Comparable> {
  /// Entry `i` is the minimum of entries `2i` and `2i + 1`. The columns are the entries from `base` on.
  private var entries: [Height]
  private let base: Int

  /// All columns start at `zero`. The entries that pad the tree to a power of two get `infinity`.
  init(columns: Int, zero: Height, infinity: Height) {
    var base: Int = 1
    while base < columns { base *= 2 }
    self.base = base
    entries = Array(repeating: zero, count: 2 * base)
    for unused in columns..<base { self[unused] = infinity }
  }

  subscript(column: Int) -> Height {
    get { entries[base + column] }
    set {
      var entry: Int = base + column
      entries[entry] = newValue
      while entry > 1 {
        entry /= 2
        entries[entry] = min(entries[2 * entry], entries[2 * entry + 1])
      }
    }
  }

  var minimum: Height { entries[1] }

  /// The first column that is no higher than `limit`, which must not be below `minimum`.
  func first(atMost limit: Height) -> Int {
    var entry: Int = 1
    while entry < base { entry = entries[2 * entry] <= limit ? 2 * entry : 2 * entry + 1 }
    return entry - base
  }
}
