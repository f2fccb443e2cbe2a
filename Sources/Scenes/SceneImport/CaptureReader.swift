import Basics
import JSONReading
import LayoutScene

/// Reads a layout tree that Yoga captured from an app, as one flexbox cell.
package enum CaptureReader {
  private struct Config {
    var usesWebDefaults: Bool = false
    var stretchesFlexBasis: Bool = false
  }

  package static func scene(_ file: JSONObject, name: String) throws -> Scene {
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

    var root: CapturedNode = try tree.read { try node($0, level: 1, direction: direction) }
    let rootWidth: Float? = root.unpin(.horizontal, available: width) ?? width
    if let pinned = root.unpin(.vertical, available: height) { root.style.height = .points(pinned) }
    var scene: Scene = Scene(name: name, direction: direction, cells: [root.cell()])
    scene.preferredWidth = rootWidth
    return scene
  }

  private static func node(_ value: JSONValue, level: Int, direction: Direction) throws -> CapturedNode {

    guard level <= Limits.levels else { throw Fault.tooDeep }
    let object: JSONObject = try value.object("a node with \"style\" and \"children\"")
    try object.refuseKeys(otherThan: ["style", "config", "node", "children"])
    let config: Config = try object["config"]?.read(Self.config) ?? Config()
    var yoga: YogaStyle = YogaStyle(usesWebDefaults: config.usesWebDefaults)
    try object["style"]?.read { try yoga.read($0) }
    let style: FlexStyle = yoga.css(inheriting: direction)
    let children: [CapturedNode] =
      try object["children"]?.read { children in
        try children.list("a list of nodes") {
          try node($0, level: level + 1, direction: style.direction ?? direction)
        }
      } ?? []
    let measurement: CapturedNode.Measurement? =
      children.isEmpty ? try object["node"]?.read(Self.lastMeasurement) : nil
    return CapturedNode(
      style: style, measurement: measurement, children: children,
      stretchesFlexBasis: config.stretchesFlexBasis)
  }

  /// The other settings concern rounding and Yoga's own workings.
  private static func config(_ value: JSONValue) throws -> Config {
    let object: JSONObject = try value.object("an object")
    let usesWebDefaults: Bool? = try object["use-web-defaults"]?.read { try $0.flag() }
    let errata: String? = try object["errata"]?.read { try $0.string("a name such as \"all\" or \"none\"") }
    return Config(
      usesWebDefaults: usesWebDefaults ?? false,
      stretchesFlexBasis: ["all", "classic", "stretch-flex-basis"].contains(errata?.trimmed.lowercased()))
  }

  /// A capture holds only the queries that Yoga made, so every engine gets the last answer to all of its own.
  private static func lastMeasurement(_ node: JSONValue) throws -> CapturedNode.Measurement? {
    let all: [CapturedNode.Measurement]? = try node.object("an object")["measure-funcs"]?.read {
      measurements in
      try measurements.list("a list of measurements") { value in
        let measurement: JSONObject = try value.object("a measurement")
        guard let width = measurement["output-width"], let height = measurement["output-height"] else {
          throw Fault("a measurement needs \"output-width\" and \"output-height\".")
        }
        return CapturedNode.Measurement(
          size: Size(width: try width.read { try $0.points() }, height: try height.read { try $0.points() }),
          offeredWidth: try measurement["width"]?.read { try $0.points(in: .signed) })
      }
    }
    return all?.last
  }
}
