import LayoutEngine

/// The `node` of a captured node: what it has besides a style.
struct YogaNodeState {
  /// One answer of a leaf's measure function.
  struct Measurement {
    var size: Size
    var offeredWidth: Float?
  }

  private(set) var alwaysFormsContainingBlock: Bool = false
  /// A capture holds only the questions that Yoga asked. Other engines ask others, so all get Yoga's last answer.
  private(set) var measurement: Measurement?

  /// Whether the leaf has a measure function, of which the capture holds no answer.
  private(set) var lacksMeasurement: Bool = false

  init() {}

  init(_ value: JSONValue) throws {
    let node: JSONObject = try value.object("an object")
    node.warnOfKeys(otherThan: ["always-forms-containing-block", "measure-funcs", "has-custom-measure"])
    alwaysFormsContainingBlock = try node["always-forms-containing-block"]?.read { try $0.flag() } ?? false
    let all: [Measurement] =
      try node["measure-funcs"]?.read { try $0.list("a list of measurements", of: Self.measurement) } ?? []
    measurement = all.last
    if all.contains(where: { $0.size != measurement?.size }) {
      value.warn(
        "this leaf was measured with different results. It keeps the last size, and the others are dropped.")
    }
    let isMeasured: Bool =
      try node["has-custom-measure"]?.read { try $0.flag() } ?? (node["measure-funcs"] != nil)
    lacksMeasurement = isMeasured && all.isEmpty
  }

  private static func measurement(_ value: JSONValue) throws -> Measurement {
    let measurement: JSONObject = try value.object("a measurement")
    guard let width = measurement["output-width"], let height = measurement["output-height"] else {
      throw Fault("a measurement needs \"output-width\" and \"output-height\".")
    }
    let offeredWidth: Float? = try measurement["width"]?.read { width in
      try width.quantity("a width") { $0.points(in: -.infinity ... .infinity) }
    }
    return Measurement(
      size: Size(width: try width.read { try $0.points() }, height: try height.read { try $0.points() }),
      offeredWidth: offeredWidth)
  }
}
