/// A call stack, outermost first, with its recursion folded: a call that is already on the stack counts as part of
/// that earlier call.
///
/// Layout engines call themselves once for each level of a tree. Unfolded, one slow function is spread over as many
/// stacks as there are levels, and each is as long as the tree is deep.
package struct FoldedCalls<Call: Hashable>: Hashable {
  /// No call is in it twice. It ends as the stack does, and each of its calls did call the next.
  package private(set) var path: [Call] = []
  /// The calls that were on the stack and are not in `path`.
  package private(set) var skipped: Set<Call> = []

  package init(_ stack: some Sequence<Call>) {
    var onPath: Set<Call> = []
    for call in stack {
      if onPath.insert(call).inserted {
        path.append(call)
        continue
      }
      while path.last != call {
        let dropped: Call = path.removeLast()
        onPath.remove(dropped)
        skipped.insert(dropped)
      }
    }
    skipped.subtract(onPath)
  }
}

extension FoldedCalls: Sendable where Call: Sendable {}
