import BenchSupport
import LayoutEngine

/// An app's screen as one large tree, and the trace of someone using it.
///
/// A larger screen has more rows around the same ones, at the same depth, and the same things happen to it.
package struct Interaction: Sendable {
  /// The name that selects all of them.
  package static let suiteName: String = "interaction"

  package static let all: [Interaction] = [
    Interaction("editor_typing", "typing in a code editor", nodes: 100_000, EditorTyping.self),
    Interaction("table_hover", "hovering over a table that is one grid", nodes: 40_000, TableHover.self),
    Interaction(
      "tree_expand", "opening and closing the rows of a tree of blocks", nodes: 10_000, TreeExpand.self),
    Interaction(
      "chat_append", "a chat that appends messages and streams a reply", nodes: 20_000, ChatAppend.self),
    Interaction("list_reorder", "dragging tasks to other places in a list", nodes: 5_000, ListReorder.self),
    Interaction("box_drag", "dragging absolute boxes on a whiteboard", nodes: 10_000, BoxDrag.self),
    Interaction(
      "splitter_drag", "dragging a splitter beside a document of blocks", nodes: 1_000, SplitterDrag.self),
    Interaction("idle", "a list of tasks that nobody touches", nodes: 10_000, Idling.self),
  ]

  /// The number of rows around a screen's middle that the steps may use.
  static let fewestRows: Int = 24

  package let name: String
  package let summary: String
  private let defaultNodes: Int
  private let screen: any AppScreen.Type

  private init(_ name: String, _ summary: String, nodes: Int, _ screen: any AppScreen.Type) {
    (self.name, self.summary, defaultNodes, self.screen) = (name, summary, nodes, screen)
  }

  package static func checkLimit(nodes: Int) throws {
    // The steps add nodes too.
    let limit: Int = Limits.nodes / 5 * 4
    guard nodes <= limit else {
      throw UserError(
        "an interaction has at most \(limit / 1_000_000) million nodes, not \(nodes). Use fewer --cells.")
    }
  }

  /// A scene of about `nodes` nodes, but never too few for the steps.
  package func makeScene(nodes: Int? = nil, seed: UInt64 = 1, direction: Direction = .ltr) throws -> Scene {
    let wanted: Int = nodes ?? defaultNodes
    try Self.checkLimit(nodes: wanted)
    // Rows grow outwards from the middle, and each has a seed of its own.
    var (before, after, count): ([Element], [Element], Int) = ([], [], screen.window(rows: []).nodeCount)
    while count < wanted || before.count + after.count < Self.fewestRows {
      let offset: Int = before.count < after.count ? -before.count - 1 : after.count
      var random: SeededRandom = SeededRandom(
        seed: seed &* 0x1_0000_0001 &+ UInt64(truncatingIfNeeded: offset))
      let row: Element = screen.row(offset < 0 ? "above\(-offset)" : "row\(offset)", using: &random)
      if offset < 0 { before.append(row) } else { after.append(row) }
      count += row.nodeCount
    }
    let root: Element = screen.window(rows: before.reversed() + after)
    var (user, random): (AppUser, SeededRandom) = (try AppUser(of: root), SeededRandom(seed: ~seed))
    try screen.act(as: &user, using: &random)
    var scene: Scene = Scene(name: name, direction: direction, cells: [root])
    (scene.preferredWidth, scene.hasMadeUpText, scene.trace) = (AppWindow.width, true, user.trace)
    return scene
  }
}

/// One kind of screen: a window around a long run of rows.
protocol AppScreen: Sendable {
  /// `id` is `row0` for the row in the middle, and `row1` to `row11` for those that always follow it.
  static func row(_ id: String, using random: inout SeededRandom) -> Element
  static func window(rows: [Element]) -> Element
  static func act(as user: inout AppUser, using random: inout SeededRandom) throws
}
