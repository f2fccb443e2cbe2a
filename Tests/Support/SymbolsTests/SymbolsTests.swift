import Basics
import Symbols
import Testing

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

  @Test func callgrindsCostsGoToTheFunctionThatRanThem() throws {
    let dumps = CallgrindDump.all(
      in: """
        events: Ir
        ob=(1) /tmp/mine.so
        fl=(1) /src/engine.c
        fn=(1) layout
        10 5
        cob=(2) /lib/libc.so.6
        cfi=(2) ???
        cfn=(2) malloc
        calls=3 0
        +2 300
        * 7
        cfn=(3) layout'2
        calls=1 10
        -2 4

        fn=(3)
        10 4
        ob=(2)
        fl=(2)
        fn=(2)
        0 300
        totals: 316
        part: 2
        ob=(1)
        fl=(1)
        fn=(1)
        11 2
        totals: 2
        """)
    let layout = SourceFunction(name: "layout", library: "mine.so")
    let malloc = SourceFunction(name: "malloc", library: "libc.so.6")
    try #require(dumps.map(\.total) == [316, 2])
    #expect(dumps.map(\.instructions) == [[layout: 16, malloc: 300], [layout: 2]])
    #expect(dumps[0].instructionsByLine.mapValues { $0.values.sorted() } == [layout: [7, 9]])
    let calls = dumps[0].calls.map {
      "\($0.callee.library) \($0.callee.name) \($0.line?.description ?? "") \($1)"
    }
    #expect(calls.sorted() == ["libc.so.6 malloc engine.c:12 3", "mine.so layout engine.c:10 1"])
  }

  @Test func anAddressOutsideEveryFunctionIsNamedAfterItsFile() throws {
    let frames = try Symbolizer().frames(at: [1], in: "/no/such/library.so")
    #expect(frames[1]?.map(\.function.name) == ["[library.so]"])
  }
}
