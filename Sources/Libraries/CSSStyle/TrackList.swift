extension FlexStyle {
  /// The rows or the columns of a grid, as in `[.points(48), .repeating(3, [.fr(1)])]`.
  ///
  /// A list stays within `Limits`: repeat counts are lowered, and what still does not fit is dropped. Only the
  /// first `autoFill` or `autoFit` repeats, and a later one counts once.
  public struct TrackList: Hashable, Sendable, ExpressibleByArrayLiteral {
    /// How often the tracks of a `repeat()` occur.
    public enum Repetition: Hashable, Sendable, BitwiseCopyable {
      case count(Int32)
      /// As often as they fit.
      case autoFill
      /// As often as they fit, after which the empty ones collapse.
      case autoFit
    }

    /// One item of a list, in the order in which CSS writes it.
    @nonexhaustive public enum Item: Hashable, Sendable {
      case track(Track)
      /// A name of the line between the tracks before and after it. A line can have several.
      case lineName(GridName)
      /// The items up to the next `endRepeat` repeat. They hold at least one track and no other repeat.
      case startRepeat(Repetition)
      case endRepeat
    }

    /// The items, with repeats not expanded.
    public let items: [Item]

    /// CSS's `none`.
    public init() { items = [] }

    /// A list of the parts, in order.
    public init(_ parts: [Part]) { self.init(items: parts.flatMap(\.items)) }

    /// The same as `init(_:)`.
    public init(arrayLiteral parts: Part...) { self.init(parts) }

    /// An `endRepeat` without a start is dropped.
    package init(items: [Item]) {
      var list: LimitedList = LimitedList()
      var rest: ArraySlice<Item> = items[...]
      while let item = rest.popFirst() {
        if case .startRepeat(let repetition) = item {
          let body: ArraySlice<Item> = rest.prefix { $0 != .endRepeat }
          list.append(body, repeated: repetition)
          rest = rest.dropFirst(body.count + 1)
        } else if item != .endRepeat {
          list.append([item], repeated: nil)
        }
      }
      self.items = list.tracks == 0 ? [] : list.items
    }

    /// Whether the list has no tracks.
    @inlinable public var isEmpty: Bool { items.isEmpty }
  }
}

/// Collects the items of a track list while they stay within the limits.
private struct LimitedList {
  typealias Item = FlexStyle.TrackList.Item

  private(set) var items: [Item] = []
  private(set) var tracks: Int = 0
  private var names: Int = 0
  private var hasAutomaticRepeat: Bool = false

  mutating func append(_ body: ArraySlice<Item>, repeated repetition: FlexStyle.TrackList.Repetition?) {
    let newTracks: Int = body.count { if case .track = $0 { true } else { false } }
    let newNames: Int = body.count - newTracks
    let room: Int = min(
      newTracks == 0 ? 1 : (FlexStyle.Limits.gridTracks - tracks) / newTracks,
      newNames == 0 ? .max : (FlexStyle.Limits.gridLineNames - names) / newNames)
    guard room > 0 else { return }
    var count: Int = 1
    switch newTracks == 0 ? nil : repetition {
    case .count(let wanted):
      count = min(max(Int(wanted), 1), room)
      items += [.startRepeat(.count(Int32(count)))] + body + [.endRepeat]
    case let automatic? where !hasAutomaticRepeat:
      hasAutomaticRepeat = true
      items += [.startRepeat(automatic)] + body + [.endRepeat]
    default: items += body
    }
    tracks += count * newTracks
    names += count * newNames
  }
}
