import Results

/// One page that loads nothing from the network.
package enum HTMLReport {
  /// The page is about the last run.
  package static func page(for runs: [RunResults]) -> String {
    let sections: [String] = (runs.last.map { RunSummary($0).scenes } ?? []).map { scene in
      "<h2>\(scene.scene.title.markupEscaped)</h2><p>\(scene.verdict.markupEscaped)</p>\(scene.mainTable.html(label: scene.scene.title))"
    }
    return "<!doctype html>\n<meta charset=\"utf-8\"><title>LayoutBench</title>\n\(sections.joined())\n"
  }
}
