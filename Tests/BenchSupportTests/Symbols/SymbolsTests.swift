import Testing

@testable import BenchPlatform

@Suite struct SymbolsTests {
  @Test(arguments: [
    ("measure_text", "measure_text"), ("size.part.0.isra.0", "size"), ("size'2", "size"),
    ("memcpy@@GLIBC_2.14", "memcpy"), ("(below main)", "(below main)"),
    ("yoga::layout(yoga::Node*, float (*)(int)) [clone .cold]", "yoga::layout"),
    ("(anonymous namespace)::Tree::operator()(int) const", "(anonymous namespace)::Tree::operator()"),
    ("<mine::Stacks as mine::Engine>::layout::h0123456789abcdef", "<mine::Stacks as mine::Engine>::layout"),
    ("$s5Bench3BoxV4size4withySf_tF", "Bench.Box.size"), ("$s5Bench3BoxV4gapsSfvg", "Bench.Box.gaps.getter"),
    ("$s5Bench3BoxV4size4withySf_tFTf4dn_n", "Bench.Box.size"),
    ("$s5Bench3BoxV4size4withySf_tFS2iXEfU_", "closure #1 in Bench.Box.size"),
    ("$s5Bench3BoxV4gaps33_0123456789ABCDEF0123456789ABCDEFLLSfvg", "Bench.Box.gaps.getter"),
    ("$sSa6appendyyxnFSi_Tg5", "Swift.Array.append"), ("$sSi1loiySbSi_SitFZ", "Swift.Int.< infix"),
    ("$snot a symbol", "$snot a symbol"),
  ])
  func aSymbolBecomesTheNameThatWasWritten(symbol: String, name: String) {
    #expect(FunctionName.readable(symbol) == name)
  }

  @Test func callgrindsCostsAreReadByAddressForTheDumpsThatAreAskedFor() throws {
    let dumps = CallgrindDump.all(
      in: """
        events: Ir
        ob=(1) /tmp/mine.so
        fn=(1) layout
        0x1000 5
        cob=(2) /lib/libc.so.6
        cfn=(2) malloc
        calls=1 0x9000
        +4 100
        totals: 105
        part: 2
        ob=(1)
        fn=(1)
        0x1010 5
        cob=(2)
        cfn=(2)
        calls=3 0x9000
        +16 300
        * 7
        cfn=(3) layout'2
        calls=1 0x1000
        -2 4
        totals: 316
        """, detailed: [1])
    try #require(dumps.map(\.total) == [105, 316])
    #expect(dumps[0].costs.isEmpty && dumps[1].costs.allSatisfy { $0.function.symbol == "layout" })
    #expect(dumps[1].costs.map(\.address) == [0x1010, 0x1020, 0x1020, 0x101E])
    #expect(dumps[1].costs.map(\.instructions) == [5, 300, 7, 4])
    #expect(dumps[1].costs.map(\.callee?.path) == [nil, "/lib/libc.so.6", nil, "/tmp/mine.so"])
  }

  @Test func anAddressOutsideEveryFunctionIsNamedAfterItsFile() throws {
    let frames = try Symbolizer().frames(at: [1], in: "/no/such/library.so")
    #expect(frames[1]?.map(\.function.name) == ["[library.so]"])
  }
}
