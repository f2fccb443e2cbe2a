// Each function shares a shorthand's value among its longhands, which come in the order that `StyleKey` lists
// them. It returns `false` for a value that CSS refuses.
extension StyleBuilder {
  /// `grid-row`, `grid-column` and `grid-area`. A line that is left out repeats the opposite one if that is a
  /// name alone, and is `auto` otherwise.
  mutating func setLines(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    var lines: [Terms] = terms.separated(by: "/")
    guard lines.count <= longhands.count else { return false }
    while lines.count < longhands.count {
      let opposite: Terms = lines[max(lines.count - longhands.count / 2, 0)]
      lines.append(opposite.only?.keyword == nil ? [Term("auto")] : opposite)
    }
    return try zip(longhands, lines).allSatisfy { try set($0, to: $1) }
  }

  /// `none`, `ROWS / COLUMNS`, or rows of areas that each have an optional size and then `/ COLUMNS`.
  mutating func setGridTemplate(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    let none: Terms = [Term("none")]
    let halves: [Terms] = terms.only?.keyword == "none" ? [none, none] : terms.separated(by: "/")
    let areas: Terms = halves[0].filter(\.isString)[...]
    guard halves.count == 2 || halves.count == 1 && !areas.isEmpty else { return false }
    return try set(longhands[0], to: areas.isEmpty ? halves[0] : Self.rowSizes(besideAreas: halves[0]))
      && set(longhands[1], to: halves.count == 2 ? halves[1] : none)
      && set(longhands[2], to: areas.isEmpty ? none : areas)
  }

  /// A `grid-template`, or `ROWS / COLUMNS` where one half is `auto-flow` and the size of implicit tracks.
  mutating func setGrid(_ longhands: [Longhand], to terms: Terms) throws -> Bool {
    var halves: [Terms] = terms.separated(by: "/")
    var implicit: [Terms] = [[Term("auto")], [Term("auto")]]
    var flow: Terms = [Term("row")]
    var template: Terms = terms
    if halves.count == 2, let axis = halves.firstIndex(where: { $0.contains { $0.keyword == "auto-flow" } }) {
      let sizes: Terms = halves[axis].drop { $0.keyword == "auto-flow" || $0.keyword == "dense" }
      flow = [Term(axis == 0 ? "row" : "column")] + halves[axis].filter { $0.keyword == "dense" }
      if !sizes.isEmpty { implicit[axis] = sizes }
      halves[axis] = [Term("none")]
      template = halves[0] + [.symbol("/")] + halves[1]
    }
    return try setGridTemplate(longhands, to: template) && set(longhands[3], to: implicit[0])
      && set(longhands[4], to: implicit[1]) && set(longhands[5], to: flow)
  }

  /// The terms without the strings, and with `auto` for each string that no size follows.
  private static func rowSizes(besideAreas terms: Terms) -> Terms {
    terms.indices.compactMap { index in
      guard terms[index].isString else { return terms[index] }
      switch terms[(index + 1)...].first {
      case .word, .function: return nil
      default: return Term("auto")
      }
    }[...]
  }
}

extension Term {
  fileprivate var isString: Bool { if case .string = self { true } else { false } }
}
