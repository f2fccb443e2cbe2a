import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@Suite struct ReportTests {
  let bench: Bench

  /// Two commits, whose files are named in the other order, beside JSON that is not results.
  init() throws {
    bench = try Bench()
    for (name, commit, time) in [
      ("b", "2026-01-01T12:00:00+05:30", 1e6), ("a", "2026-01-01T08:00:00Z", 2e6),
    ] {
      var run = RunResults(
        ["feed", "../chat"].map {
          SceneResult($0, [CaseResult("x", exactly: time), CaseResult("y", exactly: 900)])
        })
      run.environment.commitDate = commit
      try AtomicFile.write(ResultsFile.data(for: run), to: bench.path("runs/\(name).json"))
    }
    try bench.write("runs/other.json", "{}")
  }

  @Test func aFolderIsReadInTheOrderOfCommitsAndFilesAsGiven() throws {
    let folder = try bench.run(["report", "runs", "--format", "svg", "--chart", "compare"])
    #expect(folder.output.contains("Head is slower in 2 and faster in 0"))
    #expect(folder.errors.contains("'runs/other.json' is not a results file"))
    let files = try bench.run([
      "report", "runs/a.json", "runs/b.json", "--format", "svg", "--chart", "compare",
    ])
    #expect(files.output.contains("Head is slower in 0 and faster in 2"))
  }

  @Test func chartsStayInsideTheirFolder() throws {
    #expect(
      try bench.run(["report", "runs", "--format", "svg", "--chart", "ranking,trend-feed", "--output", "art"])
        .code == 0)
    #expect(
      try FileManager.default.contentsOfDirectory(atPath: bench.path("art")).sorted() == [
        "ranking-chat.svg", "ranking-feed.svg", "trend-feed.svg",
      ])
  }

  @Test func theExtensionChoosesTheFormatAndTwoProcessesGiveTheSameBytes() throws {
    #expect(try bench.run(["report", "runs", "--output", "page.html"]).code == 0)
    #expect(try bench.read("page.html").hasPrefix("<!doctype html>"))
    #expect(
      try bench.read("page.html")
        == bench.run(["report", "runs", "--format", "html", "--output", "/dev/stdout"]).output)
  }

  @Test func checkFailsWithTwoUntilTheDocumentIsUpdated() throws {
    let update = [
      "report", "runs/a.json", "--update",
      try bench.write("a.md", "<!-- layoutbench: chart overall -->\n<!-- /layoutbench -->\n"),
    ]
    let stale = try bench.run(update + ["--check"])
    #expect(stale.code == 2 && stale.output == "stale: charts/overall.svg\nstale: a.md\n")
    #expect(try bench.run(update).code == 0)
    #expect(try bench.run(update + ["--check"]).code == 0)
  }

  @Test func optionsFocusAReportAndADocument() throws {
    let options = ["--engine", "y", "--scene", "feed", "--reference", "y", "--title", "Tea & <b>"]
    let page = try bench.run(["report", "runs/a.json", "--format", "html"] + options).output
    #expect(
      page.contains("<h1>Tea &amp; &lt;b&gt;</h1>") && page.contains("Engines: y.") && !page.contains("chat"))
    try FileManager.default.createDirectory(atPath: bench.path("docs"), withIntermediateDirectories: true)
    try bench.write(
      "docs/a.md", "<!-- layoutbench: times results=../runs/b.json -->\n<!-- /layoutbench -->\n")
    #expect(try bench.run(["report", "--update", "docs/a.md"] + options).code == 0)
    #expect(try bench.read("docs/a.md").contains("| scene | y |\n| --- | --: |\n| feed | 900 ns |\n\n"))
  }

  @Test(arguments: [
    ["runs/a.json --update runs", "is a folder"], ["runs/a.json --update .", "is a folder"],
    ["runs/a.json --format svg --output runs/b.json/art", "overall.svg': Not a directory"],
    ["runs/a.json --engine z", "unknown engine 'z'"],
    ["runs/a.json --width 400", "--format svg"],
    ["runs/other.json", "is not a results file"], ["tmp", "holds no results file"],
    ["runs/a.json --check", "--update FILE.md"],
    ["runs/a.json --output runs/a.json", "would overwrite"],
    ["runs --output runs/a.json", "would replace them"],
    ["runs/a.json --format pdf", "unknown format"],
    ["runs/a.json --chart ranking --output one.svg", "one file holds one chart"],
    ["runs/a.json --chart overall", "--format svg"],
    ["runs/a.json --phase edit", "no times for 'edit'"],
  ])
  func misuseIsNamed(row: [String]) throws {
    let outcome = try bench.run(["report"] + row[0].components(separatedBy: " "))
    #expect(outcome.code == 1 && outcome.output.isEmpty && outcome.errors.contains(row[1]))
    #expect(!outcome.errors.contains("ErrorDomain"))
  }
}
