import BenchResults

extension CellDrawing {
  /// An avatar beside a text, over a picture.
  package static func post(_ text: String) -> CellDrawing {
    var label: Box = Box(kind: "text", parent: 0, frame: [60, 12, 318, 40])
    label.text = text
    return CellDrawing(boxes: [
      Box(kind: "column", parent: nil, frame: [0, 0, 390, 200]),
      Box(kind: "box", parent: 0, frame: [12, 12, 40, 40]), label,
      Box(kind: "box", parent: 0, frame: [12, 60, 366, 128]),
    ])
  }
}

extension CaseResult {
  /// This case with one text of the wrong width.
  package func differing(at place: String = "cells[3].children[1] (text)") -> CaseResult {
    var result: CaseResult = self
    var mismatch: Mismatch = Mismatch(
      phase: .layout, differingNodes: 1, comparedNodes: 4000, place: place, node: 2,
      expected: "[60, 12, 318, 40]",
      actual: "[60, 12, 200, 60]")
    mismatch.drawing = .post(place)
    mismatch.actualFrames = mismatch.drawing.boxes.map(\.frame)
    mismatch.actualFrames[2] = [60, 12, 200, 60]
    result.status = .differs
    result.mismatch = mismatch
    return result
  }
}

extension RunResults {
  /// Engines that are 1000 times apart from first to last, at 1, 2 and 4 threads, over sweeps of cells and depth.
  package static func sweep(engines: [String], scene name: String = "feed", slowdown: Double = 1)
    -> RunResults
  {
    RunResults(
      [(100, 10), (1000, 10), (100, 40)].map { cells, depth in
        let cases: [CaseResult] = engines.enumerated().flatMap { index, engine in
          let distance: Double = Double(index) / Double(max(1, engines.count - 1))
          let time: Double =
            Double(cells * depth) * 100 * (1 + 999 * distance * distance * distance)
            * (index == 1 ? slowdown : 1)
          return [1, 2, 4].map {
            CaseResult(
              engine, around: time / ($0 == 1 ? 1 : 1.9 - distance / 2), threads: $0, processes: 3, passes: 4)
          }
        }
        var scene: SceneResult = SceneResult(name, cases, cells: cells)
        scene.title = "\(name) \(cells)×\(depth)"
        scene.depth = depth
        scene.suite = depth == 10 ? "feeds" : "shapes"
        scene.drawings = [
          .post(name), .post("A second post whose text is long enough to wrap to a new line"),
        ]
        scene.controls = [1, 2, 4].map {
          ControlResult(threads: $0, samples: samples(around: $0 == 1 ? 1e6 : 5.05e5))
        }
        return scene
      })
  }

  /// A run in which `name` is every piece of text that a user or a plugin can choose.
  package static func naming(everything name: String) -> RunResults {
    var crash: CaseResult = CaseResult(engine: "\(name) 3", threads: 1, status: .crashed)
    crash.detail = name
    var scene: SceneResult = SceneResult(
      name,
      [
        CaseResult(name, around: 1e5), CaseResult(name, around: 6e4, threads: 2),
        CaseResult("\(name) 1", around: 2e5),
        CaseResult("\(name) 2", around: 3e5).differing(at: name), crash,
      ])
    scene.drawings = [.post(name)]
    var run: RunResults = RunResults([scene])
    run.engines[0].note = name
    run.engines[0].summary = name
    run.engines[0].features = [name]
    run.environment.processor = name
    run.environment.commit = name
    return run
  }

  /// Unusual results that a run can still give, by name.
  package static let awkward: [String: RunResults] = [
    "one engine": RunResults([SceneResult("feed", [CaseResult("only", around: 1e6)])]),
    "twelve engines": sweep(engines: (1...12).map { "engine-\($0)" }),
    "one sample": RunResults([SceneResult("feed", [CaseResult("a", [[1200]]), CaseResult("b", [[3400]])])]),
    "two wild processes": RunResults([
      SceneResult("feed", [CaseResult("a", [[1], [1e15]]), CaseResult("b", [[900], [1400]])])
    ]),
    "zeros": RunResults([
      SceneResult(
        "feed", ["a", "b"].flatMap { [CaseResult($0, around: 0), CaseResult($0, around: 0, threads: 2)] },
        cells: 0)
    ]),
    "equal": RunResults([SceneResult("feed", ["a", "b", "c"].map { CaseResult($0, exactly: 5000) })]),
    "long names": naming(everything: String(repeating: "AVeryLongNameWithoutAnySpace", count: 5)),
    "all failed": RunResults([
      SceneResult(
        "feed",
        [Status.crashed, .timeout, .unsupported].map { CaseResult(engine: "e-\($0)", threads: 1, status: $0) }
          + [CaseResult(engine: "wrong", threads: 1, status: .differs).differing()])
    ]),
    "no scenes": RunResults([]),
  ]
}
