import Basics

/// The instructions that callgrind counted between two dumps, by function.
package struct CallgrindDump: Equatable {
  package struct Call: Hashable {
    package let caller: SourceFunction
    package let callee: SourceFunction
    /// Where the call stands, or `nil` without debugging information.
    package let line: SourceLine?
  }

  /// The instructions of the whole dump.
  package fileprivate(set) var total: Int = 0
  /// The instructions that ran in each function itself, not counting what it called.
  package fileprivate(set) var instructions: [SourceFunction: Int] = [:]
  /// The same by line, for the functions that have debugging information.
  package fileprivate(set) var instructionsByLine: [SourceFunction: [SourceLine: Int]] = [:]
  /// How often each call was made.
  package fileprivate(set) var calls: [Call: Int] = [:]

  /// Reads an output file of callgrind that has its default positions (lines) and counts instructions first.
  /// With `--combine-dumps=yes` a file holds several dumps.
  package static func all(in text: String) -> [CallgrindDump] {
    var reader: CallgrindReader = CallgrindReader()
    for line in text.lines { reader.read(line) }
    return reader.dumps
  }
}

private struct CallgrindReader {
  private(set) var dumps: [CallgrindDump] = []
  private var dump: CallgrindDump = CallgrindDump()
  /// Callgrind writes a name once as `(7) name`, and from then on as `(7)`. Each kind of name has its own numbers.
  private var libraries: [Substring: String] = [:]
  private var files: [Substring: String] = [:]
  private var functions: [Substring: String] = [:]

  private var function: SourceFunction = SourceFunction(name: "", library: "")
  private var place: SourceLine = SourceLine(file: "???", line: 0)
  private var calleeName: String = ""
  /// `nil` when the callee is in the caller's library.
  private var calleeLibrary: String?
  /// Set between a `calls=` line and the next, whose cost is that of the callee.
  private var callCount: Int?

  mutating func read(_ line: Substring) {
    if let first = line.first, first.isNumber || "+-*".contains(first) { return readCost(line) }
    if line.hasPrefix("totals:") {
      dump.total = line.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
      dumps.append(dump)
      dump = CallgrindDump()
    }
    guard let equals = line.firstIndex(of: "=") else { return }
    let value: Substring = line[equals...].dropFirst()
    switch line[..<equals] {
    case "ob": function.library = Self.name(value, in: &libraries, \.lastPathPart)
    case "cob": calleeLibrary = Self.name(value, in: &libraries, \.lastPathPart)
    case "fl", "fi", "fe": place.file = Self.name(value, in: &files, \.self)
    case "cfi", "cfl": _ = Self.name(value, in: &files, \.self)
    case "fn": function.name = Self.name(value, in: &functions, FunctionName.readable)
    case "cfn": calleeName = Self.name(value, in: &functions, FunctionName.readable)
    case "calls": callCount = Int(value.prefix(while: \.isNumber)) ?? 0
    default: break
    }
  }

  /// A line number, which may be relative to the one before, and then the costs.
  private mutating func readCost(_ line: Substring) {
    let fields: [Substring] = line.split(separator: " ", maxSplits: 2)
    let number: Int = Int(fields[0]) ?? 0
    place.line = fields[0].first?.isNumber == true ? number : place.line &+ number
    let known: SourceLine? = place.line > 0 && place.file != "???" ? place : nil
    if let count = callCount {
      let callee: SourceFunction = SourceFunction(
        name: calleeName, library: calleeLibrary ?? function.library)
      dump.calls[CallgrindDump.Call(caller: function, callee: callee, line: known), default: 0] += count
      (callCount, calleeLibrary) = (nil, nil)
    } else if fields.count > 1, let cost = Int(fields[1]) {
      dump.instructions[function, default: 0] += cost
      if let known { dump.instructionsByLine[function, default: [:]][known, default: 0] += cost }
    }
  }

  private static func name(
    _ value: Substring, in table: inout [Substring: String], _ tidy: (String) -> String
  ) -> String {
    let number: Substring = value.dropFirst().prefix(while: \.isNumber)
    guard value.hasPrefix("("), !number.isEmpty else { return tidy(String(value)) }
    let spelled: Substring = value.dropFirst(number.count + "() ".count)
    if !spelled.isEmpty { table[number] = tidy(String(spelled)) }
    return table[number] ?? "???"
  }
}
