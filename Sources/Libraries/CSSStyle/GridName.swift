extension FlexStyle {
  /// The name of a grid line or a grid area.
  public struct GridName: Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// A 128-bit hash of a name's bytes, by which layout tells names apart without counting references.
    package struct Key: Hashable, Comparable, Sendable, BitwiseCopyable {
      private var high: UInt64 = 0x243F_6A88_85A3_08D3
      private var low: UInt64 = 0x1319_8A2E_0370_7344

      /// Each step is one to one, so two names collide only by chance.
      fileprivate init(_ name: String) {
        for byte in name.utf8 {
          low = (low ^ UInt64(byte)) &* 0x9E37_79B9_7F4A_7C15
          high = (high ^ low ^ low >> 32) &* 0xC2B2_AE3D_27D4_EB4F
          low &+= high >> 29
        }
      }

      package static func < (first: Key, second: Key) -> Bool {
        (first.high, first.low) < (second.high, second.low)
      }
    }

    /// The name as text.
    public let description: String
    package let key: Key

    /// Names are case-sensitive, as in CSS.
    public init(_ name: String) { (description, key) = (name, Key(name)) }

    /// The same as `init(_:)`.
    public init(stringLiteral name: String) { self.init(name) }

    /// Whether the two have the same bytes.
    public static func == (first: GridName, second: GridName) -> Bool { first.key == second.key }

    /// Hashes the bytes.
    public func hash(into hasher: inout Hasher) { hasher.combine(key) }

    /// A name with the two line names that an area of that name implies.
    public final class WithEdges: Hashable, Sendable {
      /// The name itself.
      public let name: GridName
      /// The name followed by `-start`.
      public let start: GridName
      /// The name followed by `-end`.
      public let end: GridName

      init(_ name: GridName) {
        self.name = name
        start = GridName(name.description + "-start")
        end = GridName(name.description + "-end")
      }

      /// Whether the two have the same name.
      public static func == (first: WithEdges, second: WithEdges) -> Bool { first.name == second.name }

      /// Hashes the name.
      public func hash(into hasher: inout Hasher) { hasher.combine(name) }
    }
  }
}
