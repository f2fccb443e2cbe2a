import BenchCData

/// The scripts, templates and data that are compiled into the executable, so that it needs no checkout.
package enum EmbeddedFile {
  /// The text of a file that `data.c` lists.
  package static func text(_ name: String) -> String {
    guard let text = bench_embedded_file(name) else { preconditionFailure("data.c does not list \(name)") }
    return String(cString: text)
  }
}
