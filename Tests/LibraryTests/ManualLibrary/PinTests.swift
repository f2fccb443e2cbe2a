import ManualLibrary
import Testing

@Suite struct PinTests {
  private let bounds = Frame(x: 10, y: 20, width: 100, height: 50)

  private func frames(_ direction: Direction) -> [Frame] {
    let pin = Pin(in: bounds, direction: direction)
    let icon = pin.top(2).leading(4).width(20).aspectRatio(2).frame
    let badge = pin.trailing(3).centerY(on: icon).size(Size(width: 6, height: 4)).frame
    let title = pin.after(icon, gap: 1).before(badge, gap: 1).top(to: icon)
      .heightToFit { Size(width: 0, height: 650 / $0) }.frame
    let note = pin.below(title, gap: 3).leading(to: title).sizeToFit { _ in Size(width: 500, height: 5) }
      .frame
    let footer = pin.bottom(1).centerX().width(30).height(8).frame
    return [icon, badge, title, note, footer, pin.below(note).above(footer, gap: 1).frame]
  }

  @Test func edgesCentresAndSizesGiveAFrame() {
    #expect(
      frames(.ltr).map(\.text) == [
        "[14, 22, 20, 10]", "[101, 25, 6, 4]", "[35, 22, 65, 10]", "[35, 35, 75, 5]", "[45, 61, 30, 8]",
        "[10, 40, 100, 20]",
      ])
  }

  @Test func rightToLeftMirrorsEveryFrame() {
    let mirrored = frames(.ltr).map { $0.offsetBy(dx: 2 * (bounds.midX - $0.midX), dy: 0) }
    #expect(frames(.rtl) == mirrored)
  }

  @Test func aStackPlacesAllItemsInOneCallWithoutThrowing() {
    var row = Stack(.row, in: bounds, spacing: 5)
    var (second, third) = (row, row)
    let (icon, title, more) = row.place(.fixedWidth(20), .flexible, .fixedSize(width: 10, height: 80))
    #expect(
      [icon, title, more].map(\.text) == ["[10, 20, 20, 50]", "[35, 20, 60, 50]", "[100, 20, 10, 80]"])
    #expect(
      second.place(contentsOf: [.fixedWidth(20), .flexible, .fixedSize(width: 10, height: 80)]) == [
        icon, title, more,
      ])
    #expect(third.place(.fixedWidth(200)).maxX == 210)
    #expect(throws: StackError.self) { try third.add(.fixedWidth(1)) }
  }
}
