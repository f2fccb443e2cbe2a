import BenchResults

/// Gives each engine a colour and a marker. Up to twelve engines differ in both.
///
/// An engine's name chooses its style, so it looks the same in every chart and run. The engines that come with the
/// project each have a style reserved, and other names choose among the remaining six. Only if two names choose
/// the same style does one move: the later in alphabetical order takes the next free one.
struct Palette {
  static let colors: [ThemeColor] = [
    .blue, .vermilion, .green, .pink, .orange, .sky, .indigo, .wine, .olive, .teal, .violet, .brown,
  ]
  /// In the order of `colors`.
  private static let reserved: [String] = ["flex", "yoga", "manual", "flow", "snapshot", "kiwi"]

  private var styles: [String: SeriesStyle] = [:]

  init(_ engines: [EngineRecord]) {
    let names: [String] = Set(engines.filter { !$0.isFloor }.map(\.name)).sorted()
    let ordered: [String] =
      names.filter(Self.reserved.contains) + names.filter { !Self.reserved.contains($0) }
    var owners: [Int: String] = [:]
    var displaced: [String] = []
    for name in ordered {
      if owners[Self.choice(of: name)] == nil {
        owners[Self.choice(of: name)] = name
      } else {
        displaced.append(name)
      }
    }
    let preference: [Int] =
      Array(Self.reserved.count..<Self.colors.count) + (0..<Self.reserved.count).reversed()
    for name in displaced { owners[preference.first { owners[$0] == nil } ?? owners.count] = name }
    for (slot, name) in owners { styles[name] = Self.style(at: slot) }
  }

  subscript(engine: String) -> SeriesStyle { styles[engine] ?? .floor }

  private static func choice(of name: String) -> Int {
    let hash: Int = name.utf8.reduce(0) { ($0 * 31 + Int($1)) % 65_521 }
    return reserved.firstIndex(of: name) ?? reserved.count + hash % (colors.count - reserved.count)
  }

  /// The first seven markers are solid and the next five hollow. The hollow circle and square belong to the floor
  /// and the control. Past twelve engines, colours and markers repeat in new combinations.
  private static func style(at slot: Int) -> SeriesStyle {
    let shapes: [SeriesStyle.Marker] = SeriesStyle.Marker.allCases
    let marker: Int = (slot + slot / colors.count) % colors.count
    return SeriesStyle(
      color: colors[slot % colors.count],
      marker: shapes[marker < shapes.count ? marker : marker - shapes.count + 2],
      isHollow: marker >= shapes.count)
  }
}
