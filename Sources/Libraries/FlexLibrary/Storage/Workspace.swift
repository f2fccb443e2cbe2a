/// All the memory of one `FlexTree`.
struct Workspace: ~Copyable {
  private static let treeCount: SharedWord = SharedWord()

  var arena: Arena
  var styles: StyleTable
  /// The freed boxes, linked by `previousSibling`.
  var lastFreedBox: LayoutBox?
  var closures: KeptList<FlexContent> = KeptList()
  var keptGrids: KeptList<KeptGrid> = KeptList()
  var journal: FrameJournal = FrameJournal()
  var scratch: ScratchStack = ScratchStack()
  var memo: PassMemo?
  var stack: StackGuard = StackGuard()
  /// The tree owns the workspace. Not counting this reference saves two atomic operations for each measurement.
  var tree: Unmanaged<FlexTree>?
  /// Tells this tree's nodes from another's.
  let stamp: UInt32 = UInt32(truncatingIfNeeded: treeCount.next())
  /// What a box notes when an answer at another width replaces its own; see `Solver.noteReplacedAnswerAtOtherWidth`.
  var findingsOnOtherWidth: BoxFlags = .hasUnrecordedAnswer
  /// How many speculative layouts enclose the current one; see `Solver.contentHeight`.
  var speculationDepth: UInt8 = 0
  /// Set while the tree calls the app, which must then leave it alone.
  var isLocked: Bool = false
  /// Off, every container takes the general algorithm. Tests compare the fast paths with that.
  let usesFastPaths: Bool
}

/// The layout algorithms, as methods. It is one pointer to a tree's workspace, so passing it on costs nothing.
///
/// Invariant: only the `FlexTree` that made a solver uses it, and destroys it last.
struct Solver {
  /// The workspace lies in its own arena.
  private let pointer: UnsafeMutablePointer<Workspace>

  @inline(__always) init(usesFastPaths: Bool) {
    var arena: Arena = Arena()
    pointer = arena.allocateUnused(bytes: MemoryLayout<Workspace>.stride)
      .bindMemory(to: Workspace.self, capacity: 1)
    let styles: StyleTable = StyleTable(in: &arena)
    pointer.initialize(to: Workspace(arena: arena, styles: styles, usesFastPaths: usesFastPaths))
  }

  func destroy() {
    let last: Workspace = pointer.move()
    last.closures.destroy()
    last.keptGrids.destroy()
    last.styles.destroy()
    last.arena.destroy()
  }

  var workspace: Workspace {
    @_transparent unsafeAddress { UnsafePointer(pointer) }
    @_transparent nonmutating unsafeMutableAddress { pointer }
  }

  /// Each function through which layout recurses calls this.
  @inline(__always) func checkDepth() { workspace.stack.check() }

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
