/// Names a value that a view carries for its parent's layout to read.
public protocol LayoutValueKey {
  /// The type of the value.
  associatedtype Value: Equatable

  /// The value of a view that was given none.
  @inlinable static var defaultValue: Value { get }
}

/// A stack offers its space to subviews of higher priority first.
public enum Priority: LayoutValueKey {
  /// The same for all views.
  @inlinable public static var defaultValue: Float { 0 }
}

/// The distance that a view wants from its neighbours, in a stack that sets no spacing.
public enum PreferredSpacing: LayoutValueKey {
  /// In points.
  @inlinable public static var defaultValue: Float { 8 }
}
