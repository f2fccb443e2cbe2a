import BenchResults
import BenchSupport

/// Draws a profile as a flame graph in SVG. Each box is a function, above its caller and as wide as its share of
/// the time. Pointing at a box shows its whole name and that share.
struct FlameGraph {
  private struct Box {
    let call: CallTree
    let x: Double
    let width: Double
    let level: Int
  }

  private static let width: Double = 1200
  private static let margin: Double = 16
  private static let rowHeight: Double = 19
  private static let headingHeight: Double = 84
  /// A box narrower than this could be neither seen nor pointed at.
  private static let narrowestBox: Double = 1
  private static let colors: [ThemeColor] = [.orange, .sky, .green, .pink, .blue]

  private let profile: Profile
  private let sampleCount: Int
  /// Those with the most samples come first, and get the first colours.
  private let libraries: [String]
  private var boxes: [Box] = []

  init(_ profile: Profile) {
    self.profile = profile
    sampleCount = profile.sampleCount
    libraries = profile.costs.map(\.function.library).uniqued()
    place(CallTree(profile), at: Self.margin, level: 0)
  }

  var svg: String {
    let levels: Int = (boxes.map(\.level).max() ?? 0) + 1
    let height: Double = Self.headingHeight + Double(levels) * Self.rowHeight + Self.margin
    let size: String = "width=\"\(Self.number(Self.width))\" height=\"\(Self.number(height))\""
    let explanation: String =
      "\(Format.count(sampleCount, "sample")). Each function stands on its caller, and is as wide as its share of "
      + "the time. Recursive calls are folded into the first."
    return """
      <svg xmlns="http://www.w3.org/2000/svg" \(size) viewBox="0 0 \(Self.number(Self.width)) \(Self.number(height))" \
      font-family="Helvetica,Arial,'Liberation Sans',sans-serif" font-size="12">
      <desc>\("A flame graph of \(profile.title).".printable.markupEscaped)</desc>
      <style>\(SVG.styles)</style>
      <rect class="f-paper" \(size)/>
      \(Self.text(profile.title, x: Self.margin, y: 28, attributes: "class=\"f-text\" font-size=\"15\" font-weight=\"bold\""))
      \(Self.text(explanation, x: Self.margin, y: 47, attributes: "class=\"f-muted\""))
      \(legend)
      \(boxes.map { markup(of: $0, bottom: height - Self.margin) }.joined(separator: "\n"))
      </svg>

      """
  }

  private mutating func place(_ call: CallTree, at x: Double, level: Int) {
    guard width(of: call) >= Self.narrowestBox else { return }
    boxes.append(Box(call: call, x: x, width: width(of: call), level: level))
    var next: Double = x
    for child in call.children {
      place(child, at: next, level: level + 1)
      next += width(of: child)
    }
  }

  private func width(of call: CallTree) -> Double { (Self.width - 2 * Self.margin) * share(of: call) }

  private func share(of call: CallTree) -> Double { Double(call.samples) / Double(max(1, sampleCount)) }

  private func paint(for library: String?) -> String {
    let index: Int = library.flatMap(libraries.firstIndex) ?? .max
    return "class=\"f-\(index < Self.colors.count ? Self.colors[index] : .muted)\" fill-opacity=\".45\""
  }

  private var legend: String {
    var x: Double = Self.margin
    return libraries.prefix(Self.colors.count).map { library in
      let name: String = library.printable.brief
      defer { x += 31 + Font.small.width(of: name) }
      return "<circle cx=\"\(Self.number(x + 6))\" cy=\"64\" r=\"6\" \(paint(for: library))/>"
        + Self.text(name, x: x + 17, y: 68, attributes: "class=\"f-text\"")
    }.joined(separator: "\n")
  }

  private func markup(of box: Box, bottom: Double) -> String {
    let name: String = (box.call.function?.name ?? "all").printable
    let y: Double = bottom - Double(box.level + 1) * Self.rowHeight
    let tip: String =
      "\(name) (\(Format.count(box.call.samples, "sample")), \(Format.percent(share(of: box.call))))"
    let label: String = Self.label(name, room: box.width - 8)
    return "<g><title>\(tip.markupEscaped)</title><rect x=\"\(Self.number(box.x))\" y=\"\(Self.number(y))\" "
      + "width=\"\(Self.number(box.width - 0.5))\" height=\"\(Self.number(Self.rowHeight - 1))\" rx=\"2\" "
      + "\(paint(for: box.call.function?.library))/>"
      + (label.isEmpty ? "" : Self.text(label, x: box.x + 4, y: y + 13, attributes: "class=\"f-text\""))
      + "</g>"
  }

  /// As much of a name as fits. Its module and type go first, because its last part says the most.
  private static func label(_ name: String, room: Double) -> String {
    guard room >= 24 else { return "" }
    var rest: Substring = name[...]
    while Font.small.width(of: String(rest)) > room, !rest.contains(" "),
      let separator = rest.firstIndex(where: { $0 == "." || $0 == ":" }),
      case let tail = rest[separator...].drop(while: { $0 == "." || $0 == ":" }),
      !["", "getter", "setter"].contains(tail)
    {
      rest = tail
    }
    guard Font.small.width(of: String(rest)) > room else { return String(rest) }
    var used: Double = Font.small.width(of: "…")
    return rest.prefix {
      used += Font.small.width(of: String($0))
      return used <= room
    } + "…"
  }

  private static func text(_ text: String, x: Double, y: Double, attributes: String) -> String {
    "<text x=\"\(number(x))\" y=\"\(number(y))\" \(attributes)>\(text.printable.markupEscaped)</text>"
  }

  private static func number(_ value: Double) -> String { Format.plain(value) }
}
