import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports
@testable import BenchResults

@Suite struct ExportTests {
  let run: RunResults = {
    var counted = CaseResult("a", [[100, 100, 700], [100]])
    counted.phases[0].allocations = 7
    var run = RunResults([
      SceneResult(
        "feed",
        [
          counted, CaseResult("lone", [[300]], status: .unchecked),
          CaseResult("wrong", exactly: 5).differing(),
          CaseResult(engine: "gone", threads: 1, status: .crashed),
        ])
    ])
    run.settings.phases = [.total]
    return run
  }()

  func json(_ format: ReportFormat) throws -> Any {
    try JSONSerialization.jsonObject(with: Data(text(format, of: run).utf8))
  }

  @Test func csvHasARowForEveryCaseAndLeavesTheUnavailableEmpty() {
    let rows = CSVReport.text(for: ReportData([run])).split(separator: "\n").map {
      $0.split(separator: ",", omittingEmptySubsequences: false)
    }
    #expect(
      rows.map { $0.prefix(9).joined(separator: ",") } == [
        "scene,engine,phase,threads,nodes,status,median_ns,allocations,measure_calls",
        "feed,a,total,1,4000,ok,100,7,",
        "feed,lone,total,1,4000,unchecked,300,,", "feed,wrong,total,1,4000,differs,5,,",
        "feed,gone,total,1,4000,crashed,,,",
      ])
    #expect(Set(rows.map(\.count)).count == 1)
  }

  @Test func theFirstReleasesColumnsKeepTheirPlacesAndEveryMetricHasOne() throws {
    let header = try text(.csv, of: run).prefix { $0 != "\n" }
    #expect(
      header.hasPrefix(
        """
        scene,engine,phase,threads,nodes,status,median_ns,allocations,measure_calls,low_ns,high_ns,processes,rank,\
        nodes_per_second,speed_up,efficiency,allocated_bytes,bytes_held,measure_ns,rebuilds_cells,differing_nodes,\
        compared_nodes,is_floor,cells,depth,texts,referee,cores,debug_build,commit,date,frames,frame_p50_ns,\
        frame_p99_ns,frame_worst_ns,frames_over_8_3_ms,frames_over_16_7_ms,
        """))
    let names = header.split(separator: ",")
    #expect(CountedMetric.all.allSatisfy { metric in names.count { $0 == metric.exportKey } == 1 })
  }

  @Test func countsWithoutTimesSurviveAFileAndAreExported() throws {
    var run = run
    run.scenes[0].cases[0].phases[0].samples = []
    let read = try ResultsFile.results(from: ResultsFile.data(for: run), named: "")
    #expect(CSVReport.text(for: ReportData([read])).contains("feed,a,total,1,4000,ok,,7,"))
    #expect(try text(.terminal, of: read).squeezed.contains("a not timed"))
  }

  @Test func jsonHasAVersionAndTheSameRows() throws {
    let file = try #require(try json(.json) as? [String: Any])
    let rows = try #require((file["runs"] as? [[String: Any]])?.first?["rows"] as? [[String: Any]])
    #expect(file["version"] as? Int == 1)
    #expect(rows.map { $0["median_ns"] as? Int } == [100, 300, 5, nil])
  }

  @Test func googleRepetitionsAreProcesses() throws {
    let all = try #require((json(.google) as? [String: Any])?["benchmarks"] as? [[String: Any]])
    let aggregates = all.filter { $0["run_type"] as? String == "aggregate" }
    #expect(
      aggregates.map { $0["name"] as? String }
        == ["mean", "median", "stddev", "cv"].map { "feed/a/total/threads:1_\($0)" })
    #expect(aggregates.map { $0["real_time"] as? Int } == [100, 100, 0, 0])
    #expect(aggregates.map { $0["aggregate_unit"] as? String } == ["time", "time", "time", "percentage"])
    let rows = all.filter { $0["run_type"] as? String == "iteration" }
    #expect(
      rows.map { $0["name"] as? String } == [
        "feed/a/total/threads:1", "feed/a/total/threads:1", "feed/lone/total/threads:1/unchecked",
      ])
    #expect(rows.map { $0["iterations"] as? Int } == [3, 1, 1])
    #expect(rows.map { $0["cpu_time"] as? Int } == [100, 100, 300])
    #expect(
      rows.allSatisfy {
        $0["time_unit"] as? String == "ns" && $0["real_time"] as? Int == $0["cpu_time"] as? Int
      })
  }

  @Test func bencherHasBoundsOnlyWhereThereIsAnInterval() throws {
    #expect(
      try JSONDecoder().decode(
        [String: [String: [String: Double]]].self, from: Data(text(.bencher, of: run).utf8)) == [
          "feed/a/total/threads:1": ["latency": ["value": 100, "lower_value": 100, "upper_value": 100]],
          "feed/lone/total/threads:1/unchecked": ["latency": ["value": 300]],
        ])
  }

  @Test func githubActionLeavesOutWrongFramesAndSaysSo() throws {
    let rows = try #require(try json(.githubAction) as? [[String: Any]])
    #expect(rows.map { $0["value"] as? Int } == [100, 300])
    #expect(rows.map { $0["range"] as? String } == ["± 0", nil])
    #expect(
      ReportFormat.githubAction.warnings(for: ReportData([run])).first == "left out, wrong: differs on feed.")
    #expect(throws: UserError.self) { try ReportFormat.githubAction.text(for: ReportData([run, run])) }
  }

  @Test func slashesInNamesDoNotMergeCases() throws {
    let run = RunResults([
      SceneResult("a/b", [CaseResult("c", exactly: 1)]), SceneResult("a", [CaseResult("b/c", exactly: 2)]),
    ])
    #expect(try text(.bencher, of: run).components(separatedBy: "latency").count == 3)
  }
}
