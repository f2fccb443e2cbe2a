import BenchResults
import BenchSupport

/// A profile's stacks merged by their common beginnings, with recursion folded.
///
/// Layout engines call themselves once for each level of a tree. Unfolded, one slow function would be spread over
/// as many slivers as there are levels. So a call to a function that is already on the stack counts as part of
/// that earlier call.
final class CallTree {
  /// `nil` for the root, which stands for the whole phase.
  let function: SourceFunction?
  /// The samples in this call and in all that it called.
  private(set) var samples: Int = 0
  private var callees: [SourceFunction: CallTree] = [:]

  private init(function: SourceFunction?) { self.function = function }

  convenience init(_ profile: Profile) {
    self.init(function: nil)
    for stack in profile.stacks {
      var path: [SourceFunction] = []
      for function in stack.functions {
        if let earlier = path.firstIndex(of: function) { path.removeSubrange(earlier...) }
        path.append(function)
      }
      add(path[...], samples: stack.samples)
    }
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
