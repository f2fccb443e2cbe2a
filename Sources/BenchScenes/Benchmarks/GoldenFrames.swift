import BenchSupport
import Foundation
import LayoutEngine

/// The right views of a benchmark's inputs at each of its widths, as `check --record` stores them.
package struct GoldenFrames: Equatable, Sendable {
  private struct Place: Hashable {
    let input: Int
    let width: Float
  }

  /// Under the working directory.
  package static let folder: String = "Frames"
  package static let howToRecord: String = "check --record"
  private static let format: String = "layoutbench-golden-frames"
  private static let version: Int = 1

  package let widths: [Float]
  /// The digest of each input.
  package let inputs: [String]
  private var views: [Place: [NamedFrame]] = [:]

  package init(widths: [Float], inputs: [String]) {
    self.widths = widths
    self.inputs = inputs
  }

  package static func path(of benchmark: String, in folder: String = folder) -> String {
    "\(folder)/\(benchmark).json"
  }

  /// `nil` at a width that is not recorded.
  package subscript(input: Int, width: Float) -> [NamedFrame]? {
    get { widths.contains(width) ? views[Place(input: input, width: width)] ?? [] : nil }
    set { views[Place(input: input, width: width)] = newValue?.isEmpty == true ? nil : newValue }
  }

  /// `nil` if there is no such file.
  package static func read(path: String) throws -> GoldenFrames? {
    guard FileManager.default.fileExists(atPath: path) else { return nil }
    do { return try JSONFile.read(JSONFile.bytes(atPath: path), name: path, with: decode) } catch {
      throw UserError("\(error.userMessage)\nTo write the file anew, run: \(howToRecord)")
    }
  }

  /// Replaces only golden frames. They may be damaged, as by a merge conflict.
  package func write(to path: String) throws {
    if let earlier = FileManager.default.contents(atPath: path), !earlier.isEmpty,
      earlier.range(of: Data(Self.format.utf8)) == nil, (try? Self.read(path: path)) == nil
    {
      throw UserError("\(path) holds something other than golden frames. Move it, or rename the benchmark.")
    }
    try AtomicFile.write(json(), to: path)
  }

  /// One view a line, with its input, width and name, so that each line of a diff can be read by itself. Numbers
  /// are rounded to hundredths, so that a sum taken in another order seldom changes a line.
  package func json() -> Data {
    func list(_ lines: [String]) -> String {
      "[" + lines.map { "\n    " + $0 }.joined(separator: ",") + "\n  ]"
    }
    let lines: [String] = inputs.indices.flatMap { input in
      widths.flatMap { width in
        (self[input, width] ?? []).map { view in
          let name: String = view.name.isEmpty ? "" : "\"name\": \(view.name.quoted), "
          let numbers: [String] = view.frame.numbers.map { Float((Double($0) * 100).rounded() / 100).written }
          return "{\"input\": \(input), \"width\": \(width.written), \(name)"
            + "\"frame\": [\(numbers.joined(separator: ", "))]}"
        }
      }
    }
    let members: [String] = [
      "\"format\": \(Self.format.quoted)", "\"version\": \(Self.version)",
      "\"widths\": [\(widths.map(\.written).joined(separator: ", "))]", "\"views\": \(list(lines))",
      "\"inputs\": \(list(inputs.map(\.quoted)))",
    ]
    return Data("{\n  \(members.joined(separator: ",\n  "))\n}\n".utf8)
  }

  private static func decode(_ top: JSONValue) throws -> GoldenFrames {
    let file: JSONObject = try top.object("golden frames")
    try file.checkVersion(upTo: version)
    guard try file["format"]?.read({ try $0.string(format.quoted) }) == format, let widths = file["widths"],
      let inputs = file["inputs"], let views = file["views"]
    else {
      throw Fault("golden frames need \"format\": \(format.quoted), \"widths\", \"views\" and \"inputs\".")
    }
    try file.refuseKeys(otherThan: ["format", "version", "widths", "views", "inputs"])
    var golden: GoldenFrames = GoldenFrames(
      widths: try widths.read { try $0.list("a list of widths") { try $0.points() } },
      inputs: try inputs.read { try $0.list("a list of digests") { try $0.string("an input's digest") } })
    _ = try views.read { try $0.list("a list of views") { try golden.add($0) } }
    return golden
  }

  private static func position(_ value: JSONValue) throws -> Int {
    try value.quantity("the position of an input") { $0.points(in: .unsigned).flatMap { Int(exactly: $0) } }
  }

  private mutating func add(_ value: JSONValue) throws {
    let view: JSONObject = try value.object("a view")
    try view.refuseKeys(otherThan: ["input", "width", "name", "frame"])
    guard let input = try view["input"]?.read(Self.position),
      let width = try view["width"]?.read({ try $0.points() }),
      let frame = try view["frame"]?.read(FramesFile.frame)
    else { throw Fault("a view needs \"input\", \"width\" and \"frame\".") }
    guard inputs.indices.contains(input), widths.contains(width) else {
      throw Fault(
        "this view is of input \(input) at \(width.written), which \"inputs\" and \"widths\" do not list.")
    }
    let name: String = try view["name"]?.read { try $0.string("a name") } ?? ""
    views[Place(input: input, width: width), default: []].append(NamedFrame(name, frame))
  }
}
