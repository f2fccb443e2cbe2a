/// A colour by its role, with a value for light and one for dark surroundings.
package enum ThemeColor: String, CaseIterable {
  case paper, text, muted, grid, wash, bad
  /// The engines' colours: Okabe and Ito's, which colour-blind readers can tell apart, with indigo for yellow.
  case blue, vermilion, green, pink, orange, sky, indigo
  /// Steps of lightness, which stay apart in greyscale.
  case shade1, shade2, shade3, shade4
  /// The parts of a drawn cell.
  case bubble, image, icon

  package var colors: (light: String, dark: String) {
    switch self {
    case .paper: ("#ffffff", "#0d1117")
    case .text: ("#1f2328", "#e6edf3")
    case .muted: ("#59636e", "#9ba5b0")
    case .grid: ("#d8dee4", "#30363d")
    case .wash: ("#f2f4f7", "#1a2029")
    case .bad: ("#c4251c", "#ff7b72")
    case .blue: ("#0072b2", "#3d9be0")
    case .vermilion: ("#d55e00", "#f07b2e")
    case .green: ("#009e73", "#1fbf92")
    case .pink: ("#c2679b", "#e08fbc")
    case .orange: ("#d99400", "#f2bd42")
    case .sky: ("#42a5dd", "#9ad6f7")
    case .indigo: ("#44339b", "#a394f5")
    case .shade1: ("#4f6d91", "#8fa9c9")
    case .shade2: ("#1d3350", "#dbe6f4")
    case .shade3: ("#a3b8d1", "#486485")
    case .shade4: ("#d9e3ef", "#293b52")
    case .bubble: ("#e6eefa", "#1c2c44")
    case .image: ("#c5dcee", "#24425c")
    case .icon: ("#8fb0cf", "#4d7399")
    }
  }
}
