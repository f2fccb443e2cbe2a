/// The result of applying a view's sizing, and if necessary its layout, to a proposal.
struct Resolution {
  var size: Size
  /// The proposal for the view's layout: the original one after the sizing, less the padding.
  var content: Proposal
}

extension View {
  /// This is never inlined, so that the layouts of this module make the same call as those of any other.
  @usableFromInline @inline(never) func sizeThatFits(_ proposal: Proposal) -> Size {
    resolve(proposal, by: record.sizing).size
  }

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
  @inlinable @inline(__always) var idealWidthOfContent: Float {
    let known: Float = record.answers.idealWidth
    return known < 0 ? askIdealWidth() : known
  }

  @inline(__always) private func side(forWidth extent: Sizing.Extent, proposed: Float?) -> Side {
    switch extent {
    case .automatic: .open(proposed)
    // A leaf gives both sides in one answer. A container's width is settled first, as its subviews may need
    // it.
    case .ideal: record.firstChild == nil ? .open(nil) : .settled(idealWidthOfContent)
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
    record.answers.recall(proposal) ?? ask(proposal)
  }

  @inline(never) private func ask(_ proposal: Proposal) -> Size {
    let size: Size = record.layout?.sizeThatFits(proposal, of: self) ?? .zero
    record.answers.remember(size, for: proposal)
    record.isInvalidated = false
    return size
  }

  @usableFromInline @inline(never) func askIdealWidth() -> Float {
    let content: Float = record.layout?.idealWidth(of: self) ?? 0
    let width: Float = Float(roundingUp: Double(content) + Double(record.sizing.padding.horizontal))
    record.answers.idealWidth = width
    record.isInvalidated = false
    return width
  }
}

/// The width or the height of a view. It is *settled* if the sizing decides it, and *open* if the layout
/// must.
private struct Side {
  /// The final length if the side is settled. Otherwise it is the offer, or negative if there is none.
  var length: Float
  let isSettled: Bool

  static func settled(_ length: Float) -> Side { Side(length: length, isSettled: true) }
  static func open(_ offer: Float?) -> Side { Side(length: offer ?? -1, isSettled: false) }

  var offer: Float? { length < 0 ? nil : length }

  func atLeast(_ minimum: Float) -> Side { isSettled ? .settled(max(minimum, length)) : self }
}

extension Sizing {
  /// The height of a view whose sizing left it open, given the layout's answer.
  @inline(__always) fileprivate func height(answered answer: Float, width: Float, in proposal: Proposal)
    -> Float
  {
    if aspectRatio > 0 { return width / aspectRatio }
    if case .hug = height { return min(answer, proposal.height ?? .infinity) }
    return answer
  }
}
