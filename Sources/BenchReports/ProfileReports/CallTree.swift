import BenchResults
import BenchSupport

/// A profile's stacks merged by their common beginnings, with recursion folded.
final class CallTree {
  /// `nil` for the root, which stands for the whole phase.
  let function: SourceFunction?
  /// The samples in this call and in all that it called.
  private(set) var samples: Int = 0
  private var callees: [SourceFunction: CallTree] = [:]

  private init(function: SourceFunction?) { self.function = function }

  convenience init(_ profile: Profile) {
    self.init(function: nil)
    for (path, samples) in profile.foldedStacks { add(path[...], samples: samples) }
  }

  /// The widest comes first.
  var children: [CallTree] {
    callees.sorted { ($1.value.samples, $0.key.name) < ($0.value.samples, $1.key.name) }.map(\.value)
  }

  private func add(_ path: ArraySlice<SourceFunction>, samples: Int) {
    self.samples += samples
    guard let first = path.first else { return }
    let callee: CallTree = callees[first] ?? CallTree(function: first)
    callees[first] = callee
    callee.add(path.dropFirst(), samples: samples)
  }
}

extension Profile {
  /// The stacks with no function in any of them twice. Those that are then equal are one.
  var foldedStacks: [(path: [SourceFunction], samples: Int)] {
    let paths: [[SourceFunction]] = stacks.map { FoldedCalls($0.functions).path }
    let samples: [[SourceFunction]: Int] = Dictionary(zip(paths, stacks.map(\.samples)), uniquingKeysWith: +)
    return paths.uniqued().map { ($0, samples[$0, default: 0]) }
  }
}
