/// The fast path of `StackLayout`, for one spacing and no space to divide. Every subview gets the same
/// proposal.
///
/// Callers give a constant axis, so that inlining leaves loops with no test of it.
struct RigidStack {
  let axis: Axis
  let spacing: Float

  @inline(__always) func size(of subviews: Subviews, in proposal: Proposal) -> Size {
    var breadth: Float = 0
    let length: Double = walk(subviews) { subview, _ in
      let size: Size = subview.sizeThatFits(proposal)
      breadth = max(breadth, axis.across(size))
      return axis.along(size)
    }
    return axis.size(along: Float(length), across: breadth)
  }

  @inline(__always) func idealWidth(of subviews: Subviews) -> Float {
    Float(roundingUp: walk(subviews) { subview, _ in subview.idealWidth })
  }

  @inline(__always)
  func place(_ subviews: Subviews, in bounds: Frame, _ alignment: Alignment, _ proposal: Proposal) {
    _ = walk(subviews) { axis.place($0, at: $1, in: bounds, alignment: alignment, proposal: proposal) }
  }

  /// Calls `visit` with each subview and its offset, and adds up the lengths that it returns.
  @inline(__always) private func walk(_ subviews: Subviews, visit: (Subview, Double) -> Float) -> Double {
    var (offset, end): (Double, Double) = (0, 0)
    for subview in subviews {
      end = offset + Double(visit(subview, offset))
      offset = end + Double(spacing)
    }
    return end
  }
}
