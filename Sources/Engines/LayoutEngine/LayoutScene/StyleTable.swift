/// The styles of a scene, where nodes with equal styles mostly share one.
///
/// A feed has a few dozen distinct styles on up to millions of nodes. A small cache of recent styles finds nearly
/// all repeats, at a cost per node that does not depend on how many distinct styles there are.
@usableFromInline struct StyleTable: Sendable {
  private static let cacheBits: UInt64 = 10

  @usableFromInline private(set) var styles: [FlexStyle] = []
  private var cache: [(fingerprint: UInt64, index: Int32)] = []

  /// The index in `styles` of a style equal to this one, which is added if the cache has none.
  mutating func index(of style: FlexStyle) -> Int32 {
    if cache.isEmpty { cache = Array(repeating: (0, -1), count: 1 << Self.cacheBits) }
    let fingerprint: UInt64 = style.fingerprint
    let home: Int = Int(fingerprint >> (64 - Self.cacheBits))
    // Each style has four places, so that two common styles do not keep evicting each other.
    for way in 0..<4 {
      let (known, index): (UInt64, Int32) = cache[home ^ way]
      if known == fingerprint, index >= 0, styles[Int(index)] == style { return index }
    }
    let oldest: Int = (0..<4).min { cache[home ^ $0].index < cache[home ^ $1].index } ?? 0
    cache[home ^ oldest] = (fingerprint, Int32(styles.count))
    styles.append(style)
    return Int32(styles.count - 1)
  }

  /// Changes every style. Each keeps its index.
  mutating func updateEach(_ body: (inout FlexStyle) -> Void) {
    for index in styles.indices { body(&styles[index]) }
  }
}

extension FlexStyle {
  /// A hash of the properties in which styles most often differ. It costs far less than `hashValue`, and leaving
  /// a property out only makes sharing less likely.
  fileprivate var fingerprint: UInt64 {
    var hash: UInt64 = 0
    func mix(_ bits: UInt32) { hash = (hash ^ hash >> 32 ^ UInt64(bits)) &* 0x9E37_79B9_7F4A_7C15 }
    func mix(_ first: UInt8, _ second: UInt8, _ third: UInt8, _ fourth: UInt8) {
      mix(UInt32(first) << 24 | UInt32(second) << 16 | UInt32(third) << 8 | UInt32(fourth))
    }
    func mix(_ first: Length, _ second: Length) {
      mix(first.fingerprint)
      mix(second.fingerprint)
    }
    func mix(_ sides: Sides<Length>) {
      mix(sides.top, sides.right)
      mix(sides.bottom, sides.left)
    }
    mix(display.rawValue, position.rawValue, flexDirection.rawValue, flexWrap.rawValue)
    mix(justifyContent.rawValue, alignItems.rawValue, alignSelf.rawValue, justifySelf.rawValue)
    mix(.points(flexGrow), .points(flexShrink))
    mix(.points(aspectRatio), flexBasis)
    mix(width, height)
    mix(minWidth, minHeight)
    mix(maxWidth, maxHeight)
    mix(rowGap, columnGap)
    mix(inset)
    mix(margin)
    mix(padding)
    mix(UInt32(truncatingIfNeeded: gridRow.start.number << 16 ^ gridColumn.start.number))
    return hash
  }
}

extension FlexStyle.Length {
  fileprivate var fingerprint: UInt32 {
    switch self {
    case .points(let points): points.bitPattern
    case .fraction(let fraction): ~fraction.bitPattern
    case .auto: 1
    default: 2
    }
  }
}
