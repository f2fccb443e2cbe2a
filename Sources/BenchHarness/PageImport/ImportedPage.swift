import BenchScenes
import LayoutEngine

/// A page as a scene, with what is needed to tell how faithful the scene is.
package struct ImportedPage {
  /// What the page said about one node of the scene.
  struct Box {
    /// Where the browser had the box, relative to its cell. A node that the import added has none.
    var frame: Frame?
    /// What the format could not say about the box, if anything.
    var approximation: String?
    /// Whether the page has made its element since the step of a recording before this one.
    var isNew: Bool = false
  }

  package internal(set) var scene: Scene
  /// One for each of `scene.nodes`.
  var boxes: [Box] = []
  /// The nodes that `flex` puts elsewhere than the page has them, once the differences are pinned.
  var misplaced: [Int] = []
  /// The addresses that the page asked for and did not get.
  var missingResources: [String] = []
  /// How a script failed, on a page that shows something all the same.
  var scriptFailure: String?

  /// Reads what `ImportScript` wrote.
  init(_ json: JSONValue, name: String, width: Float) throws {
    let page: JSONObject = try json.object("a page")
    scene = Scene(name: name, direction: try page["rtl"]?.read { try $0.flag() } == true ? .rtl : .ltr)
    scene.preferredWidth = width
    for cell in try page["cells"]?.read({ try $0.list("cells") { try element($0) } }) ?? [] {
      scene.append(cell)
    }
  }

  private mutating func element(_ value: JSONValue) throws -> Element {
    let node: JSONObject = try value.object("a node")
    var box: Box = Box(
      frame: try node["rect"].map(Self.numbers).map {
        Frame(x: $0[0], y: $0[1], width: $0[2], height: $0[3])
      },
      approximation: try node["reason"]?.read { try $0.string("a reason") }, isNew: node["isnew"] != nil)
    var element: Element = Element(.flex, style: try Self.style(of: node, box: &box))
    boxes.append(box)
    element.id = try node["id"]?.read { try $0.string("an id") }
    element.content =
      try node["words"].map { .text(try WordsSyntax.text($0, of: node)) }
      ?? node["content"].map(Self.numbers).map { .fixed(Size(width: $0[0], height: $0[1])) }
    element.children = try node["children"]?.read { try $0.list("nodes") { try self.element($0) } } ?? []
    return element
  }

  /// A value that scenes do not have is dropped, and the box then keeps the size that it had in the page.
  private static func style(of node: JSONObject, box: inout Box) throws -> FlexStyle {
    var style: FlexStyle = FlexStyle()
    var refused: String?
    for member in try node["style"]?.value.object("a style").members ?? [] {
      do { try StyleReader.set(member.key, of: &style, to: member.value) } catch { refused = member.key }
    }
    guard let refused, let frame = box.frame else { return style }
    box.approximation = box.approximation ?? "unsupported value of \(refused)"
    (style.boxSizing, style.width, style.height) = (.borderBox, .points(frame.width), .points(frame.height))
    return style
  }

  private static func numbers(_ member: JSONObject.Member) throws -> [Float] {
    try member.read { try $0.list("numbers") { try $0.number(in: .signed) } }
  }
}
