import BenchScenes
import BenchSupport
import LayoutEngine

/// Cells at the edges of what a scene may hold, for engines that support at least the core kinds.
package enum Stress {
  /// Compares the engine with the reference on containers of 10,000 children, where rounding adds up.
  package static func faultOnLongRuns(_ engine: any Engine) -> String? {
    var box = Element(.box)
    (box.node.width, box.node.height) = (.points(10.1), .points(7.3))
    let cells = [Node.Kind.row, .column, .flow, .grid, .masonry].filter(engine.supports).map { kind in
      var run = Element(kind, children: Array(repeating: box, count: 10_000))
      (run.node.spacing, run.node.lineSpacing, run.node.columns) = (0.3, 0.7, 3)
      return run
    }
    return Conformance.fault(of: engine, on: script(cells + [Element(.row, children: [cells[2]])], at: [375]))
  }

  /// Compares the engine with the reference on hugging rows and columns as deep as a scene may be.
  package static func faultAtGreatestDepth(_ engine: any Engine) -> String? {
    let label = Element(.text, content: .text(Text("of the")))
    let cells = [Node.Sizing.hug, .fill].map { height in
      (1..<Limits.levels).reduce(label) { child, level in
        var parent = Element(level.isMultiple(of: 2) ? .row : .column, children: [label, child])
        parent.node.height = height
        return parent
      }
    }
    return Conformance.fault(of: engine, on: script(cells, at: [375, 90]))
  }

  /// Lays out random trees whose numbers are 0 or as large as allowed. Single precision cannot match the
  /// reference there, so the frames need only be finite.
  package static func framesStayFinite(_ engine: any Engine) -> Bool {
    var random = SeededRandom(seed: 1)
    let extremes: [Float] = [0, Limits.magnitude]
    let cells = (0..<100).map { _ in
      var cell = RandomTrees(containers: RandomTrees.allContainers.filter(engine.supports)).cell(
        using: &random)
      cell.updateEach { element in
        if random.chance(0.3) { element.node.width = .points(random.pick(extremes)) }
        if random.chance(0.3) { element.node.height = .points(random.pick(extremes)) }
        element.node.weight = random.pick([1, Int32(Limits.magnitude)])
        guard !element.node.kind.isLeaf else { return }
        element.node.padding = Insets(all: random.pick(extremes))
        (element.node.spacing, element.node.radius) = (random.pick(extremes), random.pick(extremes))
        element.node.columns = random.pick([1, Int32(Limits.magnitude)])
      }
      return cell
    }
    return engine.play(script(cells, at: extremes)).joined().allSatisfy { frame in
      [frame.x, frame.y, frame.width, frame.height].allSatisfy(\.isFinite)
    }
  }

  /// Lays out cells of each kind whose percentages multiply past the range of single precision, and returns
  /// the frame of a plain cell that follows them at a width of 100.
  package static func frameAfterOverflow(_ engine: any Engine) -> Frame? {
    var leaf = Element(.text, content: .text(Text("of the")))
    (leaf.node.width, leaf.node.aspect) = (.fill, .leastNonzeroMagnitude)
    let cells = RandomTrees.allContainers.map { kind in
      (0..<40).reduce(leaf) { child, level in
        var parent = Element(
          level < 8 ? kind : .column, children: [child] + Array(repeating: leaf, count: 20))
        (parent.node.width, parent.node.columns) = (.fraction(Limits.magnitude), 11)
        return parent
      }
    }
    return engine.play(script(cells + [Element(.box)], at: [100]))[0].last
  }

  private static func script(_ cells: [Element], at widths: [Float]) -> Script {
    Script(
      scene: Scene(name: "stress", cells: cells),
      steps: widths.map { Script.Step(viewport: Viewport(width: $0)) })
  }
}

extension Engine {
  /// A flexbox engine counts as supporting the core kinds, which it gets translated.
  func supports(_ kind: Node.Kind) -> Bool {
    info.features.contains(.kind(kind))
      || info.features.contains(.kind(.flex)) && Feature.core.contains(.kind(kind))
  }
}
