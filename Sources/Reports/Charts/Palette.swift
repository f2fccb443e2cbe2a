import Graphics
import Results

/// Gives each engine a look of its own.
///
/// The name chooses, so that an engine looks the same in runs that have other engines. Where two names choose
/// alike, the later engine takes the next free look.
struct Palette {
  private static let colors: [ThemeColor] = [.blue, .vermilion, .green, .pink, .orange, .sky, .indigo]

  private var styles: [String: SeriesStyle] = [:]

  init(_ engines: [EngineRecord]) {
    let count: Int = Self.colors.count
    var taken: Set<Int> = []
    for engine in engines where !engine.isFloor && styles[engine.name] == nil {
      // With this multiplier the engines that come with the project all choose differently.
      var slot: Int = engine.name.utf8.reduce(0) { ($0 * 66 + Int($1)) % 65_521 } % count
      let round: Int = styles.count / count
      while !taken.insert(round * count + slot).inserted { slot = (slot + 1) % count }
      styles[engine.name] = SeriesStyle(
        color: Self.colors[slot], marker: SeriesStyle.Marker.allCases[(slot + round) % count],
        isHollow: !round.isMultiple(of: 2))
    }
  }

  subscript(engine: String) -> SeriesStyle { styles[engine] ?? .floor }
}
