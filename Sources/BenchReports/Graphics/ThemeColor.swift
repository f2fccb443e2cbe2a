/// A colour by its role, with a value for light and one for dark surroundings.
enum ThemeColor: String, CaseIterable {
  case paper, text, muted, grid, wash, good, warning, bad
  /// The engines' colours. They start from Okabe and Ito's palette, and were adjusted to lie as far apart as
  /// possible for normal vision and for the three kinds of colour blindness. A test holds that distance.
  case blue, vermilion, green, pink, orange, sky, indigo, wine, olive, teal, violet, brown
  /// Steps of lightness, which stay apart in greyscale.
  case shade1, shade2, shade3, shade4
  /// A bar that only serves for comparison.
  case control
  /// The parts of a drawn cell.
  case bubble, image, icon

  var colors: (light: String, dark: String) {
    switch self {
    case .paper: ("#ffffff", "#0d1117")
    case .text: ("#1f2328", "#e6edf3")
    case .muted: ("#59636e", "#9ba5b0")
    case .grid: ("#d8dee4", "#30363d")
    case .wash: ("#f2f4f7", "#1a2029")
    case .bad: ("#c4251c", "#ff7b72")
    case .good: ("#116329", "#56d364")
    case .warning: ("#7d5300", "#e3b341")
    case .blue: ("#1f62a6", "#2ea0f4")
    case .vermilion: ("#c8530e", "#e96815")
    case .green: ("#009761", "#41d49c")
    case .pink: ("#b9739f", "#dd8bbb")
    case .orange: ("#ec9900", "#ffcf44")
    case .sky: ("#27b6f8", "#b9e7ff")
    case .indigo: ("#411390", "#7259f1")
    case .wine: ("#751860", "#c44373")
    case .olive: ("#9ab45c", "#e1e983")
    case .teal: ("#123e2b", "#208a85")
    case .violet: ("#9753ff", "#c4b7ff")
    case .brown: ("#4f3b00", "#8e6e3b")
    case .shade1: ("#4f6d91", "#8fa9c9")
    case .shade2: ("#1d3350", "#dbe6f4")
    case .shade3: ("#a3b8d1", "#486485")
    case .shade4: ("#d9e3ef", "#293b52")
    case .control: ("#b1b8c0", "#565f69")
    case .bubble: ("#e6eefa", "#1c2c44")
    case .image: ("#c5dcee", "#24425c")
    case .icon: ("#8fb0cf", "#4d7399")
    }
  }
}
