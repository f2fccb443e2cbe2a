import BenchSupport
import LayoutEngine

/// Reads the track lists of a grid. Each function returns `nil` for terms that CSS refuses.
struct TrackSyntax {
  private typealias Item = FlexStyle.TrackList.Item

  /// What `em` stands for.
  let fontSize: Float

  /// `grid-template-rows` and `grid-template-columns`.
  func template(_ terms: Terms) throws -> FlexStyle.TrackList? {
    if terms.only?.keyword == "none" { return FlexStyle.TrackList() }
    guard let items = try items(terms, allowsRepeats: true) else { return nil }
    try checkLimits(of: items)
    try checkAutomaticRepeats(in: items)
    return FlexStyle.TrackList(items: items)
  }

  /// `grid-auto-rows` and `grid-auto-columns`.
  func implicitTracks(_ terms: Terms) throws -> FlexStyle.TrackList? {
    if terms.only?.keyword == "auto" { return FlexStyle.TrackList() }
    guard let items = try items(terms, allowsRepeats: false), items.allSatisfy({ $0.track != nil }) else {
      return nil
    }
    try checkLimits(of: items)
    return FlexStyle.TrackList(items: items)
  }

  private func items(_ terms: Terms, allowsRepeats: Bool) throws -> [Item]? {
    var items: [Item] = []
    for term in terms {
      switch term {
      case .names(let names):
        guard names.allSatisfy(GridSyntax.isName) else { return nil }
        items += names.map { .lineName(FlexStyle.GridName($0)) }
      case .function("repeat", let arguments):
        let parts: [Terms] = arguments[...].separated(by: ",")
        guard allowsRepeats, parts.count == 2, let repetition = try repetition(parts[0].only),
          let body = try self.items(parts[1], allowsRepeats: false)
        else { return nil }
        items += [.startRepeat(repetition)] + body + [.endRepeat]
      case _ where term.keyword == "subgrid" || term.keyword == "masonry":
        throw Fault("\(term.keyword ?? "") is not supported. List the tracks instead.")
      default:
        guard let track = try track(term) else { return nil }
        items.append(.track(track))
      }
    }
    return items.contains { $0.track != nil } ? items : nil
  }

  private func repetition(_ term: Term?) throws -> FlexStyle.TrackList.Repetition? {
    if term?.keyword == "auto-fill" { return .autoFill }
    if term?.keyword == "auto-fit" { return .autoFit }
    guard let count = try GridSyntax.wholeNumber(term, "repeat count"), count > 0 else { return nil }
    return .count(Int32(count))
  }

  private func track(_ term: Term) throws -> FlexStyle.Track? {
    switch term {
    case .function("minmax", let arguments):
      let bounds: [Terms] = arguments[...].separated(by: ",")
      guard bounds.count == 2, let minimum = try bounds[0].only.flatMap(inflexibleBound),
        let maximum = try bounds[1].only.flatMap(bound)
      else { return nil }
      return FlexStyle.Track(minimum: minimum, maximum: maximum)
    case .function("fit-content", let arguments):
      guard let limit = try arguments[...].only.flatMap(bound), limit.isLengthOrPercentage else { return nil }
      return FlexStyle.Track(minimum: .auto, maximum: limit, isFitContent: true)
    default: return try bound(term).map { FlexStyle.Track(minimum: $0, maximum: $0) }
    }
  }

  private func bound(_ term: Term) throws -> FlexStyle.Length? {
    guard case (let share, "fr")? = term.dimension else { return try inflexibleBound(term) }
    return WrittenSize.number(share).number(in: .unsigned).map(FlexStyle.Length.fr)
  }

  private func inflexibleBound(_ term: Term) throws -> FlexStyle.Length? {
    try LengthValues.track.length(term, fontSize: fontSize)
  }

  /// Counts by multiplying, so that a huge `repeat()` is refused without being expanded.
  private func checkLimits(of items: [Item]) throws {
    var (tracks, names, times): (Int, Int, Int) = (0, 0, 1)
    for item in items {
      switch item {
      case .track: tracks += times
      case .lineName: names += times
      case .startRepeat(.count(let count)): times = Int(count)
      default: times = 1
      }
    }
    guard tracks <= FlexStyle.Limits.gridTracks else {
      throw Fault("this list has \(tracks) tracks, more than the limit of \(FlexStyle.Limits.gridTracks).")
    }
    guard names <= FlexStyle.Limits.gridLineNames else {
      throw Fault(
        "this list has \(names) line names, more than the limit of \(FlexStyle.Limits.gridLineNames).")
    }
  }

  private func checkAutomaticRepeats(in items: [Item]) throws {
    let count: Int = items.count { $0 == .startRepeat(.autoFill) || $0 == .startRepeat(.autoFit) }
    guard count <= 1 else { throw Fault("a track list can have only one auto-fill or auto-fit.") }
    guard count == 0 || items.allSatisfy({ $0.track?.hasFixedBound ?? true }) else {
      throw Fault(
        "with auto-fill or auto-fit, every track needs a length or a percentage, as in minmax(120px, 1fr).")
    }
  }
}

extension FlexStyle.TrackList.Item {
  var track: FlexStyle.Track? { if case .track(let track) = self { track } else { nil } }
}

extension FlexStyle.Track {
  fileprivate var hasFixedBound: Bool {
    !isFitContent && (minimum.isLengthOrPercentage || maximum.isLengthOrPercentage)
  }
}
