import BenchScenes
import BenchSupport
import LayoutEngine
import Testing

@testable import BenchWorker

@Suite struct StyleWireTests {
  private func copy(of style: FlexStyle) throws -> FlexStyle {
    var (original, copy, writer) = (style, FlexStyle(), RecordWriter())
    writer.record { $0.code(&original) }
    try writer.bytes.withUnsafeBytes { bytes in
      var reader = RecordReader(bytes)
      try reader.record { $0.code(&copy) }
    }
    return copy
  }

  @Test func everyValueReachesAWorkerUnchanged() throws {
    var random = SeededRandom(seed: 4)
    let cells = (0..<100).map { _ in RandomCSSTrees(.everyProperty).cell(using: &random) }
    for style in Scene(name: "", cells: cells).styles { #expect(try copy(of: style) == style) }
  }

  /// Protocol 1 has the direction, ten keywords and three numbers, and then a tag and a value for each length.
  @Test func aStyleOfTheFirstReleaseKeepsItsBytes() {
    var (style, writer) = (FlexStyle(), RecordWriter())
    (style.direction, style.overflow, style.width) = (.rtl, .scroll, .content)
    writer.record { $0.code(&style) }
    let keywords: [UInt8] = [2, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0]
    let numbers: [UInt8] = [0, 0xBF, 0x80, 0x02, 0]
    let tags: [UInt8] = [0, 1, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 2, 2, 2, 2, 2, 2, 2, 2]
    #expect(writer.bytes == [55] + keywords + numbers + tags.flatMap { [$0, 0] }.dropLast())
  }
}
