import BenchSupport

extension Settings.Shard {
  /// This shard's part of a list with one item for each scene of the suite. The shards take items in turn, so that
  /// the large scenes of a sweep do not all go to the last.
  package func part<Item>(of items: [Item]) -> [Item] {
    items.enumerated().filter { $0.offset % count == index - 1 }.map(\.element)
  }
}

extension RunResults {
  /// A results file, and what messages call it.
  package typealias Named = (name: String, results: RunResults)

  /// The whole suite, from every shard of it exactly once, in any order.
  package static func merging(_ files: [Named]) throws -> RunResults {
    let shards: [Settings.Shard] = try files.map(wholeShard)
    guard let first = files.first else { throw UserError("name the results file of each shard.") }
    var names: [Int: String] = [:]
    for (file, shard) in zip(files, shards) {
      if let difference = file.results.difference(with: first.results) {
        throw UserError(
          "'\(first.name)' and '\(file.name)' are not shards of one run: they differ in \(difference). "
            + "Run every shard from one build, with the same options.")
      }
      if let twin = names.updateValue(file.name, forKey: shard.index) {
        throw UserError(
          "'\(twin)' and '\(file.name)' are both shard \(shard.index)/\(shard.count). Give each once.")
      }
    }
    let count: Int = shards[0].count
    if let missing = (1...count).first(where: { names[$0] == nil }) {
      throw UserError(
        "shard \(missing)/\(count) is missing: \(files.count) of \(count) were given. Give them all.")
    }

    let ordered: [RunResults] = zip(files, shards).sorted { $0.1.index < $1.1.index }.map(\.0.results)
    var merged: RunResults = ordered[0]
    merged.settings.shard = nil
    merged.scenes = shards[0].suite.indices.map { ordered[$0 % count].scenes[$0 / count] }
    // Shards may run on different machines, since engines are only compared within a scene. The results name all.
    merged.environment.processor = Set(ordered.map(\.environment.processor)).sorted().joined(separator: " / ")
    merged.environment.cores = ordered.map(\.environment.cores).min() ?? 1
    merged.environment.cpuQuota = ordered.compactMap(\.environment.cpuQuota).min()
    merged.environment.coresAreSharedThreads = ordered.compactMap(\.environment.coresAreSharedThreads)
      .max { !$0 && $1 }
    merged.furtherTexts = merged.furtherTexts?.enumerated().map { [merged] index, first in
      let scenes: [SceneResult] = ordered.flatMap { $0.furtherTexts?[index].scenes ?? [] }
      var run: RunResults = first
      (run.environment, run.settings.shard) = (merged.environment, nil)
      run.scenes = shards[0].suite.compactMap { title in scenes.first { $0.title == title } }
      return run
    }
    return merged
  }

  private static func wholeShard(of file: Named) throws -> Settings.Shard {
    guard let shard = file.results.settings.shard else {
      throw UserError("'\(file.name)' is not a shard. Give files that 'run --shard I/N --output FILE' wrote.")
    }
    guard Set(shard.suite).count == shard.suite.count, !file.results.isInterrupted,
      file.results.scenes.map(\.title) == shard.part(of: shard.suite)
    else {
      throw UserError(
        "'\(file.name)' is not the whole of shard \(shard.index)/\(shard.count). Run that shard again.")
    }
    return shard
  }

  /// The first thing that shards of one run would have in common, and these two do not.
  private func difference(with other: RunResults) -> String? {
    func differ(_ part: (RunResults) -> some Equatable) -> Bool { part(self) != part(other) }
    let differences: [(what: String, holds: Bool)] = [
      ("the number of shards", differ(\.settings.shard?.count)),
      ("the scenes", differ(\.settings.shard?.suite) || differ(\.settings.shard?.options)),
      ("the engines", differ(\.engines)),
      ("the commit", differ(\.environment.commit)),
      (
        "the build",
        differ { [$0.environment.toolchain, $0.environment.architecture, $0.environment.harnessVersion] }
      ),
      ("the build", differ(\.environment.isDebugBuild)),
      ("the measuring method", differ(\.settings.measuringMethod)),
      ("the seed", differ(\.settings.seed)),
      ("the thread counts", differ(\.settings.threads)),
      ("the phases", differ(\.settings.phases)),
      ("the text measurer", differ { [$0.settings.textSystem, $0.settings.textSummary] }),
      (
        "the text measurer",
        differ { $0.furtherTexts?.map { [$0.settings.textSystem, $0.settings.textSummary] } }
      ),
      ("--cold", differ(\.settings.isCold)),
      ("--allow-mismatch", differ(\.settings.allowsMismatch)),
    ]
    return differences.first(where: \.holds)?.what
  }
}
