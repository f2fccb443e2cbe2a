/// Names a value that a view carries for its parent's layout to read.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value: Equatable

  /// The value of a view that was given none.
  static var defaultValue: Value { get }
}

/// A stack offers its space to subviews of higher priority first.
public enum Priority: LayoutValueKey {
  /// All views start equal.
  public static var defaultValue: Float { 0 }
}

/// The distance that a view likes to keep from its neighbours, in a stack that sets no spacing.
public enum PreferredSpacing: LayoutValueKey {
  /// In points.
  public static var defaultValue: Float { 8 }
}
