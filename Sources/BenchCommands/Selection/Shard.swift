import BenchHarness
import BenchResults
import BenchSupport
import Foundation

extension Option {
  static let shard: Option = Option(
    "shard", "I/N", help: "Take only part I of N of the scenes; 'merge' joins the parts' results")
}

extension Suite {
  /// Keeps the scenes of a shard such as `2/4`. Engines are compared within a scene, so it is never split.
  mutating func keepShard(_ arguments: Arguments) throws {
    guard let text = arguments.value(of: .shard) else { return }
    let numbers: [Int?] = text.split(separator: "/", omittingEmptySubsequences: false).map {
      Int($0.trimmingCharacters(in: .whitespaces))
    }
    guard numbers.count == 2, let index = numbers[0], let count = numbers[1], (1...10_000).contains(count),
      (1...count).contains(index)
    else {
      throw UserError(
        "--shard takes I/N, with I from 1 to N and N at most 10000, such as 2/4, not '\(text)'.")
    }
    let shard: Settings.Shard = Settings.Shard(
      index: index, count: count, suite: scenes.map(\.title),
      options: arguments.words(of: SceneSelection.options.filter { $0 != .scene && $0 != .seed }))
    options.settings.shard = shard
    scenes = shard.part(of: scenes)
  }
}
