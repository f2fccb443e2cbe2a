import BenchHarness
import BenchScenes
import BenchSupport
import BenchTestSupport
import FlexEngine
import Foundation
import LayoutEngine
import Testing

private let pastedStyles = try! FileManager.default
  .contentsOfDirectory(atPath: packageRoot.appending(path: "Tests/Cases/styles").path)
  .filter { $0.hasSuffix(".frames.json") }.map { $0.replacing(".frames.json", with: "") }.sorted()

/// Whole scenes that use more than flexbox, from the file or the generator to the frames.
struct CSSSceneTests {
  @Test(arguments: pastedStyles) func aPastedStyleGivesChromiumsFrames(name: String) throws {
    #expect(try Conformance.fault(of: FlexEngine(), onCases: "styles/\(name)") == nil)
  }

  /// Three widths, and then an edit of each cell.
  private func script(_ name: String, _ direction: Direction) throws -> Script {
    var script = Script(scene: try generated(name, cells: 12, direction: direction))
    var random = SeededRandom(seed: 1)
    let edits = (0..<12).map { slot in
      let (node, result) = Variation.editingLeaf(of: script.scene.element(ofCell: slot), using: &random)
      return script.edit(slot: slot, .update(node: node), giving: result)
    }
    script.steps = [300, 500, 390].map { .init(viewport: Viewport(width: $0)) }
    script.steps.append(.init(edits: edits, viewport: Viewport(width: 390)))
    return script
  }

  @Test(arguments: ["dashboard", "article"]) func aFeedFollowsItsEditsAndResizes(name: String) throws {
    let fresh = FreshLayout(of: FlexEngine())
    #expect(Conformance.fault(of: FlexEngine(), on: try script(name, .ltr), referee: fresh) == nil)
  }

  @Test(
    .enabled(if: runsSlowTests), .serialized, arguments: [("dashboard", Direction.rtl), ("article", .ltr)])
  func aFeedGivesChromiumsFrames(name: String, direction: Direction) throws {
    #expect(
      Conformance.fault(of: FlexEngine(), on: try script(name, direction), referee: try ChromiumReferee())
        == nil)
  }
}
