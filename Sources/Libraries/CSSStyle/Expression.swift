extension FlexStyle {
  /// Arithmetic on lengths and percentages, to pass to `Length.calc(_:)`.
  public struct Expression: Hashable, Sendable {
    /// In prefix order. Empty once the expression has more than `Limits.calculationTerms` terms.
    package let steps: [Calculation.Step]

    package init(steps: [Calculation.Step]) { self.steps = steps }

    /// A length in points.
    public static func points(_ points: Float) -> Expression { Expression(steps: [.points(points.finite)]) }

    /// A percentage, where 1 is 100%.
    public static func fraction(_ fraction: Float) -> Expression {
      Expression(steps: [.fraction(fraction.finite)])
    }

    /// CSS's `min()`.
    public static func min(_ first: Expression, _ others: Expression...) -> Expression {
      others.reduce(first) { $0.combined(with: $1, by: .min) }
    }

    /// CSS's `max()`.
    public static func max(_ first: Expression, _ others: Expression...) -> Expression {
      others.reduce(first) { $0.combined(with: $1, by: .max) }
    }

    /// CSS's `clamp()`. If the two bounds cross, `minimum` wins.
    public static func clamp(_ minimum: Expression, _ preferred: Expression, _ maximum: Expression)
      -> Expression
    {
      max(minimum, min(preferred, maximum))
    }

    /// The sum of two lengths.
    public static func + (first: Expression, second: Expression) -> Expression {
      first.combined(with: second, by: .sum)
    }

    /// The difference of two lengths.
    public static func - (first: Expression, second: Expression) -> Expression { first + second * -1 }

    /// A multiple of a length.
    public static func * (expression: Expression, factor: Float) -> Expression {
      expression.mappingNumbers(reversesOrder: factor < 0) { $0 * factor }
    }

    /// A length divided by a number.
    public static func / (expression: Expression, divisor: Float) -> Expression {
      expression.mappingNumbers(reversesOrder: divisor < 0) { $0 / divisor }
    }

    private func mappingNumbers(reversesOrder: Bool, _ transform: (Float) -> Float) -> Expression {
      Expression(
        steps: steps.map { step in
          switch step {
          case .points(let points): .points(transform(points).finite)
          case .fraction(let fraction): .fraction(transform(fraction).finite)
          case .sum: .sum
          case .min: reversesOrder ? .max : .min
          case .max: reversesOrder ? .min : .max
          }
        })
    }

    private func combined(with other: Expression, by operation: Calculation.Step) -> Expression {
      switch (steps.first, other.steps.first) {
      case (nil, _), (_, nil): return Expression(steps: [])
      case (.points(let first), .points(let second)): return .points(operation.combine(first, second))
      case (.fraction(let first), .fraction(let second)): return .fraction(operation.combine(first, second))
      default:
        // n terms need n - 1 operators.
        let terms: Int = (steps.count + other.steps.count) / 2 + 1
        return Expression(steps: terms > Limits.calculationTerms ? [] : [operation] + steps + other.steps)
      }
    }
  }
}
