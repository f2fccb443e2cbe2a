import BenchCPlatform
import Foundation

/// Turns the symbols that tools print into the names that a programmer wrote.
enum FunctionName {
  /// The function's qualified name, without its parameters and without the marks that compilers add to their copies
  /// of it. Swift symbols are demangled here. Those of C++ and Rust must be demangled already, as valgrind,
  /// `nm -C` and `addr2line -C` do.
  static func readable(_ symbol: String) -> String {
    var name: String = symbol
    while let mark = name.range(of: trailingMark, options: .regularExpression) { name.removeSubrange(mark) }
    guard name.hasPrefix("$s") || name.hasPrefix("$S"), let demangled = platform_demangle_swift(name) else {
      return withoutParameters(name)
    }
    defer { free(demangled) }
    return shortened(swift: String(cString: demangled))
  }

  /// In order: callgrind's depth of recursion, a symbol's version, a compiler's copy in two spellings, Rust's hash.
  private static let trailingMark: String =
    #"(?<=.)('\d+|@.*|\.(part|isra|constprop|cold|lto_priv|llvm)(\.\d+)?| \[clone [^\]]*\]|::h[0-9a-f]{16})$"#

  /// Cuts the parameter list off a C++ name.
  private static func withoutParameters(_ name: String) -> String {
    let signature: Substring = name.hasSuffix(") const") ? name.dropLast(" const".count) : name[...]
    guard signature.hasSuffix(")") else { return name }
    var depth: Int = 0
    for index in signature.indices.reversed() {
      depth += signature[index] == ")" ? 1 : signature[index] == "(" ? -1 : 0
      if depth == 0 { return index == signature.startIndex ? name : String(signature[..<index]) }
    }
    return name
  }

  private static func shortened(swift name: String) -> String {
    let unwrapped: String = name.replacing(pattern: #"\(([^ ()]+) in _[0-9A-F]{32}\)"#, with: "$1")
      .replacing(pattern: #"\(extension in \w+\):|\.\(in _[0-9A-F]{32}\)|@objc |\b__C\."#, with: "")
      .replacing("->", with: "→")
    let bare: String = withoutBracketedParts(unwrapped)
      .replacing(
        pattern: #"(generic|function signature) [a-z -]*specialization +of |merged |static "#, with: "")
    // A closure is named "closure #1 (parameters) -> result in function", so each part has types of its own.
    return bare.components(separatedBy: " in ")
      .map { $0.replacing(pattern: #" +(→|:|throws|async|@\w+)( .*)?$"#, with: "") }
      .joined(separator: " in ").trimmingCharacters(in: .whitespaces)
  }

  /// Removes parameter lists and generic arguments. The `<` of an operator opens nothing.
  private static func withoutBracketedParts(_ name: String) -> String {
    var result: String = ""
    var closers: [Character] = []
    for (character, next) in zip(name, name.dropFirst() + " ") {
      if character == "(" || character == "<" && !" <=".contains(next) {
        closers.append(character == "(" ? ")" : ">")
      } else if character == closers.last {
        closers.removeLast()
      } else if closers.isEmpty {
        result.append(character)
      }
    }
    return result
  }
}

extension String {
  fileprivate func replacing(pattern: String, with template: String) -> String {
    replacingOccurrences(of: pattern, with: template, options: .regularExpression)
  }
}
