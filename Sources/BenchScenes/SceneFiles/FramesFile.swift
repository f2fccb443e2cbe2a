import Foundation
import LayoutEngine

/// The frames of a scene at one width: for each cell, those of its nodes in pre-order.
package struct FramesFile: Equatable, Sendable {
  private static let version: Int = 1

  package var width: Float
  package var cells: [[Frame]]

  package init(width: Float, cells: [[Frame]]) {
    self.width = width
    self.cells = cells
  }

  package static func read(path: String) throws -> FramesFile {
    try decode(bytes: JSONFile.bytes(atPath: path), name: path)
  }

  /// Messages call the file `name`.
  package static func decode(_ data: Data, name: String) throws -> FramesFile {
    try decode(bytes: Array(data), name: name)
  }

  private static func decode(bytes: [UInt8], name: String) throws -> FramesFile {
    try JSONFile.read(bytes, name: name) { top in
      let example: String = "{\"width\": 390, \"cells\": [[[x, y, width, height], ...], ...]}"
      let file: JSONObject = try top.object(example)
      try file.checkVersion(upTo: version)
      guard let width = file["width"], let cells = file["cells"] else {
        throw Fault("a frames file needs \"width\" and \"cells\", as in \(example).")
      }
      try file.refuseKeys(otherThan: ["version", "width", "cells"])
      return FramesFile(
        width: try width.read { try $0.points() },
        cells: try cells.read { value in
          try value.list("a list of cells") { try $0.list("a list of frames, one for each node", of: frame) }
        })
    }
  }

  /// Writes one cell a line. JSON has no infinity or NaN, so such a number is written as `null`.
  package func json() -> Data {
    Data(jsonMembers: ["\"width\": \(Self.number(width))"], cellCount: cells.count) { index in
      let frames: [String] = cells[index].map {
        "[\(Self.number($0.x)),\(Self.number($0.y)),\(Self.number($0.width)),\(Self.number($0.height))]"
      }
      return "[\(frames.joined(separator: ","))]"
    }
  }

  private static func number(_ number: Float) -> String { number.isFinite ? number.written : "null" }

  static func frame(_ value: JSONValue) throws -> Frame {
    let expected: String = "a frame: [x, y, width, height]"
    let numbers: [Float] = try value.list(expected) { number in
      try number.quantity("a finite number") {
        $0.points(in: -.greatestFiniteMagnitude ... .greatestFiniteMagnitude)
      }
    }
    guard numbers.count == 4 else { throw value.mismatch(expected) }
    return Frame(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
  }
}
