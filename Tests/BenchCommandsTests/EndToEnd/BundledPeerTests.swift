import BenchResults
import BenchTestSupport
import Foundation
import Testing

@Suite(.serialized) struct BundledPeerTests {
  private let bench: Bench

  init() throws { bench = try Bench() }

  private func bundleTaffy() throws {
    bench.environment["PEERS_DIR"] = bench.path("peers")
    try FileManager.default.createDirectory(atPath: bench.path("peers"), withIntermediateDirectories: true)
    try FileManager.default.copyItem(atPath: TestPlugin.peer("taffy"), toPath: bench.path("peers/taffy.so"))
  }

  @Test(.enabled(if: runsSlowTests)) func aPeersWrongFramesAreTimedAndFailOnlyARunThatNamesIt() throws {
    try bundleTaffy()
    let gallery = ["--scene", "gallery", "--cells", "3"]
    let (outcome, results) = try bench.measure(gallery)
    let taffy = try #require(results["taffy"])
    #expect(outcome.code == 0 && taffy.status == .differs && taffy.isTimed, "\(outcome)")
    #expect(!taffy.isFault() && results["flex"]?.status == .ok)
    #expect(
      taffy.mismatch?.style?.contains("flex-grow") == true
        && taffy.mismatch?.parentStyle?.contains("grid") == false)

    let (named, namedResults) = try bench.measure(gallery + ["--engine", "taffy"])
    #expect(named.code == 3 && namedResults["taffy"]?.isTimed == true, "\(named)")
    #expect(try bench.run(["check"] + gallery).output.contains("taffy") == false)
  }

  @Test(.enabled(if: runsSlowTests)) func aFindingShowsTheTreeThatTheEngineWasGiven() throws {
    try bundleTaffy()
    try bench.write(
      "photos.json",
      #"{"cells": [{"kind": "grid", "columns": 2, "children": [{"kind": "box", "aspect": 1}]}]}"#)
    let outcome = try bench.run(["hunt", "--shrink", "photos.json", "--engine", "taffy"])
    let page = try bench.read("photos-shrunk.html")
    #expect(
      outcome.code == 3 && page.contains("flex-grow") && !page.contains(/display: ?grid|:(&quot;|")grid/),
      "\(outcome)")
    let replay = ["hunt", "--engine", "taffy", "--replay"]
    #expect(try bench.run(replay + ["photos-shrunk.source.json"]).code == 3)
    #expect(try bench.run(replay + ["photos-shrunk.json", "--referee", "chromium"]).code == 3)
  }

  @Test func aSceneIsWrittenAsFlexbox() throws {
    #expect(
      try bench.run(["scene", "chat", "--cells", "3", "--as", "flexbox", "--output", "given.json"]).code == 0)
    #expect(try Set(bench.read("given.json").matches(of: /"kind": ?"(\w+)"/).map(\.1)) == ["flex"])
    let frames = try [["chat", "--cells", "3"], ["given.json"]].map {
      try bench.run(["frames", "--engine", "flex", "--scene"] + $0)
    }
    #expect(frames[0].code == 0 && frames[0].output == frames[1].output)

    let refused = try bench.run(["scene", "masonry", "--as", "flexbox"])
    #expect(refused.code == 1 && refused.errors.contains("needs kind.masonry,"), "\(refused)")
  }

  @Test func aSceneIsWrittenWithoutStaticBoxes() throws {
    try bench.write(
      "page.json", #"{"cells": [{"kind": "flex", "style": "position: static; top: 1px; width: 5px"}]}"#)
    let written = try bench.run(["scene", "page.json", "--as", "relative"]).output
    #expect(written.contains("5px") && !written.contains("static") && !written.contains("top"))
  }
}
