@_exported import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// Throws a `FrameMismatch` unless a benchmark's implementations give its golden frames, for every input and width.
///
/// It checks all implementations, or the one that is named. An input or a width that is not recorded fails too. One
/// state is laid out at every width in turn and again at the first, so frames that a cache kept too long are found.
///
/// `folder` holds the file that `check --record` wrote. By default it is the nearest `Frames` at or above the test's
/// own source file that has one for the benchmark, so the working directory does not matter.
public func expectGoldenFrames(
  _ benchmark: AnyLayoutBenchmark, implementation name: String? = nil, folder: String? = nil,
  file: String = #filePath
) throws {
  try benchmark.validate()
  let chosen: [AnyLayoutBenchmark.Implementation] = benchmark.implementations.filter {
    name == nil || $0.name.lowercased() == name?.lowercased()
  }
  if let name, chosen.isEmpty {
    throw UserError.unknown("implementation", name, known: benchmark.implementations.map(\.name))
  }
  let path: String =
    folder.map { GoldenFrames.path(of: benchmark.name, in: $0) }
    ?? goldenPath(of: benchmark.name, above: file)
  let referee: ViewReferee = ViewReferee(try GoldenFrames.read(path: path), inputs: benchmark.inputDigests())
  let inputs: [Int] = Array(0..<benchmark.inputCount)
  let widths: [Float] = benchmark.widths.map(Float.init)
  var isRecorded: Bool = true
  for implementation in chosen {
    let calls: any ImplementationCalls = implementation.prepare(inputs)
    let context: any EngineContext = calls.build()
    for width in widths + widths.prefix(1) {
      context.layout(inputs.indices, in: Viewport(width: width))
      for input in inputs {
        switch referee.judge(calls.views(ofSlot: input), ofInput: input, at: width) {
        case .right: break
        case .unrecorded: isRecorded = false
        case .wrong(let changes):
          let sentence: String = changes.sentence(benchmark: benchmark.name, input: input, width: width)
          throw FrameMismatch(
            description:
              "\(implementation.name), \(sentence) If that is meant, run: \(GoldenFrames.howToRecord)")
        }
      }
    }
  }
  guard isRecorded else {
    let what: String = referee.unrecorded(
      of: benchmark.name, inputs: inputs, widths: widths.uniqued(), path: path)
    throw FrameMismatch(description: "\(what). Run: \(GoldenFrames.howToRecord)")
  }
}

private func goldenPath(of benchmark: String, above file: String) -> String {
  let relative: String = GoldenFrames.path(of: benchmark)
  let parts: [String] = URL(fileURLWithPath: file).pathComponents
  return parts.indices.dropFirst().reversed().map { NSString.path(withComponents: parts[..<$0] + [relative]) }
    .first(where: FileManager.default.fileExists) ?? relative
}
