import BenchSupport

/// Where one engine spent its time in one phase of one scene.
package struct Profile {
  package struct Stack {
    /// Outermost first.
    package let functions: [SourceFunction]
    /// The functions that were on the stack too, but were left out when its recursion was folded.
    let skipped: [SourceFunction]
    /// The line that the last function was running, if debugging information gives it.
    let line: SourceLine?
    package let samples: Int

    package init(
      functions: [SourceFunction], skipped: [SourceFunction] = [], line: SourceLine? = nil, samples: Int
    ) {
      self.functions = functions
      self.skipped = skipped
      self.line = line
      self.samples = samples
    }
  }

  package struct FunctionCost {
    package let function: SourceFunction
    /// The samples in the function itself.
    package fileprivate(set) var own: Int = 0
    /// The samples in the function and in all that it called. Recursion counts once.
    package fileprivate(set) var total: Int = 0
    fileprivate var lines: [SourceLine: Int] = [:]

    /// The line with the most of its own samples.
    package var hottestLine: SourceLine? {
      lines.max { ($0.value, $1.key.line) < ($1.value, $0.key.line) }?.key
    }
  }

  let engine: String
  let scene: String
  package let phase: Phase
  package let stacks: [Stack]

  package init(engine: String, scene: String, phase: Phase, stacks: [Stack]) {
    self.engine = engine
    self.scene = scene
    self.phase = phase
    self.stacks = stacks
  }

  package var title: String { "\(engine) on \(scene), \(phase)" }

  package var sampleCount: Int { stacks.reduce(0) { $0 + $1.samples } }

  /// Every function, those with the most samples of their own first.
  package var costs: [FunctionCost] {
    var costs: [SourceFunction: FunctionCost] = [:]
    for stack in stacks {
      for function in Set(stack.functions + stack.skipped) {
        costs[function, default: FunctionCost(function: function)].total += stack.samples
      }
      guard let innermost = stack.functions.last else { continue }
      costs[innermost]?.own += stack.samples
      if let line = stack.line { costs[innermost]?.lines[line, default: 0] += stack.samples }
    }
    return costs.values.sorted { ($1.own, $1.total, $0.function.name) < ($0.own, $0.total, $1.function.name) }
  }
}
