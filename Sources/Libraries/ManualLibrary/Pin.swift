/// Finds one frame from its distances to a container's edges and to other frames, in one expression:
///
///     let title = bounds.pin.top(12).after(avatar, gap: 8).trailing(12).height(20).frame
///
/// On each axis, two edges give the length. With one edge or a centre, the length is the one that was set, or else
/// all that is left of the container. All frames are in the coordinates of the container's own frame.
public struct Pin: Sendable {
  /// What is known about one axis. Positions count from the container's leading or top edge.
  @usableFromInline struct Rules: Sendable {
    @usableFromInline var start: Float?
    @usableFromInline var end: Float?
    @usableFromInline var center: Float?
    @usableFromInline var length: Float?

    @inlinable init() {}

    @inlinable func room(in whole: Float) -> Float { length ?? max(0, (end ?? whole) - (start ?? 0)) }

    @inlinable func origin(in whole: Float) -> Float {
      if let center { return center - room(in: whole) / 2 }
      return start ?? end.map { $0 - room(in: whole) } ?? 0
    }
  }

  @usableFromInline let container: Frame
  @usableFromInline let direction: Direction
  @usableFromInline var across: Rules = Rules()
  @usableFromInline var down: Rules = Rules()

  /// A frame that fills `container` until other calls say otherwise. `direction` says which side is the leading one.
  @inlinable public init(in container: Frame, direction: Direction = .ltr) {
    self.container = container
    self.direction = direction
  }

  /// The result.
  @inlinable public var frame: Frame {
    let (start, width): (Float, Float) = (
      across.origin(in: container.width), across.room(in: container.width)
    )
    return Frame(
      x: direction == .ltr ? container.x + start : container.maxX - start - width,
      y: container.y + down.origin(in: container.height), width: width,
      height: down.room(in: container.height))
  }

  // MARK: The container's edges

  /// Puts the top edge `margin` below the container's.
  @inlinable public func top(_ margin: Float = 0) -> Pin { with { $0.down.start = margin } }

  /// Puts the bottom edge `margin` above the container's.
  @inlinable public func bottom(_ margin: Float = 0) -> Pin {
    with { $0.down.end = container.height - margin }
  }

  /// Puts the leading edge `margin` inside the container's.
  @inlinable public func leading(_ margin: Float = 0) -> Pin { with { $0.across.start = margin } }

  /// Puts the trailing edge `margin` inside the container's.
  @inlinable public func trailing(_ margin: Float = 0) -> Pin {
    with { $0.across.end = container.width - margin }
  }

  // MARK: Other frames

  /// Puts the leading edge `gap` after the trailing edge of `other`.
  @inlinable public func after(_ other: Frame, gap: Float = 0) -> Pin {
    with { $0.across.start = start(of: other) + other.width + gap }
  }

  /// Puts the trailing edge `gap` before the leading edge of `other`.
  @inlinable public func before(_ other: Frame, gap: Float = 0) -> Pin {
    with { $0.across.end = start(of: other) - gap }
  }

  /// Puts the top edge `gap` below `other`.
  @inlinable public func below(_ other: Frame, gap: Float = 0) -> Pin {
    with { $0.down.start = other.maxY - container.y + gap }
  }

  /// Puts the bottom edge `gap` above `other`.
  @inlinable public func above(_ other: Frame, gap: Float = 0) -> Pin {
    with { $0.down.end = other.y - container.y - gap }
  }

  /// Lines the leading edge up with that of `other`.
  @inlinable public func leading(to other: Frame) -> Pin { with { $0.across.start = start(of: other) } }

  /// Lines the top edge up with that of `other`.
  @inlinable public func top(to other: Frame) -> Pin { with { $0.down.start = other.y - container.y } }

  /// Centres the frame horizontally on `other`, or in the container.
  @inlinable public func centerX(on other: Frame? = nil) -> Pin {
    with { $0.across.center = start(of: other ?? container) + (other ?? container).width / 2 }
  }

  /// Centres the frame vertically on `other`, or in the container.
  @inlinable public func centerY(on other: Frame? = nil) -> Pin {
    with { $0.down.center = (other ?? container).midY - container.y }
  }

  // MARK: Size

  /// Sets the width.
  @inlinable public func width(_ width: Float) -> Pin { with { $0.across.length = width } }

  /// Sets the height.
  @inlinable public func height(_ height: Float) -> Pin { with { $0.down.length = height } }

  /// Sets the width and the height.
  @inlinable public func size(_ size: Size) -> Pin {
    with { ($0.across.length, $0.down.length) = (size.width, size.height) }
  }

  /// Sets the height to the width, as far as earlier calls have set it, divided by `ratio`.
  @inlinable public func aspectRatio(_ ratio: Float) -> Pin {
    height(across.room(in: container.width) / ratio)
  }

  /// Sets the height to that of some content, such as text, at the width that earlier calls have left.
  @inlinable public func heightToFit(_ measure: (_ width: Float) -> Size) -> Pin {
    height(measure(across.room(in: container.width)).height)
  }

  /// Sets the size to that of some content, which is no wider than earlier calls have left room for.
  @inlinable public func sizeToFit(_ measure: (_ width: Float) -> Size) -> Pin {
    let room: Float = across.room(in: container.width)
    let content: Size = measure(room)
    return size(Size(width: min(content.width, room), height: content.height))
  }

  @inlinable func start(of other: Frame) -> Float {
    direction == .ltr ? other.x - container.x : container.maxX - other.maxX
  }

  @inlinable @inline(__always) func with(_ change: (inout Pin) -> Void) -> Pin {
    var pin: Pin = self
    change(&pin)
    return pin
  }
}

extension Frame {
  /// Starts a frame inside this one, from left to right.
  @inlinable public var pin: Pin { Pin(in: self) }
}
