import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

/// The expected frames are those that Yoga 3.2.1 gives for the captured tree.
struct CaptureFrameTests {
  @Test(arguments: [
    "display-contents", "errata-absolute-padding", "null-available-width", "root-margins",
    "root-max-width-hug",
    "root-min-height", "static-parent-absolute-child",
  ])
  func aRecordedCaptureGivesYogasFrames(name: String) throws {
    #expect(try Conformance.fault(of: FlexEngine(), onCases: "Captures/\(name)") == nil)
  }

  @Test(
    arguments: [
      ("style: {'max-height': 150}, children: [{style: {height: 40}}]", 0, [0, 0, 390, 40]),
      ("style: {width: '50%', 'min-height': 300}", 0, [0, 0, 195, 300]),
      (
        "style: {'flex-direction': 'row', 'max-width': 300}, children: [{style: {width: 50, flex: 1}}]", 0,
        [0, 0, 0, 200]
      ),
      (
        "config: {errata: 'all'}, style: {'flex-direction': 'row', 'max-width': 300}, children: [{style: {flex: 1}}]",
        1,
        [0, 0, 300, 200]
      ),
      (
        """
        config: {errata: 'classic'}, style: {'padding-all': 20},
        children: [{style: {'position-type': 'absolute', 'position-left': 0, 'position-top': 0, width: '50%', height: 10}}]
        """, 1, [0, 0, 175, 10]
      ),
      (
        """
        style: {'padding-all': 20, 'align-items': 'flex-end'},
        children: [{config: {errata: 'classic'}, style: {'position-type': 'absolute', width: 10, height: 10}}]
        """, 1, [380, 0, 10, 10]
      ),
      (
        """
        children: [{style: {'position-type': 'absolute', 'position-all': 0, 'margin-all': 'auto', width: 10, height: 10}}]
        """, 1, [0, 0, 10, 10]
      ),
      (
        """
        children: [{style: {'position-type': 'static', height: 50}, node: {'always-forms-containing-block': true},
          children: [{style: {'position-type': 'absolute', 'position-bottom': 0, width: 10, height: 10}}]}]
        """, 2, [0, 40, 10, 10]
      ),
      (
        "style: {'flex-direction': 'column-reverse'}, children: [{style: {'position-top': 10}}]", 1,
        [0, 190, 390, 0]
      ),
      (
        "children: [{style: {'flex-wrap': 'wrap'}, children: [{style: {height: 150}}, {style: {height: 90}}]}]",
        3,
        [0, 0, 0, 90]
      ),
    ] as [(String, Int, [Float])])
  func yogasRulesAreSaidInCSS(tree: String, node: Int, expected: [Float]) throws {
    let read = try scene(
      "{'layout-inputs': {'available-width': 390, 'available-height': 200}, tree: {\(tree)}}")
    let frame = FreshLayout(of: FlexEngine()).frames(ofCells: [0], in: read, viewport: Viewport(width: 390))[
      0][node]
    #expect([frame.x, frame.y, frame.width, frame.height] == expected)
  }
}
