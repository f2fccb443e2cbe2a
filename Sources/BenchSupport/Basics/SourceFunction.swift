/// A function as a profile names it.
package struct SourceFunction: Hashable, Sendable {
  /// The qualified name, demangled and without parameters.
  package var name: String
  /// The file name of the executable or library that holds it.
  package var library: String

  package init(name: String, library: String) {
    self.name = name
    self.library = library
  }
}

/// A line of source code, from a file's debugging information.
package struct SourceLine: Hashable, Sendable, CustomStringConvertible {
  package var file: String
  package var line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }

  /// As in `engine.c:40`.
  package var description: String { "\(file.lastPathPart):\(line)" }
}

extension StringProtocol {
  /// What follows the last slash of a path.
  package var lastPathPart: String { String(split(separator: "/").last ?? "") }
}
