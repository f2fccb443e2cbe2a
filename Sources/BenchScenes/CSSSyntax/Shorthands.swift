import BenchSupport

// Each function shares a shorthand's value among its longhands, which come in the order that `StyleKey` lists
// them. It returns `false` for a value that CSS refuses.
extension StyleBuilder {
  /// Clockwise from the top. A side that is left out repeats the opposite one.
  mutating func setSides(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    guard terms.count <= 4 else { return false }
    return try longhands.indices.allSatisfy { try set(longhands[$0], to: terms.value(ofSide: $0)) }
  }

  mutating func setPair(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    // An alignment can be two words, as in `safe center`.
    let isTwoWords: Bool = ["safe", "unsafe", "first"].contains(terms.first?.keyword)
    let first: Terms = terms.prefix(isTwoWords ? 2 : 1)
    let second: Terms = terms.dropFirst(first.count)
    return try set(longhands[0], to: first) && set(longhands[1], to: second.isEmpty ? first : second)
  }

  /// The basis stands before or after the factors. Left out, it is 0%, as in browsers.
  mutating func setFlex(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    func isNumber(_ term: Term?) -> Bool { term?.quantity?.number(in: .signed) != nil }
    var factors: Terms = terms
    var basis: Term = .word(.percent(0), text: "")
    if terms.only?.keyword == "none" {
      (factors, basis) = ([Term(number: 0), Term(number: 0)], Term("auto"))
    } else if context.defaults == .reactNative, case .number(let flex) = terms.only?.quantity {
      // In React Native a positive number grows from nothing, 0 is rigid, and a negative number shrinks.
      factors = [Term(number: max(flex, 0)), Term(number: max(-flex, 0))]
      if flex <= 0 { basis = Term("auto") }
    } else if !isNumber(terms.first) {
      basis = factors.removeFirst()
    } else if terms.count == 3 || !isNumber(terms.last) {
      basis = factors.removeLast()
    }
    return try factors.count <= 2 && set(longhands[0], to: [factors.first ?? Term(number: 1)])
      && set(longhands[1], to: [factors.dropFirst().first ?? Term(number: 1)])
      && set(longhands[2], to: [basis])
  }

  mutating func setFlexFlow(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    func isWrap(_ term: Term) -> Bool { ["nowrap", "wrap", "wrap-reverse"].contains(term.keyword) }
    let (direction, wrap): (Terms, Terms) = (terms.filter { !isWrap($0) }[...], terms.filter(isWrap)[...])
    return try set(longhands[0], to: direction.isEmpty ? [Term("row")] : direction)
      && set(longhands[1], to: wrap.isEmpty ? [Term("nowrap")] : wrap)
  }

  private static let borderStyles: Set<String?> = [
    "none", "hidden", "solid", "dashed", "dotted", "double", "groove", "ridge", "inset", "outset",
  ]

  /// A width, a style and a colour in any order. Without a style there is no border, as in CSS.
  mutating func setBorders(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    let styles: [Term] = terms.filter { Self.borderStyles.contains($0.keyword) }
    let widths: [Term] = terms.filter(\.isLikeAWidth)
    let colours: [Term] = terms.filter { !Self.borderStyles.contains($0.keyword) && !$0.isLikeAWidth }
    guard styles.count <= 1, widths.count <= 1, colours.count <= 1 else { return false }
    if case .function("var", _) = colours.first, styles.isEmpty || widths.isEmpty {
      throw Fault("this var() may hold the border's width or style. Write the value that it stands for.")
    }
    return try setBorderStyles(longhands, to: [styles.first ?? Term("none")])
      && longhands.allSatisfy { try set($0, to: [widths.first ?? Term("medium")]) }
  }

  mutating func setBorderStyles(_ longhands: [Longhand], to terms: Terms) -> Bool {
    guard terms.count <= longhands.count, terms.allSatisfy({ Self.borderStyles.contains($0.keyword) }) else {
      return false
    }
    for (side, longhand) in longhands.enumerated() {
      hiddenBorders.removeAll { $0 === longhand }
      if ["none", "hidden"].contains(terms.value(ofSide: side).only?.keyword) {
        hiddenBorders.append(longhand)
      }
    }
    return true
  }
}

extension Terms {
  /// The value for one of the sides top, right, bottom and left, out of one to four values.
  fileprivate func value(ofSide side: Int) -> Terms {
    dropFirst(side < count ? side : side == 3 && count > 1 ? 1 : 0).prefix(1)
  }
}

extension Term {
  /// Tells a border's width from its colour, without checking either.
  fileprivate var isLikeAWidth: Bool {
    switch self {
    case .function(let name, _): ["calc", "min", "max", "clamp"].contains(name)
    case .word(.keyword(let word), _):
      ["thin", "medium", "thick"].contains(word) || word.first.map("0123456789.+-".contains) == true
    default: true
    }
  }
}
