import LayoutScene

/// Reads a layout tree that Yoga captured from an app, as one flexbox cell.
struct CaptureReader {
  private var nodeCount: Int = 0

  static func scene(_ file: JSONObject, name: String) throws -> Scene {
    guard let tree = file["tree"], let inputs = file["layout-inputs"] else {
      throw Fault("a Yoga capture needs \"layout-inputs\" and \"tree\"; a scene needs \"cells\".")
    }
    let (width, height, direction): (Float?, Float?, Direction) = try inputs.read { value in
      let inputs: JSONObject = try value.object("an object with \"available-width\" and \"available-height\"")
      return (
        try inputs["available-width"]?.read { try $0.points() },
        try inputs["available-height"]?.read { try $0.points() },
        try inputs["owner-direction"]?.read { try $0.keyword(YogaStyle.directions) } ?? .ltr
      )
    }
    var reader: CaptureReader = CaptureReader()
    var root: Element = try tree.read { try reader.element($0, level: 1, direction: direction) }
    let rootWidth: Float? = YogaMeaning.unpin(root: &root, availableWidth: width, availableHeight: height)
    YogaMeaning.carryIntoCSS(&root)
    var scene: Scene = Scene(name: name, direction: direction, cells: [root])
    scene.preferredWidth = rootWidth
    return scene
  }

  private mutating func element(_ value: JSONValue, level: Int, direction: Direction) throws -> Element {
    nodeCount += 1
    guard nodeCount <= Limits.nodes else { throw Fault.tooManyNodes }
    guard level <= Limits.levels else { throw Fault.tooDeep }
    let object: JSONObject = try value.object("a node with \"style\" and \"children\"")
    try object.refuseKeys(otherThan: ["style", "config", "node", "children"])
    var yoga: YogaStyle = YogaStyle(
      usesWebDefaults: try object["config"]?.read(Self.usesWebDefaults) ?? false)
    try object["style"]?.read { try yoga.read($0) }
    let style: FlexStyle = yoga.css(inheriting: direction)
    let children: [Element] =
      try object["children"]?.read { children in
        try children.list("a list of nodes") {
          try element($0, level: level + 1, direction: style.direction ?? direction)
        }
      } ?? []
    let content: Content? = children.isEmpty ? try object["node"]?.read(Self.lastMeasurement) : nil
    return Element(.flex, content: content, style: style, children: children)
  }

  private static func usesWebDefaults(_ config: JSONValue) throws -> Bool {
    try config.object("an object")["use-web-defaults"]?.read { value in
      guard let flag = try value.decoded(Bool.self) else { throw value.mismatch("true or false") }
      return flag
    } ?? false
  }

  /// A capture holds only the queries that Yoga made, so every engine gets the last answer to all of its own.
  private static func lastMeasurement(_ node: JSONValue) throws -> Content? {
    let sizes: [Size]? = try node.object("an object")["measure-funcs"]?.read { measurements in
      try measurements.list("a list of measurements") { value in
        let measurement: JSONObject = try value.object("a measurement")
        guard let width = measurement["output-width"], let height = measurement["output-height"] else {
          throw Fault("a measurement needs \"output-width\" and \"output-height\".")
        }
        return Size(width: try width.read { try $0.points() }, height: try height.read { try $0.points() })
      }
    }
    return sizes?.last.map(Content.fixed)
  }
}
