import BenchTestSupport
import ManualLibrary
import Testing

@Suite struct StackTests {
  let bounds = Frame(x: 10, y: 20, width: 100, height: 50)

  @Test func theExampleOfRelease020StillRuns() throws {
    var row = Stack(.row, in: Frame(x: 0, y: 0, width: 320, height: 60), spacing: 8, alignment: .center)
    let items: [Item] = [.fixedSize(width: 40, height: 40), .flexible, .fixedWidth(24)]
    for item in items { row.expect(item) }
    let avatar = try row.add(items[0])  // 0, 10, 40 × 40
    let body = try row.add(items[1])  // 48, 0, 240 × 60
    let chevron = try row.add(items[2])  // 296, 0, 24 × 60

    var column = Stack(.column, in: body, spacing: 4)
    let room = try column.begin()  // measure the title at room.width
    let title = try column.finish(length: 20)  // 48, 0, 240 × 20
    let detail = try column.add(.flexible)  // 48, 24, 240 × 36
    precondition(detail == Frame(x: 48, y: 24, width: 240, height: 36))

    #expect(avatar == Frame(x: 0, y: 10, width: 40, height: 40))
    #expect(body == Frame(x: 48, y: 0, width: 240, height: 60))
    #expect(chevron == Frame(x: 296, y: 0, width: 24, height: 60))
    #expect(room == body)
    #expect(title == Frame(x: 48, y: 0, width: 240, height: 20))
  }

  @Test func aSideThatIsNotFixedFillsItsAxis() throws {
    var column = Stack(.column, in: bounds)
    #expect(try column.add(.fixedHeight(15)) == Frame(x: 10, y: 20, width: 100, height: 15))
    #expect(try column.add(.fixedWidth(30)) == Frame(x: 10, y: 35, width: 30, height: 35))
    #expect(column.usedLength == 50)
  }

  @Test(arguments: zip([Stack.Alignment.leading, .center, .trailing], [10, 40, 70] as [Float]))
  func alignsAcrossTheAxis(alignment: Stack.Alignment, x: Float) throws {
    var column = Stack(.column, in: bounds, alignment: alignment)
    #expect(try column.add(.fixedSize(width: 40, height: 5)).x == x)
  }

  @Test(
    arguments: zip(
      [Stack.Distribution.leading, .center, .trailing, .spaceBetween],
      [[10, 30], [40, 60], [70, 90], [10, 90]] as [[Float]]))
  func distributesExpectedItems(distribution: Stack.Distribution, starts: [Float]) throws {
    var row = Stack(.row, in: bounds, distribution: distribution)
    for _ in starts { row.expect(.fixedWidth(20)) }
    #expect(try starts.map { _ in try row.add(.fixedWidth(20)).x } == starts)
  }

  @Test func flexibleItemsShareByWeightAboveTheirMinimum() throws {
    let items = [Item(width: nil, height: nil, weight: 3, minimum: Size(width: 10, height: 0)), .flexible]
    var row = Stack(.row, in: bounds, spacing: 10)
    for item in items { row.expect(item) }
    #expect(try items.map { try row.add($0).width } == [70, 20])
  }

  @Test func anItemThatDoesNotFitIsRefusedAndChangesNothing() throws {
    var row = Stack(.row, in: bounds, spacing: 10)
    try row.add(.fixedWidth(60))
    #expect(row.hasRoom(forLength: 30) && !row.hasRoom(forLength: 31))
    #expect(throws: StackError.outOfSpace(needed: 31, available: 30)) { try row.add(.fixedWidth(31)) }
    #expect(throws: StackError.outOfSpace(needed: 51, available: 50)) { try row.add(.fixedHeight(51)) }
    #expect(throws: StackError.outOfSpace(needed: 51, available: 50)) { try row.begin(breadth: 51) }
    #expect(try row.add(.fixedWidth(30)).x == 80)
  }

  @Test func aRunThatWouldStartOutsideIsRefused() {
    var row = Stack(.row, in: bounds, distribution: .trailing)
    for _ in 0..<2 { row.expect(.fixedWidth(60)) }
    #expect(throws: StackError.outOfSpace(needed: 120, available: 100)) { try row.add(.fixedWidth(60)) }
  }

  @Test func overflowCanBeAllowed() throws {
    var row = Stack(.row, in: bounds, alignment: .center, allowsOverflow: true)
    #expect(try row.add(.fixedSize(width: 150, height: 70)) == Frame(x: 10, y: 10, width: 150, height: 70))
  }

  @Test func aBegunItemMustBeFinishedOnce() throws {
    var column = Stack(.column, in: bounds)
    try column.begin()
    #expect(throws: StackError.unfinishedItem) { try column.add(.flexible) }
    #expect(throws: StackError.unfinishedItem) { try column.begin() }
    #expect(throws: StackError.outOfSpace(needed: 60, available: 50)) { try column.finish(length: 60) }
    #expect(try column.finish(length: 10).height == 10)
    #expect(throws: StackError.nothingToFinish) { try column.finish(length: 10) }
  }
}
