import BenchSupport
import Foundation

/// Finds the functions at addresses of an executable or a library, with `nm` and `addr2line` from binutils.
package struct Symbolizer {
  /// A function that was running at an address.
  package struct Frame: Equatable {
    package let function: SourceFunction
    /// `nil` without debugging information.
    package let line: SourceLine?
  }

  private struct Symbol {
    let addresses: Range<UInt>
    let name: Substring
  }

  /// For each address, the functions that were running there, innermost first.
  private typealias Calls = [UInt: [(symbol: Substring, line: SourceLine?)]]

  /// Keeps a command line far below the system's limit.
  private static let addressesPerCommand: Int = 20_000

  package init() throws {
    guard Tool.output(of: ["addr2line", "--version"]) != nil else {
      throw UserError("naming functions needs nm and addr2line. On Debian or Ubuntu, install binutils.")
    }
  }

  /// For each address, the function that holds it and then each function inlined there, outermost first.
  ///
  /// Without debugging information an address gets the one function that the symbol table gives. If that has none
  /// either, the function is named after the file, as in `[libc.so.6]`.
  package func frames(at addresses: [UInt], in path: String) -> [UInt: [Frame]] {
    let library: String = path.lastPathPart
    let symbols: [Symbol] = Self.symbols(in: path)
    var names: [Substring: String] = [:]
    func frame(_ symbol: Substring, _ line: SourceLine?) -> Frame {
      let name: String = names[symbol] ?? FunctionName.readable(String(symbol))
      names[symbol] = name
      return Frame(function: SourceFunction(name: name, library: library), line: line)
    }

    let described: Calls = Self.inlinedCalls(at: addresses, in: path)
    return addresses.reduce(into: [:]) { result, address in
      // Without a line, addr2line only guesses the nearest exported symbol, which in a stripped library is wrong.
      if let calls = described[address], calls.contains(where: { $0.line != nil }) {
        result[address] = calls.reversed().filter { $0.symbol != "??" }.map(frame)
      }
      guard result[address, default: []].isEmpty else { return }
      result[address] = [frame(Self.symbol(at: address, among: symbols) ?? "[\(library)]"[...], nil)]
    }
  }

  /// The file's own symbols and its exported ones, sorted by address. A stripped library has only the latter.
  private static func symbols(in path: String) -> [Symbol] {
    let listings: [String] = [[], ["--dynamic"]].compactMap {
      Tool.output(of: ["nm", "--defined-only", "--print-size", "--demangle"] + $0 + ["--", path])
    }
    return listings.flatMap(\.lines).compactMap { line -> Symbol? in
      let fields: [Substring] = line.utf8.split(separator: UInt8(ascii: " "), maxSplits: 3).map(
        Substring.init)
      guard fields.count == 4, let start = UInt(fields[0], radix: 16), let size = UInt(fields[1], radix: 16),
        start &+ size > start
      else { return nil }
      return Symbol(addresses: start..<start + size, name: fields[3])
    }.sorted { $0.addresses.lowerBound < $1.addresses.lowerBound }
  }

  private static func symbol(at address: UInt, among symbols: [Symbol]) -> Substring? {
    var (low, high): (Int, Int) = (0, symbols.count)
    while low < high {
      let middle: Int = (low + high) / 2
      if symbols[middle].addresses.lowerBound <= address { low = middle + 1 } else { high = middle }
    }
    return low > 0 && symbols[low - 1].addresses.contains(address) ? symbols[low - 1].name : nil
  }

  /// In what Clang compiled, addr2line 2.40 puts the lines of one included file in the file that includes it. So the
  /// lines are those of `llvm-symbolizer`, which comes with Swift, where that is installed.
  private static func inlinedCalls(at addresses: [UInt], in path: String) -> Calls {
    let byLLVM: Calls = calls(from: ["llvm-symbolizer", "--output-style=GNU"], at: addresses, in: path)
    var result: Calls = calls(from: ["addr2line"], at: addresses, in: path)
    for (address, others) in byLLVM {
      guard let named = result[address], named.count == others.count else { continue }
      result[address] = zip(named, others).map { ($0.symbol, $1.line) }
    }
    return result
  }

  /// Both tools print each address, and then pairs of a symbol and a `file:line`.
  private static func calls(from tool: [String], at addresses: [UInt], in path: String) -> Calls {
    var calls: Calls = [:]
    for start in stride(from: 0, to: addresses.count, by: addressesPerCommand) {
      let command: [String] =
        tool + ["--addresses", "--functions", "--inlines", "--demangle", "--exe=\(path)"]
        + addresses[start...].prefix(addressesPerCommand).map { "0x" + String($0, radix: 16) }
      var lines: ArraySlice<Substring> = (Tool.output(of: command) ?? "").lines[...]
      var address: UInt = 0
      while let first = lines.popFirst() {
        if first.hasPrefix("0x"), let next = UInt(first.dropFirst(2), radix: 16) {
          address = next
        } else if let place = lines.popFirst() {
          calls[address, default: []].append((first, sourceLine(place)))
        }
      }
    }
    return calls
  }

  /// Reads `engine.c:40` or `engine.c:40 (discriminator 2)`.
  private static func sourceLine(_ text: Substring) -> SourceLine? {
    guard let colon = text.lastIndex(of: ":"), !text.hasPrefix("??"),
      let line = Int(text[colon...].dropFirst().prefix(while: \.isNumber)), line > 0
    else { return nil }
    return SourceLine(file: String(text[..<colon]), line: line)
  }
}

extension String {
  /// Split by bytes, which is far quicker than by characters.
  var lines: [Substring] { utf8.split(separator: UInt8(ascii: "\n")).map(Substring.init) }
}
