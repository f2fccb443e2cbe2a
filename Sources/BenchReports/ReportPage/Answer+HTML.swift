import BenchSupport

extension Answer {
  /// The findings and the table. Each cell has two lines, so that two kinds of text fit side by side on a phone.
  var html: String {
    let items: [String] = findings.map {
      "<li><b>\($0.headline.markupEscaped).</b> \($0.evidence.markupEscaped)</li>"
    }
    let titles: [String] = parts.map {
      "<th scope=\"col\" class=\"n\">\($0.data.conditions.title.markupEscaped)</th>"
    }
    let body: [String] = rows.map { row in
      let cells: [String] = row.figures.map { own in
        "<td class=\"n\"><span class=\"\(own.emphasis)\">\(own.time.markupEscaped)</span> <span class=\"muted\">\(own.ratio.markupEscaped)</span>"
          + "<small>\(own.fit.isEmpty ? "" : "\(own.fit) per frame")</small></td>"
      }
      return
        "<tr><th scope=\"row\"><b>\(row.engine.brief.markupEscaped)</b><small>\(row.approach.markupEscaped)</small></th>"
        + "\(cells.joined())</tr>\n"
    }
    return """
      <ul class="findings">\(items.joined(separator: "\n"))</ul>
      <table class="costs" aria-label="What each engine costs">\
      <thead><tr><th scope="col">Engine</th>\(titles.joined())</tr></thead>
      <tbody>\(body.joined())</tbody></table>
      <p class="fine">\(caption.markupEscaped)</p>
      """
  }
}
