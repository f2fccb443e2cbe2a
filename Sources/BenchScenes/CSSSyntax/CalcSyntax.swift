import BenchSupport
import LayoutEngine

/// Reads `calc()`, `min()`, `max()` and `clamp()`. Each function returns `nil` for terms that CSS refuses.
struct CalcSyntax {
  private enum Value {
    case number(Double)
    case length(FlexStyle.Expression)
  }

  /// What `em` stands for.
  let fontSize: Float

  func length(_ term: Term) throws -> FlexStyle.Length? {
    guard case .length(let expression) = try function(term) else { return nil }
    guard !expression.steps.isEmpty else {
      throw Fault("this calculation has more terms than the limit of \(FlexStyle.Limits.calculationTerms).")
    }
    let isInRange: Bool = expression.steps.allSatisfy { step in
      switch step {
      case .points(let points): ClosedRange<Float>.signed.contains(points)
      case .fraction(let fraction): ClosedRange<Float>.signed.contains(fraction * 100)
      default: true
      }
    }
    return isInRange ? .calc(expression) : nil
  }

  /// A number without a unit, written plainly or as a calculation.
  func number(_ term: Term?, in range: ClosedRange<Float>) throws -> Float? {
    guard let term else { return nil }
    if let quantity = term.quantity { return quantity.number(in: range) }
    guard case .number(let number) = try function(term) else { return nil }
    return WrittenSize.number(number).number(in: range)
  }

  private func function(_ term: Term) throws -> Value? {
    if case .function("", _) = term { nil } else { try operand(term) }
  }

  private func operand(_ term: Term) throws -> Value? {
    switch term {
    case .word(.number(let number), _): return number.isFinite ? .number(number) : nil
    case .word(.pixels(let pixels), _): return pixels.isFinite ? .length(.points(Float(pixels))) : nil
    case .word(.percent(let percent), _):
      return percent.isFinite ? .length(.fraction(Float(percent / 100))) : nil
    case .word: return try Units.pixels(of: term, fontSize: fontSize).map { .length(.points(Float($0))) }
    case .function("var", _), .function("env", _): throw Variables.unknown
    case .function(let name, let terms):
      let arguments: [Value?] = try terms[...].separated(by: ",").map(sum)
      switch (name, arguments.count) {
      case ("", 1), ("calc", 1): return arguments[0]
      case ("min", _): return arguments.dropFirst().reduce(arguments[0], Self.least)
      case ("max", _): return arguments.dropFirst().reduce(arguments[0], Self.greatest)
      case ("clamp", 3): return Self.greatest(arguments[0], Self.least(arguments[1], arguments[2]))
      default: return nil
      }
    case .names, .string, .symbol: return nil
    }
  }

  /// CSS requires spaces around `+` and `-`, so each is a word of its own.
  private func sum(_ terms: Terms) throws -> Value? {
    var rest: Terms = terms
    var total: Value? = try product(&rest)
    while total != nil, let sign = rest.popFirst() {
      switch sign.keyword {
      case "+": total = Self.combine(total, try product(&rest), numbers: +, lengths: +)
      case "-": total = Self.combine(total, try product(&rest), numbers: -, lengths: -)
      default: return nil
      }
    }
    return total
  }

  private func product(_ rest: inout Terms) throws -> Value? {
    var result: Value? = try rest.popFirst().flatMap(operand)
    while case .symbol(let symbol) = rest.first {
      rest.removeFirst()
      switch (result, symbol, try rest.popFirst().flatMap(operand)) {
      case (_, "/", .number(0)): return nil
      case (.number(let first), "*", .number(let second)): result = .number(first * second)
      case (.number(let first), "/", .number(let second)): result = .number(first / second)
      case (.length(let length), "*", .number(let factor)), (.number(let factor), "*", .length(let length)):
        result = .length(length * Float(factor))
      case (.length(let length), "/", .number(let divisor)): result = .length(length / Float(divisor))
      default: return nil
      }
    }
    return result
  }

  private static func least(_ first: Value?, _ second: Value?) -> Value? {
    combine(first, second, numbers: { min($0, $1) }, lengths: { .min($0, $1) })
  }

  private static func greatest(_ first: Value?, _ second: Value?) -> Value? {
    combine(first, second, numbers: { max($0, $1) }, lengths: { .max($0, $1) })
  }

  /// Combines two numbers or two lengths. CSS does not mix the two.
  private static func combine(
    _ first: Value?, _ second: Value?, numbers: (Double, Double) -> Double,
    lengths: (FlexStyle.Expression, FlexStyle.Expression) -> FlexStyle.Expression
  ) -> Value? {
    switch (first, second) {
    case (.number(let first), .number(let second)): .number(numbers(first, second))
    case (.length(let first), .length(let second)): .length(lengths(first, second))
    default: nil
    }
  }
}
