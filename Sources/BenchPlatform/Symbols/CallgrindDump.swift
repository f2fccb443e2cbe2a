/// The instructions that callgrind counted between two dumps.
package struct CallgrindDump: Equatable {
  /// A function of a symbol table.
  package struct Function: Hashable {
    /// The path of the executable or library that holds it.
    package var path: String
    /// As callgrind spells it.
    package var symbol: String
  }

  /// The instructions that ran at one address, or inside the function that is called there.
  package struct Cost: Equatable {
    package let function: Function
    /// As the file's symbol table counts.
    package let address: UInt
    package let callee: Function?
    package let instructions: Int
    /// How often the callee was called from here.
    package var calls: Int = 0
  }

  /// The instructions of the whole dump.
  package fileprivate(set) var total: Int = 0
  package fileprivate(set) var costs: [Cost] = []

  /// Reads the dumps that callgrind wrote with `--combine-dumps=yes`. Only those whose positions in the file are in
  /// `detailed` get their `costs`, which need `--dump-instr=yes --dump-line=no`.
  package static func all(in text: String, detailed: Set<Int> = []) -> [CallgrindDump] {
    var reader: CallgrindReader = CallgrindReader(detailed: detailed)
    for line in text.lines { reader.read(line) }
    return reader.dumps
  }
}

private struct CallgrindReader {
  private(set) var dumps: [CallgrindDump] = []
  private let detailed: Set<Int>
  private var dump: CallgrindDump = CallgrindDump()
  /// Callgrind writes a name once as `(7) name`, and from then on as `(7)`. Each kind of name has its own numbers.
  private var paths: [Substring: String] = [:]
  private var symbols: [Substring: String] = [:]

  private var function: CallgrindDump.Function = CallgrindDump.Function(path: "", symbol: "")
  private var address: UInt = 0
  /// `nil` when the callee is in the caller's file.
  private var calleePath: String?
  /// Set from a `cfn=` line to the next cost, which is that of the call.
  private var calleeSymbol: String?
  private var calls: Int = 0

  init(detailed: Set<Int>) { self.detailed = detailed }

  mutating func read(_ line: Substring) {
    if line.hasPrefix("totals:") {
      dump.total = line.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
      dumps.append(dump)
      dump = CallgrindDump()
    }
    guard !detailed.isEmpty, let first = line.first else { return }
    if first.isNumber || "+-*".contains(first) {
      if detailed.contains(dumps.count) { readCost(line) }
      (calleePath, calleeSymbol, calls) = (nil, nil, 0)
    } else if let equals = line.firstIndex(of: "=") {
      let value: Substring = line[equals...].dropFirst()
      switch line[..<equals] {
      case "ob": function.path = Self.name(value, in: &paths)
      case "cob": calleePath = Self.name(value, in: &paths)
      case "fn": function.symbol = Self.name(value, in: &symbols)
      case "cfn": calleeSymbol = Self.name(value, in: &symbols)
      case "calls": calls = Int(value.prefix(while: \.isNumber)) ?? 0
      default: break
      }
    }
  }

  /// An address in hexadecimal, or its distance from the one before, and then the cost.
  private mutating func readCost(_ line: Substring) {
    let fields: [Substring] = line.split(separator: " ", maxSplits: 2)
    address =
      fields[0].hasPrefix("0x")
      ? UInt(fields[0].dropFirst(2), radix: 16) ?? 0 : address &+ UInt(bitPattern: Int(fields[0]) ?? 0)
    guard fields.count > 1, let instructions = Int(fields[1]) else { return }
    let callee: CallgrindDump.Function? = calleeSymbol.map {
      CallgrindDump.Function(path: calleePath ?? function.path, symbol: $0)
    }
    dump.costs.append(
      CallgrindDump.Cost(
        function: function, address: address, callee: callee, instructions: instructions, calls: calls))
  }

  private static func name(_ value: Substring, in table: inout [Substring: String]) -> String {
    let number: Substring = value.dropFirst().prefix(while: \.isNumber)
    guard value.hasPrefix("("), !number.isEmpty else { return String(value) }
    let spelled: Substring = value.dropFirst(number.count + "() ".count)
    if !spelled.isEmpty { table[number] = String(spelled) }
    return table[number] ?? "???"
  }
}
