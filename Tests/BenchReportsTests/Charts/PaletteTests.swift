import BenchResults
import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchReports

@Suite struct PaletteTests {
  let shipped = ["manual", "flow", "snapshot", "flex", "yoga", "kiwi"]

  func palette(_ names: [String]) -> Palette { Palette(names.map(EngineRecord.init)) }

  @Test(arguments: ["mine", "taffy", "clay"]) func anEngineKeepsItsStyleBesideTheShippedOnes(name: String) {
    let all = palette(shipped + [name])
    #expect((shipped + [name]).allSatisfy { palette([$0])[$0] == all[$0] })
  }

  @Test func anyTwelveEnginesDifferInColourAndInMarkerWhateverTheirOrder() {
    var random = SeededRandom(seed: 2)
    for _ in 0..<100 {
      let names = Array(random.shuffled(shipped + (0..<30).map { "engine \($0)" }).prefix(12))
      let styles = names.map { palette(names)[$0] }
      #expect(
        Set(styles.map(\.color)).count == 12 && Set(styles.map { "\($0.marker) \($0.isHollow)" }).count == 12)
      #expect(styles == names.map { palette(names.reversed())[$0] })
    }
  }

  @Test func choosingEnginesChangesNoColour() throws {
    let names = (1...12).map { "e\($0)" }
    let run = RunResults([SceneResult("feed", names.map { CaseResult($0, exactly: 100) })])
    for name in names {
      var options = ReportOptions()
      options.engines = [name]
      #expect(
        SVG.inline(try chart("ranking", of: [run], options: options)).has("f-\(palette(names)[name].color)\"")
      )
    }
  }

  /// Normal vision, and Machado, Oliveira and Fernandes's (2009) matrices for protanopia, deuteranopia and tritanopia.
  @Test(arguments: [
    [1, 0, 0, 0, 1, 0, 0, 0, 1], [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
    [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969],
    [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
  ])
  func colourBlindReadersCanTellAllColoursApart(vision: [Double]) {
    func times(_ matrix: [Double], _ vector: [Double]) -> [Double] {
      [0, 3, 6].map { row in zip(matrix[row...], vector).map(*).reduce(0, +) }
    }
    func lab(_ hex: String) -> [Double] {
      let channels = [16, 8, 0].map { Double(Int(hex.dropFirst(), radix: 16)! >> $0 & 255) / 255 }
      let linear: [Double] = channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
      let seen = times(vision, linear).map { min(1, max(0, $0)) }
      let xyz = times([0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728], seen)
      let f: [Double] = xyz.map { $0 > 0.008856 ? cbrt($0) : 7.787 * $0 + 0.1379 }
      return [116 * f[1], 500 * (f[0] - f[1]), 200 * (f[1] - f[2])]
    }
    for theme in [Palette.colors.map(\.colors.light), Palette.colors.map(\.colors.dark)] {
      for (index, first) in theme.enumerated() {
        for second in theme[..<index] {
          let distance = zip(lab(first), lab(second)).map { ($0 - $1) * ($0 - $1) }.reduce(0, +).squareRoot()
          #expect(distance > 15, "\(first) and \(second)")
        }
      }
    }
  }
}
