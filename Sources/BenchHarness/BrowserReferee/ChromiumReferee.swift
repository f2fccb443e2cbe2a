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

  /// Replaces the page with a frames file. The `hr`, whose width is known, shows how much the rectangles are
  /// magnified. Chromium clamps lengths at 2^25 pixels, so a cell that comes near that is measured again without
  /// magnification.
  ///
  /// Chromium rounds each child's size to 1/64 of a pixel, and that error adds up along a row. A cell with a long
  /// row is therefore measured again, magnified more each time, until the sum is at most half the tolerance. If the
  /// frames move by more than rounding explains, some length was clamped, and the frames before are kept.
  private static let script: String = """
    function measure() {
      const scale = document.querySelector("hr").getBoundingClientRect().width / 100;
      return [...document.querySelectorAll("section")].map(cell => [...cell.querySelectorAll("div")].map(node => {
        if (node.getClientRects().length == 0) return [0, 0, 0, 0];
        const own = node.getBoundingClientRect();
        let box = node.parentNode.closest("div");
        while (box?.style.display == "contents") box = box.parentNode.closest("div");
        const parent = box?.getBoundingClientRect() ?? own;
        return [own.x - parent.x, own.y - parent.y, own.width, own.height].map(n => Math.round(n / scale * 1e4) / 1e4);
      }));
    }
    function measureAt(zoom) {
      document.querySelector("main").style.zoom = zoom;
      return measure();
    }
    const isHuge = cell => cell.flat().some(n => Math.abs(n) > 2 ** 24 / \(SceneHTML.magnification));
    const cells = measure();
    const huge = [...cells.keys()].filter(index => isHuge(cells[index]));
    const mostChildren = [...document.querySelectorAll("section")].map(cell =>
      [...cell.querySelectorAll("div, article")].reduce((most, box) => Math.max(most, box.childElementCount), 0));
    const roundingError = (index, zoom) => mostChildren[index] / 64 / zoom;
    const halfTolerance = \(Frame.tolerance / 2);
    let coarse = [...cells.keys()].filter(index => !isHuge(cells[index]));
    for (let zoom = \(SceneHTML.magnification); ; zoom *= 4) {
      coarse = coarse.filter(index => roundingError(index, zoom) > halfTolerance);
      if (coarse.length == 0) break;
      const finer = measureAt(zoom * 4);
      coarse = coarse.filter(index => finer[index].every((frame, node) => frame.every((n, side) =>
        Math.abs(n - cells[index][node][side]) <= roundingError(index, zoom) + halfTolerance)));
      for (const index of coarse) cells[index] = finer[index];
    }
    if (huge.length > 0) {
      const unmagnified = measureAt(1);
      for (const index of huge) cells[index] = unmagnified[index];
    }
    document.documentElement.innerHTML = "<output>" + JSON.stringify({ width: 0, cells }) + "</output>";
    """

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
    let document: Data = try browser.document(
      afterLoading: SceneHTML.document(
        title: "Frames", rules: Self.rules,
        body: "<main><hr>\(sections)</main><script>\(Self.script)</script>"))
    var frames: [[Frame]] = []
    if let start = document.range(of: Data("<output>{".utf8)),
      let end = document.range(of: Data("}</output>".utf8))
    {
      frames = try FramesFile.decode(
        Data(document[start.upperBound - 1...end.lowerBound]), name: browser.path
      ).cells
    }
    guard frames.map(\.count) == cells.map({ scene.nodeRange(ofCell: $0).count }) else {
      throw UserError(
        "\(browser.path) gave no frames for '\(scene.name)'. Check that it is Chromium, or try a smaller scene."
      )
    }
    return frames
  }
}
