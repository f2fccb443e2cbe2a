import BenchResults
import BenchSupport

/// An image that a marker saves beside its document.
struct Picture {
  /// The start of its file's name.
  let name: String
  /// The text for a reader who cannot see it.
  let title: String
  let svg: String

  init(_ chart: Chart, width: Double?) {
    let canvas: Canvas = chart.standalone(width: width)
    (name, title, svg) = (chart.name, canvas.title, SVG.document(canvas))
  }

  init(pageOf data: ReportData, width: Double?) {
    let report: HTMLReport = HTMLReport(data)
    (name, title, svg) = ("page", report.title, report.firstScreen(width: width))
  }

  init(_ profile: Profile) {
    (name, title, svg) = (
      "flame-\(profile.title.slug)", "A flame graph of \(profile.title)", FlameGraph(profile).svg
    )
  }
}
