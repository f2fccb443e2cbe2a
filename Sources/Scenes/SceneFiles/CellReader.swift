import Basics
import JSONReading
import LayoutScene

/// Reads the cells of one scene file.
struct CellReader {

  private var cellHasTies: Bool = false

  mutating func cell(_ value: JSONValue) throws -> Element {
    cellHasTies = false
    let cell: Element = try element(value, level: 1, parent: nil, isLayer: false)
    if cellHasTies { try TieCheck(cell).run() }
    return cell
  }

  private mutating func element(_ value: JSONValue, level: Int, parent: Node.Kind?, isLayer: Bool) throws
    -> Element
  {

    guard level <= Limits.levels else { throw Fault.tooDeep }
    let object: JSONObject = try value.object("a node such as {\"kind\": \"box\"}")
    var element: Element = try NodeReader.element(object, parent: parent, isLayer: isLayer)
    cellHasTies = cellHasTies || element.tie != nil
    let kind: Node.Kind = element.node.kind
    var isFirst: Bool = true
    element.children =
      try object["children"]?.read { children in
        try children.list("a list of nodes") { child in
          defer { isFirst = false }
          return try self.element(
            child, level: level + 1, parent: kind, isLayer: kind == .overlay && !isFirst)
        }
      } ?? []
    guard element.content == nil || element.children.isEmpty else {
      throw Fault("a node with \"text\" or \"content\" is a leaf. Move that into a child of its own.")
    }
    return element
  }
}
