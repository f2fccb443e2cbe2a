import BenchTestSupport
import LayoutEngine
import Testing

struct VariableTests {
  @Test(arguments: [
    ("width: var(--w, 4px)", "width: 4px"), ("width: var(--w, 4px); --w: 5px", "width: 5px"),
    ("--a: var(--b); --b: 2px; width: calc(50% - var(--a))", "width: calc(50% - 2px)"),
    ("--p: 1px 2px; padding: VAR( --p ) var(--q, var(--r, 3px))", "padding: 1px 2px 3px"),
    ("--W: 1px; width: var(--w, 2px)", "width: 2px"), ("--d: grid; display: var(--d)", "display: grid"),
    ("--a: var(--b, 1px); --b: var(--a, 1px); width: var(--a, 7px)", "width: 7px"),
    ("--w: 1px !important; --w: 2px; width: var(--w)", "width: 1px"),
    ("--w: initial; width: var(--w, 3px)", "width: 3px"), ("top: env(safe-area-inset-top, 6px)", "top: 6px"),
    ("--b: 2px; border: var(--b) solid var(--colour); color: var(--ink)", "border-width: 2px"),
    ("grid-template-columns: var(--c, repeat(2, 1fr))", "grid-template-columns: repeat(2, 1fr)"),
  ])
  func aKnownValueOrAFallbackIsRead(written: String, meant: String) throws {
    #expect(try css(written) == css(meant))
  }

  @Test func aValueIsResolvedWhereItIsSetAndThenInherited() throws {
    let child = "{kind: 'flex', style: '--a: 9px; width: var(--b, 5px)'}"
    let cells = ["{'--a': 1, '--b': 'var(--a)'}", "'--b: 2px'", "{}"].map {
      "{kind: 'flex', style: \($0), children: [{kind: 'flex', children: [\(child)]}]}"
    }
    let read = try scene("{cells: [\(cells.joined(separator: ","))]}").cells
    #expect(read.map { $0.all.last?.style?.width } == [1, 2, 5].map { .points($0) })
  }

  @Test(arguments: ["width: var(--w)", "display: var(--d)", "--a: var(--a); gap: var(--a)", "flex: var(--f)"])
  func anUnknownValueIsRefused(written: String) {
    #expect(refusal { try css(written) }.contains("has no value"))
  }

  @Test func valuesThatDoubleAreRefusedQuickly() {
    let chain = (1...60).map { "--v\($0): var(--v\($0 - 1)) var(--v\($0 - 1));" }.joined()
    #expect(refusal { try css("--v0: 1px; \(chain)") }.contains("the limit of 64 kB"))
  }
}
