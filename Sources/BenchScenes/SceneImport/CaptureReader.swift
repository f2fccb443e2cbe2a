import BenchSupport
import LayoutEngine

/// Reads a layout tree that Yoga captured from an app, as one flexbox cell.
enum CaptureReader {
  /// `chosen` replaces the capture's own direction.
  static func contents(of file: JSONObject, name: String, direction chosen: Direction?) throws
    -> SceneFile.Contents
  {
    guard let tree = file["tree"], let inputs = file["layout-inputs"] else {
      throw Fault("a Yoga capture needs \"layout-inputs\" and \"tree\"; a scene needs \"cells\".")
    }
    file.warnOfKeys(otherThan: ["layout-inputs", "tree"])
    let (available, direction): (AvailableSize, Direction) = try inputs.read { value in
      let inputs: JSONObject = try value.object("an object with \"available-width\" and \"available-height\"")
      inputs.warnOfKeys(otherThan: ["available-width", "available-height", "owner-direction"])
      return (
        AvailableSize(
          width: try inputs["available-width"]?.read(availableLength) ?? nil,
          height: try inputs["available-height"]?.read(availableLength) ?? nil),
        try chosen ?? inputs["owner-direction"]?.read { try $0.keyword(YogaStyle.directions) } ?? .ltr
      )
    }
    var root: CapturedNode = try tree.read { try node($0, level: 1, direction: direction) }
    let width: Float? = root.becomeRoot(in: available)
    var scene: Scene = Scene(name: name, direction: direction, cells: [root.cell()])
    scene.preferredWidth = width
    let reasons: [String: Int] = Dictionary(root.approximations.map { ($0, 1) }, uniquingKeysWith: +)
    let counts: ImportCounts = ImportCounts(
      boxes: scene.nodes.count, approximated: reasons, misplaced: 0, missingFiles: 0)
    return SceneFile.Contents(scene: scene, isCapture: true, importCounts: reasons.isEmpty ? nil : counts)
  }

  /// Yoga's writer gives `null` for an unbounded size, and some apps pass the largest `Float` instead.
  private static func availableLength(_ value: JSONValue) throws -> Float? {
    if case .number(let number) = try value.scalar(), number.isNaN || number > Double(Limits.magnitude) {
      value.warn("this size is past the limit of \(Limits.magnitude.written), and is read as unbounded.")
      return nil
    }
    return try value.points()
  }

  private static func node(_ value: JSONValue, level: Int, direction: Direction) throws -> CapturedNode {
    guard level <= Limits.levels else { throw Fault.tooDeep }
    let object: JSONObject = try value.object("a node with \"style\" and \"children\"")
    try value.attempt { try object.refuseKeys(otherThan: ["style", "config", "node", "children", "layout"]) }
    object["layout"]?.value.warn("recorded frames are dropped, since every engine computes its own.")
    let config: YogaConfig = try object["config"]?.attempt(YogaConfig.init) ?? YogaConfig()
    let state: YogaNodeState = try object["node"]?.attempt(YogaNodeState.init) ?? YogaNodeState()
    var yoga: YogaStyle = YogaStyle(config: config)
    try object["style"]?.attempt { try yoga.read($0) }
    var style: FlexStyle = yoga.css(inheriting: direction)
    if state.alwaysFormsContainingBlock, style.position == .static { style.position = .relative }

    let children: [CapturedNode] =
      try object["children"]?.read { children in
        try children.list("a list of nodes") {
          try node($0, level: level + 1, direction: style.direction ?? direction)
        }
      } ?? []
    if state.measurement != nil, !children.isEmpty {
      value.warn("this node has children, so its measurements are dropped.")
    }
    let source: CaptureSource = CaptureSource(value)
    if state.lacksMeasurement {
      source.approximate(
        "no measurement",
        "this leaf has a measure function but no measurements of its own, so its content is taken to be empty."
      )
    }
    return CapturedNode(
      source: source, style: style, errata: config.errata,
      measurement: children.isEmpty ? state.measurement : nil,
      children: children)
  }
}

extension JSONObject {
  /// For the parts of a capture to which a later Yoga may add keys. `known` is in lower case.
  func warnOfKeys(otherThan known: [String]) {
    for member in members where !known.contains(member.key) {
      member.value.warn("the key '\(member.name.prefix(80))' is unknown here, and is dropped.")
    }
  }
}
