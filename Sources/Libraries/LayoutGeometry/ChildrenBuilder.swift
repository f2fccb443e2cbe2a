/// Collects the statements of a closure, with `if`, `switch` and `for`, into one value. Only a `for` allocates.
///
/// The libraries use it for their trees. Put it on a function of your own that returns several children. Swift
/// cannot infer the type of a `for` whose body has a `some` type, so write `items.map { … }` there.
@resultBuilder public enum ChildrenBuilder {
  /// No children.
  public struct Empty: Sendable {
    /// Makes the value.
    @inlinable public init() {}
  }

  /// Some children, and then some more.
  public struct Pair<First, Second> {
    @usableFromInline package let first: First
    @usableFromInline package let second: Second

    @inlinable @inline(__always) init(_ first: consuming First, _ second: consuming Second) {
      self.first = first
      self.second = second
    }
  }

  /// The children of one of two branches.
  public enum Either<First, Second> {
    case first(First)
    case second(Second)
  }

  /// For a closure without statements.
  @inlinable public static func buildBlock() -> Empty { Empty() }

  /// For the first statement.
  @inlinable @inline(__always) public static func buildPartialBlock<First>(first: consuming First) -> First {
    first
  }

  /// For each further statement.
  @inlinable @inline(__always)
  public static func buildPartialBlock<First, Second>(accumulated: consuming First, next: consuming Second)
    -> Pair<First, Second>
  {
    Pair(accumulated, next)
  }

  /// For an `if` without an `else`.
  @inlinable public static func buildOptional<Children>(_ children: consuming Children?) -> Children? {
    children
  }

  /// For the first of two branches.
  @inlinable public static func buildEither<First, Second>(first: consuming First) -> Either<First, Second> {
    .first(first)
  }

  /// For the second of two branches.
  @inlinable public static func buildEither<First, Second>(second: consuming Second) -> Either<First, Second>
  {
    .second(second)
  }

  /// For a `for` loop.
  @inlinable public static func buildArray<Children>(_ children: consuming [Children]) -> [Children] {
    children
  }
}
