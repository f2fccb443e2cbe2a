import LayoutEngine

// The records of sections and of the steps that move a feed. Only scripts that have those hold any.
extension FieldCoder {
  mutating func code(_ section: inout Section) {
    var groupSize: Int = section.group.count
    code(whole: &section.count)
    code(choice: &section.axis)
    code(&section.itemSpacing)
    code(&section.groupSpacing)
    code(&section.spacing)
    code(&section.insets.top)
    code(&section.insets.leading)
    code(&section.insets.bottom)
    code(&section.insets.trailing)
    code(&section.header)
    code(&section.pinsHeader)
    code(&section.footer)
    code(whole: &groupSize)
    section.group += Array(repeating: Section.Item(), count: max(0, groupSize - section.group.count))
    for index in section.group.indices {
      code(required: &section.group[index].width)
      code(required: &section.group[index].height)
    }
  }

  mutating func code(_ run: inout Script.Run) {
    var (first, count): (Int, Int) = (run.slots.lowerBound, run.slots.count)
    code(whole: &first)
    code(whole: &count)
    code(&run.viewport)
    run.slots = first..<first + count
  }

  mutating func code(_ state: inout Script.SlotState) {
    code(whole: &state.cell)
    code(&state.viewport)
  }

  private mutating func code(required dimension: inout Section.Dimension) {
    var given: Section.Dimension? = dimension
    code(&given)
    dimension = given ?? dimension
  }

  private mutating func code(_ dimension: inout Section.Dimension?) {
    var (tag, value): (Int, Float) =
      switch dimension {
      case nil: (0, 0)
      case .points(let points): (1, points)
      case .ofWidth(let share): (2, share)
      case .ofHeight(let share): (3, share)
      case .estimated(let points): (4, points)
      }
    code(whole: &tag)
    code(&value)
    let dimensions: [Section.Dimension?] = [
      nil, .points(value), .ofWidth(value), .ofHeight(value), .estimated(value),
    ]
    dimension = tag < dimensions.count ? dimensions[tag] : nil
  }
}
