extension FlexStyle {
  /// A finished `calc()`, `min()`, `max()` or `clamp()`. It always depends on a percentage, because
  /// `Length.calc(_:)` turns any other expression into points.
  public final class Calculation: Hashable, Sendable {
    /// One step of a calculation in prefix order: an operator is followed by its two operands.
    @nonexhaustive public enum Step: Hashable, Sendable, BitwiseCopyable {
      case points(Float)
      /// A percentage, where 1 is 100%.
      case fraction(Float)
      case sum, min, max
    }

    /// The steps. Products and differences are already multiplied into the numbers.
    public let steps: [Step]

    init(steps: [Step]) { self.steps = steps }

    /// Whether the two have the same steps.
    public static func == (first: Calculation, second: Calculation) -> Bool { first.steps == second.steps }

    /// Hashes the steps.
    public func hash(into hasher: inout Hasher) { hasher.combine(steps) }

    /// The length in points when 100% is `whole`, or NaN if `whole` is NaN. The result can be negative, and
    /// CSS then uses 0 for a property that takes no negative length.
    public func resolved(of whole: Float) -> Float {
      guard !whole.isNaN else { return whole }
      var position: Int = 0
      return Self.evaluate(steps, at: &position, whole: whole).finite
    }

    private static func evaluate(_ steps: [Step], at position: inout Int, whole: Float) -> Float {
      let step: Step = steps[position]
      position += 1
      if case .points(let points) = step { return points }
      if case .fraction(let fraction) = step { return fraction * whole }
      let first: Float = evaluate(steps, at: &position, whole: whole)
      return step.combine(first, evaluate(steps, at: &position, whole: whole))
    }
  }
}

extension FlexStyle.Calculation.Step {
  /// Applies an operator.
  func combine(_ first: Float, _ second: Float) -> Float {
    switch self {
    case .min: Swift.min(first, second)
    case .max: Swift.max(first, second)
    default: first + second
    }
  }
}

extension FlexStyle.Length {
  /// CSS's `calc()`, as in `.calc(.fraction(0.5) - .points(6))` or `.calc(.min(.fraction(1), .points(600)))`.
  ///
  /// An expression that reduces to one length or one percentage becomes `points` or `fraction`. One with more
  /// than `Limits.calculationTerms` terms becomes `auto`.
  public static func calc(_ expression: FlexStyle.Expression) -> FlexStyle.Length {
    switch expression.steps.first {
    case nil: .auto
    case .points(let points): .points(points)
    case .fraction(let fraction): .fraction(fraction)
    default: .calculated(FlexStyle.Calculation(steps: expression.steps))
    }
  }
}
