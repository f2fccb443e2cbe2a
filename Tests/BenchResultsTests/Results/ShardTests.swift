import BenchSupport
import BenchTestSupport
import Testing

@testable import BenchResults

@Suite struct ShardTests {
  let whole = RunResults(["a", "b", "c", "d", "e"].map { SceneResult($0, [CaseResult("flex", exactly: 1)]) })

  func shards(_ count: Int) -> [RunResults.Named] {
    (1...count).map { index in
      let shard = Settings.Shard(index: index, count: count, suite: whole.scenes.map(\.title))
      var part = whole
      part.settings.shard = shard
      part.scenes = shard.part(of: whole.scenes)
      return ("\(index).json", part)
    }
  }

  func refusal(of files: [RunResults.Named]) -> String {
    #expect(throws: UserError.self) { try RunResults.merging(files) }?.description ?? ""
  }

  @Test(arguments: [1, 2, 3, 7]) func shardsInAnyOrderMergeIntoTheWhole(count: Int) throws {
    #expect(try RunResults.merging(shards(count).reversed()) == whole)
  }

  @Test func aMissingRepeatedOrForeignShardIsRefused() {
    #expect(refusal(of: [shards(3)[0], shards(3)[2]]).contains("2/3 is missing"))
    #expect(refusal(of: shards(2) + [shards(2)[0]]).contains("both shard 1/2"))
    #expect(refusal(of: [shards(2)[0], shards(3)[1]]).contains("number of shards"))
    #expect(refusal(of: [("whole.json", whole)]).contains("not a shard"))
  }

  @Test func shardsThatClashOrAreCutShortAreRefused() {
    let changes: [(cause: String, apply: (inout RunResults) -> Void)] = [
      ("commit", { $0.environment.commit = "other" }), ("seed", { $0.settings.seed = 2 }),
      ("scenes", { $0.settings.shard?.options = ["--cells", "9"] }),
      ("engines", { $0.engines[0].version = "2" }),
      ("again", { $0.scenes.removeLast() }), ("again", { $0.isInterrupted = true }),
    ]
    for change in changes {
      var files = shards(2)
      change.apply(&files[1].results)
      #expect(refusal(of: files).contains(change.cause))
    }
  }

  @Test func eachProcessorIsNamed() throws {
    var files = shards(2)
    files[1].results.environment.processor = "Other"
    #expect(try RunResults.merging(files).environment.processor == "Other / Test processor")
  }
}
