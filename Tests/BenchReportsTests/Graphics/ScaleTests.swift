import BenchSupport
import Foundation
import Testing

@testable import BenchReports

@Suite struct ScaleTests {
  @Test func axesHaveRoundTicksWithRoom() {
    var random = SeededRandom(seed: 3)
    for _ in 0..<500 {
      let low = pow(10, random.unit() * 12 - 3)
      let high = low * pow(10, pow(random.unit(), 3) * 8)
      let gap = 0.08 + random.unit() * 0.25
      for scale in [Scale.logarithmic(covering: [low, high], gap: gap), .linear(upTo: high, gap: gap)] {
        #expect(scale.domain.contains(low) && scale.domain.contains(high) && scale.ticks.count > 1)
        #expect(
          zip(scale.ticks, scale.ticks.dropFirst()).allSatisfy {
            scale.share(of: $1) - scale.share(of: $0) > gap * 0.99
          })
        #expect(scale.ticks.allSatisfy { abs(Double(String(format: "%.3g", $0))! - $0) <= $0 * 1e-9 })
      }
    }
  }
}
