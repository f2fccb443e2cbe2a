extension FlexStyle {
  /// One value for each side. A number stands for all four, as in `style.padding = 12`.
  public struct Sides<Value: Hashable & Sendable>: Hashable, Sendable {
    /// The top side.
    public var top: Value
    /// The right side, or the trailing one if `followsDirection` is set.
    public var right: Value
    /// The bottom side.
    public var bottom: Value
    /// The left side, or the leading one if `followsDirection` is set.
    public var left: Value
    /// Whether `left` and `right` change places on a node whose direction is right to left.
    public var followsDirection: Bool

    @inlinable @inline(__always)
    init(top: Value, right: Value, bottom: Value, left: Value, followsDirection: Bool) {
      self.top = top
      self.right = right
      self.bottom = bottom
      self.left = left
      self.followsDirection = followsDirection
    }

    /// Physical sides, in the order of CSS.
    @inlinable @inline(__always) public init(top: Value, right: Value, bottom: Value, left: Value) {
      self.init(top: top, right: right, bottom: bottom, left: left, followsDirection: false)
    }

    /// Sides that follow the node's direction: `leading` is where its text starts.
    @inlinable @inline(__always) public init(top: Value, leading: Value, bottom: Value, trailing: Value) {
      self.init(top: top, right: trailing, bottom: bottom, left: leading, followsDirection: true)
    }

    /// One value on the left and the right, and another at the top and the bottom.
    @inlinable @inline(__always) public init(horizontal: Value, vertical: Value) {
      self.init(top: vertical, right: horizontal, bottom: vertical, left: horizontal)
    }

    /// One value on every side.
    @inlinable @inline(__always) public init(all: Value) { self.init(horizontal: all, vertical: all) }

    /// The side where the node's text starts. Setting it makes both horizontal sides follow the direction.
    @inlinable public var leading: Value {
      get { left }
      set { (left, followsDirection) = (newValue, true) }
    }

    /// The side where the node's text ends. Setting it makes both horizontal sides follow the direction.
    @inlinable public var trailing: Value {
      get { right }
      set { (right, followsDirection) = (newValue, true) }
    }
  }
}

extension FlexStyle.Sides: ExpressibleByIntegerLiteral where Value: ExpressibleByIntegerLiteral {
  /// One number on every side.
  @inlinable public init(integerLiteral all: Value.IntegerLiteralType) {
    self.init(all: Value(integerLiteral: all))
  }
}

extension FlexStyle.Sides: ExpressibleByFloatLiteral where Value: ExpressibleByFloatLiteral {
  /// One number on every side.
  @inlinable public init(floatLiteral all: Value.FloatLiteralType) {
    self.init(all: Value(floatLiteral: all))
  }
}
