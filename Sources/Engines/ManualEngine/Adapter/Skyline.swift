/// The heights of a masonry's columns, as a tournament, so that finding the shortest takes logarithmic time.
struct Skyline {
  /// Entry `i` is the least of entries `2i` and `2i + 1`. The columns are the entries from `base` on.
  private var least: [Double]
  private let base: Int

  init(columns: Int) {
    var base: Int = 1
    while base < columns { base *= 2 }
    self.base = base
    least = Array(repeating: 0, count: 2 * base)
    for unused in columns..<base { self[unused] = .infinity }
  }

  subscript(column: Int) -> Double {
    get { least[base + column] }
    set {
      var entry: Int = base + column
      least[entry] = newValue
      while entry > 1 {
        entry /= 2
        least[entry] = min(least[2 * entry], least[2 * entry + 1])
      }
    }
  }

  /// The first column that is within the tolerance of the shortest.
  func firstShortest() -> Int {
    let limit: Double = least[1] + Double(fitTolerance)
    var entry: Int = 1
    while entry < base { entry = least[2 * entry] <= limit ? 2 * entry : 2 * entry + 1 }
    return entry - base
  }
}
