import ManualEngine
import Testing

@testable import EngineTesting

/// `manual`, except that it lays out only once.
private struct Stale: Engine {
  final class Context: EngineContext {
    let inner: any EngineContext
    var isLaidOut = false

    init(_ inner: any EngineContext) { self.inner = inner }

    func layout(_ slots: Range<Int>, in viewport: Viewport) {
      if !isLaidOut { inner.layout(slots, in: viewport) }
      isLaidOut = true
    }

    func apply(_ edits: [Edit]) {}

    func writeFrames(of slots: Range<Int>, to frames: UnsafeMutableBufferPointer<Frame>) {
      inner.writeFrames(of: slots, to: frames)
    }
  }

  let info = ManualEngine().info

  func makeContext(for scene: Scene, cells: Range<Int>, measurer: TextMeasurer) -> any EngineContext {
    Context(ManualEngine().makeContext(for: scene, cells: cells, measurer: measurer))
  }
}

@Suite struct EngineTestingTests {
  private let engine = ManualEngine()
  private let card = Scene(cells: [
    .column([.box(width: 40, height: 30), .text("two words")]).spacing(4).padding(10)
  ])

  private func failure(_ body: () throws -> Void) -> String {
    #expect(throws: FrameMismatch.self, performing: body)?.description ?? ""
  }

  @Test func aBuiltSceneIsTheOneThatAFileDescribes() throws {
    let file = try Scene(
      json: """
        {"cells": [{"kind": "column", "spacing": 4, "padding": 10, "children": [
          {"kind": "box", "width": 40, "height": 30}, {"kind": "text", "text": "two words"}]}]}
        """)
    #expect(file.nodes == card.nodes)
    #expect(
      engine.frames(of: card, in: Viewport(width: 100))[0][2] == Frame(x: 10, y: 44, width: 72, height: 20))
    #expect(TextMeasurer.fixed(for: card).minContentWidth(of: try #require(card.nodes[2].content)) == 40)
  }

  @Test func aRightEnginePasses() throws {
    try expectReferenceFrames(from: engine, on: .generated("social", cells: 3, direction: .rtl))
    try expectReferenceFrames(from: engine, on: .random(using: engine.info.features))
  }

  @Test func framesThatAreKeptTooLongFail() throws {
    try expectReferenceFrames(from: Stale(), on: card, widths: [390])
    #expect(failure { try expectReferenceFrames(from: Stale(), on: card) }.contains("at width 250"))
  }

  @Test func aMismatchNamesItsCauseWithBothStyles() {
    var frames = engine.frames(of: card, in: Viewport(width: 100))
    frames[0][0].height += 5
    frames[0][1].height += 5
    frames[0][2].y += 5
    let message = failure { try expectFrames(frames, from: engine, on: card, in: Viewport(width: 100)) }
    #expect(message.contains("cells[0].children[0] (box) is [10, 10, 40, 30], not [10, 10, 40, 35]"))
    #expect(message.contains(#""height":30"#) && message.contains(#""spacing":4"#))
  }

  @Test func whatCannotBeCheckedNeverPasses() {
    let css = Scene(cells: [.flex()])
    #expect(failure { try expectReferenceFrames(from: engine, on: css) }.contains("no rules for CSS"))
    #expect(
      failure { try expectFrames([[.zero]], from: engine, on: css, in: Viewport(width: 1)) }.contains(
        "kind.flex"))
    #expect(
      failure { try expectFrames([], from: engine, on: card, in: Viewport(width: 1)) }.contains("[3] nodes"))
    #expect(throws: (any Error).self) { try Scene.generated("soical") }
  }
}
