import BenchSupport
import Foundation

/// One value of an exported row. It keeps its type, because CSV and JSON write each type differently.
enum Field: Encodable {
  case text(String)
  case integer(Int)
  case number(Double)
  case flag(Bool)
  case unavailable

  init(_ value: String?) { self = value.map(Field.text) ?? .unavailable }
  init(_ value: Int?) { self = value.map(Field.integer) ?? .unavailable }
  init(_ value: Bool?) { self = value.map(Field.flag) ?? .unavailable }

  init(_ value: Double?, places: Int = 0) {
    self = value.map { .number(Format.rounded($0, places: places)) } ?? .unavailable
  }

  var csv: String {
    switch self {
    case .text(let value): value.csvField
    case .integer(let value): String(value)
    case .number(let value): Format.plain(value, places: 6)
    case .flag(let value): String(value)
    case .unavailable: ""
    }
  }

  func encode(to encoder: any Encoder) throws {
    var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
    switch self {
    case .text(let value): try container.encode(value)
    case .integer(let value): try container.encode(value)
    case .number(let value): try container.encode(value)
    case .flag(let value): try container.encode(value)
    case .unavailable: try container.encodeNil()
    }
  }
}

extension Encodable {
  /// With sorted keys, so that the same values give the same bytes.
  func jsonText() throws -> String {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .prettyPrinted, .withoutEscapingSlashes]
    return String(decoding: try encoder.encode(self), as: UTF8.self) + "\n"
  }
}
