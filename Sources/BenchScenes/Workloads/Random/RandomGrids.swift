import BenchSupport
import LayoutEngine

/// Gives a grid container random tracks, and its items random places.
struct RandomGrids {
  private typealias Length = FlexStyle.Length
  private typealias Part = FlexStyle.TrackList.Part

  let variety: RandomFlexTrees.Variety

  private static let templates: [FlexStyle.GridAreas] = [
    ["a b c", "a d d"], ["a a", "b c", "d d"], ["a . b", "c c d"],
  ]
  /// The areas of the templates, a line that one of them implies, and a name that no grid has.
  private static let names: [FlexStyle.GridName] = ["a", "b", "c", "d", "a-start", "b-end", "missing"]

  func makeGrid(_ style: inout FlexStyle, _ items: inout [FlexStyle], using random: inout SeededRandom) {
    if random.chance(0.9) { style.gridTemplateColumns = template(using: &random) }
    if random.chance(variety == .appLike ? 0.15 : 0.4) { style.gridTemplateRows = template(using: &random) }
    if random.chance(0.2) { style.gridAutoRows = implicitTracks(using: &random) }
    if random.chance(0.1) { style.gridAutoColumns = implicitTracks(using: &random) }
    if random.chance(0.2) { style.gridAutoFlow = random.pick([.column, .rowDense, .columnDense]) }
    if random.chance(0.15) { style.justifyItems = random.pick([.start, .center, .end]) }
    if random.chance(0.2) { style.gridTemplateAreas = random.pick(Self.templates) }
    for index in items.indices {
      if !style.gridTemplateAreas.isEmpty, random.chance(0.8) {
        items[index].setGridArea(Self.names[index % 4])
      } else {
        if random.chance(0.3) { items[index].gridColumn = placement(using: &random) }
        if random.chance(0.15) { items[index].gridRow = placement(using: &random) }
      }
      if random.chance(0.15) { items[index].justifySelf = random.pick([.start, .center, .end]) }
    }
  }

  private func template(using random: inout SeededRandom) -> FlexStyle.TrackList {
    var parts: [Part]
    switch random.int(in: 0...9) {
    case 0...1:
      // CSS allows only tracks with a fixed bound in a list that repeats automatically.
      let track: Part = .minmax(points(using: &random), random.chance(0.7) ? .fr(1) : points(using: &random))
      parts = [.repeating(random.pick([.autoFill, .autoFit]), named([track], using: &random))]
      if random.chance(0.2) { parts.insert(.size(points(using: &random)), at: random.int(in: 0...1)) }
    case 2...3: parts = [.repeating(random.int(in: 2...4), named([track(using: &random)], using: &random))]
    default: parts = random.several(1...4, track)
    }
    return FlexStyle.TrackList(named(parts, using: &random))
  }

  private func implicitTracks(using random: inout SeededRandom) -> FlexStyle.TrackList {
    let tracks: FlexStyle.TrackList = FlexStyle.TrackList(
      random.several(1...(variety == .appLike ? 1 : 2), track))
    // A lone `auto` is the default, which a scene file stores as the empty list.
    return tracks == [.auto] ? [] : tracks
  }

  /// Sometimes names the lines around the parts.
  private func named(_ parts: [Part], using random: inout SeededRandom) -> [Part] {
    guard variety == .everyProperty, random.chance(0.25) else { return parts }
    return parts.flatMap { [.names(random.pick(Self.names.dropLast())), $0] } + [.names("c", "d")]
  }

  private func track(using random: inout SeededRandom) -> Part {
    let fixed: Length = points(using: &random)
    guard variety == .everyProperty, random.chance(0.5) else {
      return random.pick([
        .fr(1), .fr(1), .fr(2), .auto, .auto, .size(fixed), .size(fixed), .fraction(0.25), .minContent,
        .maxContent,
        .minmax(.points(0), .fr(1)), .minmax(fixed, .fr(1)), .minmax(fixed, .auto), .fitContent(fixed),
      ])
    }
    let sizes: [Length] = [
      fixed, points(using: &random), .fraction(0.5), .calc(.fraction(0.25) + .points(8)),
    ]
    let bounds: [Length] = sizes + [.auto, .minContent, .maxContent]
    if random.chance(0.15) { return .fitContent(random.pick(sizes)) }
    return .minmax(random.pick(bounds), random.pick(bounds + [.fr(0), .fr(0.25), .fr(1), .fr(3)]))
  }

  private func placement(using random: inout SeededRandom) -> FlexStyle.GridPlacement {
    guard variety == .everyProperty, random.chance(0.6) else {
      return random.pick([.span(2), .span(2), .lines(1, -1), .line(random.int(in: 1...3))])
    }
    return FlexStyle.GridPlacement(start: line(using: &random), end: line(using: &random))
  }

  private func line(using random: inout SeededRandom) -> FlexStyle.GridLine {
    let name: FlexStyle.GridName? = random.chance(0.2) ? random.pick(Self.names) : nil
    return random.pick([
      name.map(FlexStyle.GridLine.named) ?? .auto, .span(random.int(in: 1...3), named: name),
      .line(random.pick([1, 2, 3, 5, -1, -2, -5]), named: name),
    ])
  }

  private func points(using random: inout SeededRandom) -> Length {
    .points(Float(8 * random.int(in: 3...15)))
  }
}
