import BenchResults

/// What a reader wants a report to be about. `report`'s options and a document's markers both set these.
///
/// Each item of a list is a name, or several names with commas between them.
package struct ReportOptions: Sendable {
  /// The phase that is ranked and charted, in place of `total`.
  package var phase: Phase?
  /// The engines to show, in this order. `nil` shows all.
  package var engines: [String]?
  /// The titles, names or suites of the scenes to show. `nil` shows all.
  package var scenes: [String]?
  /// Scenes to leave out, named in the same way. Reports say that they were left out.
  package var skippedScenes: [String]?
  /// The text measurers to show, in this order. `nil` shows all.
  package var texts: [String]?
  /// The engine that the others are compared with, in place of the fastest.
  package var reference: String?
  package var title: String?

  package init() {}
}
