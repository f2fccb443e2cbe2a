import BenchTestSupport
import FlexEngine
import LayoutEngine
import Testing

@Suite struct MinimumSizeTests {
  /// Chromium gives 72: the percentage counts as 0, and the rest of the calculation still applies.
  @Test func aCalculatedMinimumAppliesInAParentOfIndefiniteHeight() throws {
    let tree = try cell(
      #"{kind: "flex", style: "display: block", children: [{kind: "flex", style: "min-height: max(72px, 25%)"}]}"#
    )
    #expect(frames(of: tree).map(\.height) == [72, 72])
  }
}
