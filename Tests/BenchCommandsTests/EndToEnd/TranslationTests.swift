import Foundation
import Testing

@testable import BenchResults

@Suite(.serialized) struct TranslationTests {
  private let bench: Bench

  init() throws { bench = try Bench(Bench.faulty) }

  @Test func aFlexboxEngineRunsTheDefaultScenesOnTheirOwnNodes() throws {
    let scenes = ["--scene", "social,chat,gallery,tags,nested,sections", "--cells", "3", "--depth", "6"]
    let (outcome, results) = try bench.measure(
      scenes + ["--engine", "flexbox-only,manual", "--threads", "2"])
    #expect(outcome.code == 0 && results.scenes.count == 6)
    for scene in results.scenes {
      #expect(scene.cases.map(\.status) == [.ok, .ok], "\(scene.name)")
      #expect(scene.cases.map(\.translatedBy) == [.harness, .engine])
    }
    let alone = try bench.measure(["--scene", "gallery", "--cells", "3", "--engine", "manual"]).results
    #expect(
      alone.scenes[0].nodes == results.scenes[2].nodes && alone.scenes[0].digest == results.scenes[2].digest)
  }

  @Test func framesAreThoseOfTheScenesOwnNodes() throws {
    let scene = ["--scene", "gallery", "--cells", "2"]
    #expect(try bench.run(["frames", "--engine", "flexbox-only", "--output", "f.json"] + scene).code == 0)
    #expect(
      try bench.measure(["--engine", "manual", "--frames", "f.json"] + scene).results["manual"]?.status == .ok
    )
  }

  @Test func aMismatchNamesTheGivenNodeAndTheScenesOwn() throws {
    let result = try bench.measure(["--engine", "shifted-flexbox"]).results["shifted-flexbox"]
    #expect(
      result?.status == .differs && result?.mismatch?.place.hasPrefix("cells[0] (flex for column") == true)
  }

  @Test(arguments: [
    (["--scene", "masonry"], "kind.masonry"), (["--scene", "chat", "--direction", "rtl"], "lacks key.rtl"),
  ])
  func whatTheTranslationCannotSupplyIsUnsupported(scene: [String], cause: String) throws {
    let result = try bench.measure(scene + ["--cells", "2", "--engine", "shifted-flexbox"]).results[
      "shifted-flexbox"]
    #expect(result?.status == .unsupported && result?.detail?.contains(cause) == true)
  }
}
