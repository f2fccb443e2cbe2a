extension FlexStyle {
  /// The name of a grid line or a grid area. Comparing two names compares two integers.
  public struct GridName: Hashable, Sendable, BitwiseCopyable, ExpressibleByStringLiteral,
    CustomStringConvertible
  {
    private static let table: InternTable<UInt8> = InternTable()
    @usableFromInline let handle: UInt32

    /// Names are case-sensitive, as in CSS.
    public init(_ name: String) { handle = Self.table.handle(of: Array(name.utf8)) }

    /// The same as `init(_:)`.
    public init(stringLiteral name: String) { self.init(name) }

    /// The name as text.
    public var description: String { String(decoding: Self.table[handle], as: UTF8.self) }

    /// A name with the two line names that an area of that name implies.
    public struct WithEdges: Hashable, Sendable, BitwiseCopyable {
      /// The name itself.
      public let name: GridName
      /// The name followed by `-start`.
      public let start: GridName
      /// The name followed by `-end`.
      public let end: GridName

      init(_ name: GridName) {
        self.name = name
        start = GridName("\(name)-start")
        end = GridName("\(name)-end")
      }
    }
  }
}
