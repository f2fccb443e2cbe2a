import BenchSupport
import LayoutEngine

/// A settings list of sliders that are built from layers, and a drag along one of them.
enum SliderFeed {
  private static let height: Float = 32
  private static let thumbSide: Float = height * 3 / 4
  /// The number of frames that a drag takes in each direction, and the percentage that it moves in each frame.
  private static let dragFrames: Int = 8
  private static let dragSpeed: Int = 5

  static func cell(using random: inout SeededRandom) -> Element {
    let slider: Element = control(at: Float(random.int(in: 0...100)) / 100)
    return .column(
      spacing: 4,
      [
        .label(random.title(), size: 15, maxLines: 1).width(.fill),
        .row(spacing: 8, align: .center, [.icon(14), slider, .icon(20)]).width(.fill),
      ]
    ).padding(vertical: 10, horizontal: 16)
  }

  /// Each frame updates the fill and the thumb of one row, and lays out that row alone.
  static func drag(in script: inout Script, at home: Viewport, seed: UInt64) -> [Script.Step] {
    var random: SeededRandom = SeededRandom(seed: seed)
    let slot: Int = random.int(in: 0...script.slotCount - 1)
    var row: Element = script.scene.element(ofCell: slot)
    let (fill, thumb): (Int, Int) = (row.position(of: "fill"), row.position(of: "thumb"))
    let start: Int = Int((row[thumb].node.x * 100).rounded())
    return (1...2 * dragFrames).map { frame in
      let distance: Int = min(frame, 2 * dragFrames - frame) * dragSpeed
      let value: Float = Float(start < 50 ? start + distance : start - distance) / 100
      row[fill].node.width = .fraction(value)
      let filled: Edit = script.edit(slot: slot, .update(node: fill), giving: row)
      row[thumb].node.x = value
      let moved: Edit = script.edit(slot: slot, .update(node: thumb), giving: row)
      var step: Script.Step = Script.Step(edits: [filled, moved], viewport: home, laysOutEditedOnly: true)
      step.runs = [Script.Run(slots: slot..<slot + 1, viewport: home)]
      return step
    }
  }

  /// The track is inset by half a thumb on each side, so it covers exactly the path of the thumb's centre. The fill
  /// ends under that centre.
  private static func control(at value: Float) -> Element {
    let bar: Element = Element(.box).height(.points(height / 2))
    let track: Element = .overlay([
      bar.width(.fill).named("track"), bar.width(.fraction(value)).named("fill"),
    ])
    let thumb: Element = .overlay([.icon(thumbSide), .icon(thumbSide / 3).at(x: 0.5, y: 0.5).named("dot")])
    return .overlay([
      .row(align: .center, [track.width(.fill)]).padding(vertical: 0, horizontal: thumbSide / 2).width(.fill)
        .height(.points(height)),
      thumb.at(x: value, y: 0.5).named("thumb"),
    ]).width(.fill).named("slider")
  }
}
