/// What a view makes of a proposal.
struct Resolution {
  var size: Size
  /// What is left of the proposal for the view's layout.
  var content: Proposal
}

extension Subview {
  /// Applies a sizing to a proposal. The layout is asked only for a side that the sizing leaves open.
  @inline(__always) func resolve(_ proposal: Proposal, by sizing: Sizing) -> Resolution {
    let padding: Size = Size(width: sizing.padding.horizontal, height: sizing.padding.vertical)
    let across: Side = side(forWidth: sizing.width, proposed: proposal.width).atLeast(padding.width)
    let down: Side = side(forHeight: sizing, proposed: proposal.height, across: across).atLeast(
      padding.height)
    let content: Proposal = Proposal(
      width: across.offer.map { $0 - padding.width }, height: down.offer.map { $0 - padding.height })
    var size: Size = Size(width: across.length, height: down.length)
    if !(across.isSettled && down.isSettled) {
      let answer: Size = answer(to: content)
      if !across.isSettled { size.width = answer.width + padding.width }
      if !down.isSettled {
        let height: Float = sizing.height(
          answered: answer.height + padding.height, width: size.width, in: proposal)
        size.height = max(padding.height, height)
      }
    }
    return Resolution(size: size, content: content)
  }

  /// The ideal width of the layout, plus the padding.
  @inline(__always) var idealWidthOfContent: Float {
    let known: Float = record.pointee.answers.idealWidth
    return known < 0 ? askIdealWidth() : known
  }

  @inline(__always) private func side(forWidth extent: Sizing.Extent, proposed: Float?) -> Side {
    switch extent {
    case .automatic: .open(proposed)
    // A leaf gives both sides in one answer. A container is told its width, which its subviews may need.
    case .ideal: record.pointee.firstChild == nil ? .open(nil) : .settled(idealWidthOfContent)
    case .hug: .settled(min(idealWidthOfContent, proposed ?? .infinity))
    case .fill: .settled(proposed ?? idealWidthOfContent)
    case .fraction(let fraction): .settled(proposed.map { $0 * fraction } ?? idealWidthOfContent)
    case .fixed(let points): .settled(points)
    }
  }

  @inline(__always) private func side(forHeight sizing: Sizing, proposed: Float?, across: Side) -> Side {
    if sizing.aspectRatio > 0 {
      return across.isSettled ? .settled(across.length / sizing.aspectRatio) : .open(nil)
    }
    return switch sizing.height {
    case .automatic: .open(proposed)
    case .ideal, .hug: .open(nil)
    case .fill: proposed.map(Side.settled) ?? .open(nil)
    case .fraction(let fraction): proposed.map { .settled($0 * fraction) } ?? .open(nil)
    case .fixed(let points): .settled(points)
    }
  }

  @inline(__always) private func answer(to proposal: Proposal) -> Size {
    record.pointee.answers.recall(proposal) ?? ask(proposal)
  }

  @inline(never) private func ask(_ proposal: Proposal) -> Size {
    let size: Size = record.pointee.layout?.sizeThatFits(proposal, of: self) ?? .zero
    record.pointee.answers.remember(size, for: proposal)
    record.pointee.isUntouched = false
    return size
  }

  @inline(never) private func askIdealWidth() -> Float {
    let content: Float = record.pointee.layout?.idealWidth(of: self) ?? 0
    let width: Float = Float(roundingUp: Double(content) + Double(sizing.padding.horizontal))
    record.pointee.answers.idealWidth = width
    record.pointee.isUntouched = false
    return width
  }
}

/// One side of a view: settled by its sizing, or open for its layout to answer.
private struct Side {
  /// Negative for an open side without an offer.
  var length: Float
  let isSettled: Bool

  static func settled(_ length: Float) -> Side { Side(length: length, isSettled: true) }
  static func open(_ offer: Float?) -> Side { Side(length: offer ?? -1, isSettled: false) }

  var offer: Float? { length < 0 ? nil : length }

  func atLeast(_ minimum: Float) -> Side { isSettled ? .settled(max(minimum, length)) : self }
}

extension Sizing {
  /// The height of a view that had to ask its layout.
  @inline(__always) fileprivate func height(answered answer: Float, width: Float, in proposal: Proposal)
    -> Float
  {
    if aspectRatio > 0 { return width / aspectRatio }
    if case .hug = height { return min(answer, proposal.height ?? .infinity) }
    return answer
  }
}

extension Float {
  /// For ideal widths: content must still fit when it is offered its own, however long it is.
  init(roundingUp exact: Double) {
    self.init(exact)
    if Double(self) < exact { self = nextUp }
  }
}
