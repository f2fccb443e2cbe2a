import BenchSupport
import LayoutEngine

/// A height that counts how often it is compared, so that a test can hold the work of a search and not its
/// time.
package struct CountedHeight: Comparable {
  package final class Counter {
    package var comparisons = 0
  }

  package let value: Int
  let counter: Counter

  package static func < (left: CountedHeight, right: CountedHeight) -> Bool {
    left.counter.comparisons += 1
    return left.value < right.value
  }

  package static func == (left: CountedHeight, right: CountedHeight) -> Bool { left.value == right.value }
}

/// Checks for the code that finds a masonry's shortest column, of which each engine has its own.
package enum ShortestColumns {
  /// Fills a masonry with twice as many children as columns, and returns the comparisons for each child.
  /// The result is `nil` if a child went to a column other than the first of the shortest.
  package static func comparisonsPerChild<Columns>(
    columns count: Int, make: (_ zero: CountedHeight, _ infinity: CountedHeight) -> Columns,
    findShortest: (Columns) -> Int, set: (inout Columns, Int, CountedHeight) -> Void
  ) -> Int? {
    let counter = CountedHeight.Counter()
    var columns = make(
      CountedHeight(value: 0, counter: counter), CountedHeight(value: .max, counter: counter))
    var heights = Array(repeating: 0, count: count)
    var random = SeededRandom(seed: 1)
    for child in 0..<2 * count {
      let column = findShortest(columns)
      // The plain search is slow, so it checks a sample of the children.
      if child.isMultiple(of: count / 50 + 1), column != heights.firstIndex(of: heights.min() ?? 0) {
        return nil
      }
      heights[column] += random.int(in: 1...9)
      set(&columns, column, CountedHeight(value: heights[column], counter: counter))
    }
    return counter.comparisons / (2 * count)
  }

  /// Compares an engine with the reference on masonries of up to thousands of columns.
  package static func fault(of engine: any Engine) -> String? {
    var random = SeededRandom(seed: 1)
    let cells = [1, 2, 7, 8, 9, 65, 3000].map { columns in
      let children = (0..<2 * columns + 3).map { _ in
        var box = Element(.box)
        box.node.height = .points(Float(random.int(in: 0...9)))
        return box
      }
      var masonry = Element(.masonry, children: children)
      (masonry.node.columns, masonry.node.spacing) = (Int32(columns), 1)
      return masonry
    }
    let steps = [Script.Step(viewport: Viewport(width: 30_000))]
    return Conformance.fault(
      of: engine, on: Script(scene: Scene(name: "columns", cells: cells), steps: steps))
  }
}
