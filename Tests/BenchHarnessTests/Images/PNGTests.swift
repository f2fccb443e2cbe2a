import BenchHarness
import BenchSupport
import Foundation
import Testing

struct PNGTests {
  @Test func aMissingConverterSaysWhatToInstall() {
    let error = #expect(throws: UserError.self) { try PNGConverter(searchPath: "") }
    #expect(error?.description.contains("librsvg2-bin") == true)
  }

  @Test(.enabled(if: (try? PNGConverter()) != nil)) func aPNGIsTwiceAsWide() throws {
    let svg = #"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="10"/>"#
    let png = try PNGConverter().png(of: Data(svg.utf8))
    #expect(png[1...3] == Data("PNG".utf8))
    #expect(png[16..<20].reduce(0) { $0 << 8 | Int($1) } == 1440)
  }
}
