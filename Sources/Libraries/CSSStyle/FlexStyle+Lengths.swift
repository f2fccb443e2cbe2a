/// The default of a length is `auto` unless its comment says otherwise.
extension FlexStyle {
  /// `flex-basis`.
  @inlinable public var flexBasis: Length {
    @inline(__always) get { self[length: .flexBasis] }
    @inline(__always) set { self[length: .flexBasis] = newValue }
  }

  /// `width`.
  @inlinable public var width: Length {
    @inline(__always) get { self[length: .width] }
    @inline(__always) set { self[length: .width] = newValue }
  }

  /// `height`.
  @inlinable public var height: Length {
    @inline(__always) get { self[length: .height] }
    @inline(__always) set { self[length: .height] = newValue }
  }

  /// `min-width`.
  @inlinable public var minWidth: Length {
    @inline(__always) get { self[length: .minWidth] }
    @inline(__always) set { self[length: .minWidth] = newValue }
  }

  /// `min-height`.
  @inlinable public var minHeight: Length {
    @inline(__always) get { self[length: .minHeight] }
    @inline(__always) set { self[length: .minHeight] = newValue }
  }

  /// `max-width`.
  @inlinable public var maxWidth: Length {
    @inline(__always) get { self[length: .maxWidth] }
    @inline(__always) set { self[length: .maxWidth] = newValue }
  }

  /// `max-height`.
  @inlinable public var maxHeight: Length {
    @inline(__always) get { self[length: .maxHeight] }
    @inline(__always) set { self[length: .maxHeight] = newValue }
  }

  /// `row-gap`. The default is 0.
  @inlinable public var rowGap: Length {
    @inline(__always) get { self[length: .rowGap] }
    @inline(__always) set { self[length: .rowGap] = newValue }
  }

  /// `column-gap`. The default is 0.
  @inlinable public var columnGap: Length {
    @inline(__always) get { self[length: .columnGap] }
    @inline(__always) set { self[length: .columnGap] = newValue }
  }

  /// `top`, `right`, `bottom` and `left`.
  @inlinable public var inset: Sides<Length> {
    @inline(__always) get { self[sides: .inset] }
    @inline(__always) set { self[sides: .inset] = newValue }
  }

  /// `margin`. A percentage is of the containing block's width, on every side. The default is 0.
  @inlinable public var margin: Sides<Length> {
    @inline(__always) get { self[sides: .margin] }
    @inline(__always) set { self[sides: .margin] = newValue }
  }

  /// `padding`. A percentage is of the containing block's width, on every side. The default is 0.
  @inlinable public var padding: Sides<Length> {
    @inline(__always) get { self[sides: .padding] }
    @inline(__always) set { self[sides: .padding] = newValue }
  }

  /// `border-width`, in points.
  @inlinable public var border: Sides<Float> {
    get {
      Sides(
        top: numbers.border.top, right: numbers.border.right, bottom: numbers.border.bottom,
        left: numbers.border.left, followsDirection: scalars.followsDirection(.border))
    }
    set {
      numbers.border = (newValue.top, newValue.right, newValue.bottom, newValue.left)
      scalars.setFollowsDirection(newValue.followsDirection, for: .border)
    }
  }
}
