/// All the memory of one `FlexTree`.
struct Workspace: ~Copyable {
  var boxes: BoxTable = BoxTable()
  var styles: StyleTable = StyleTable()
  var scratch: ScratchStack = ScratchStack()
  var memo: PassMemo = PassMemo()
  /// By box index. It stays empty in a tree without nested blocks, which therefore pays nothing for them.
  var blockMargins: [BlockMargins] = []
  /// How many speculative layouts enclose the current one; see `Solver.contentHeight`.
  var speculationDepth: Int = 0
  var isLayingOut: Bool = false
  /// What a box notes when an answer at another width replaces its own; see `Solver.noteReplacedAnswerAtOtherWidth`.
  var findingsOnOtherWidth: BoxFlags = .hasUnrecordedAnswer
  /// Off, every container takes the general algorithm. Tests compare the fast paths with that.
  let usesFastPaths: Bool
  /// The tree keeps these alive. Not counting this reference saves two atomic operations for each measurement.
  let contents: Unmanaged<LeafContents>
}

/// The layout algorithms, as methods. It is one pointer to a tree's workspace, so passing it on costs nothing.
///
/// Invariant: only the `FlexTree` that made a solver uses it, and destroys it last.
struct Solver {
  private let pointer: UnsafeMutablePointer<Workspace> = .allocate(capacity: 1)

  init(contents: LeafContents, usesFastPaths: Bool) {
    pointer.initialize(to: Workspace(usesFastPaths: usesFastPaths, contents: .passUnretained(contents)))
  }

  func destroy() {
    pointer.deinitialize(count: 1)
    pointer.deallocate()
  }

  var workspace: Workspace {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
  }

  @inline(__always) func withContents<Result>(_ body: (LeafContents) -> Result) -> Result {
    workspace.contents._withUnsafeGuaranteedRef(body)
  }

  /// Gives back all scratch arrays that `body` takes.
  @inline(__always) func withScratch<Result>(_ body: () -> Result) -> Result {
    let mark: ScratchStack.Mark = workspace.scratch.mark
    defer { workspace.scratch.release(to: mark) }
    return body()
  }

  /// An empty array that lasts until the enclosing `withScratch` returns.
  @inline(__always) func scratchArray<Element: BitwiseCopyable>(capacity: Int) -> ScratchArray<Element> {
    workspace.scratch.take(capacity)
  }
}
