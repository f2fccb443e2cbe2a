import BenchScenes
import BenchSupport
import Foundation
import LayoutEngine

/// Asks a headless Chromium for the frames of core and flexbox cells, with the default text measurer.
package struct ChromiumReferee: Referee {
  /// The browser is started anew after this many nodes, which bounds its memory. A cell is never split.
  private static let nodesPerLaunch: Int = 100_000

  /// Cells lie on top of each other, because the browser's rectangles lose precision far from the origin.
  private static let rules: String = """
    main { zoom: \(SceneHTML.magnification); visibility: hidden }
    section { position: absolute; top: 0; left: 0 }
    hr { width: 100px; border: 0 }
    """

  var timeoutSeconds: Double = 180

  private let browser: Browser

  /// Finds the browser, or says how to install it.
  package init() throws { browser = try Browser() }

  init(browser: Browser) { self.browser = browser }

  package func frames(ofCells cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    var frames: [[Frame]] = []
    var batch: [Int] = []
    var nodes: Int = 0
    for (index, cell) in cells.enumerated() {
      batch.append(cell)
      nodes += scene.nodeRange(ofCell: cell).count
      guard nodes >= Self.nodesPerLaunch || index == cells.count - 1 else { continue }
      frames += try measure(batch, in: scene, viewport: viewport)
      (batch, nodes) = ([], 0)
    }
    return frames
  }

  private func measure(_ cells: [Int], in scene: Scene, viewport: Viewport) throws -> [[Frame]] {
    let sections: String = try SceneHTML.sections(ofCells: cells, in: scene, viewport: viewport)
    let page: String = SceneHTML.document(
      title: "Frames", rules: Self.rules, body: "<main><hr>\(sections)</main>")
    let frames: [[Frame]] = try FramesFile.decode(Data(framesFile(ofPage: page).utf8), name: browser.path)
      .cells
    guard frames.map(\.count) == cells.map({ scene.nodeRange(ofCell: $0).count }) else {
      throw UserError(
        "\(browser.path) gave no frames for '\(scene.name)'. Check that it is Chromium, or try a smaller scene."
      )
    }
    return frames
  }

  private func framesFile(ofPage page: String) throws -> String {
    let tab: DevTools = try browser.start()
    tab.deadline = .now + .seconds(timeoutSeconds)
    do {
      try tab.call("Page.setDocumentContent", ["frameId": tab.openTab(), "html": page])
      return try tab.evaluate(
        EmbeddedFile.text("frames.js")
          + "framesOfCells(\(SceneHTML.magnification), \(Frame.tolerance))")
    } catch is DevTools.Timeout {
      throw UserError(
        "\(browser.path) did not finish within \(Int(timeoutSeconds)) s. Try a smaller or shallower scene.")
    } catch let refusal as DevTools.Refusal {
      throw UserError("\(browser.path) gave no frames: \(refusal.reason). Try a smaller scene.")
    } catch let error as DevTools.ScriptError {
      throw UserError("\(browser.path) gave no frames: \(error.message)")
    }
  }
}
