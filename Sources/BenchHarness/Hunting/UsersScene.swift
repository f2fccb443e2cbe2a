import LayoutEngine

extension Scene {
  /// This scene without the excluded properties, and with an id on every node that no other node of its cell has.
  /// The shrinker finds nodes by their ids.
  package func preparedForShrinking(leavingOut exclusions: Exclusions) -> Scene {
    var prepared: Scene = Scene(name: name, direction: direction)
    (prepared.preferredWidth, prepared.sections) = (preferredWidth, sections)
    for index in 0..<cellCount {
      var cell: Element = element(ofCell: index)
      exclusions.apply(to: &cell)
      var labels: Labels = Labels(avoiding: cell.dropRepeatedIDs())
      labels.complete(&cell)
      prepared.append(cell)
    }
    return prepared
  }
}

extension Element {
  /// Leaves each id to the first node that has it, and returns the ids.
  @discardableResult
  mutating func dropRepeatedIDs() -> Set<String> {
    var taken: Set<String> = []
    updateEach { if let id = $0.id, !taken.insert(id).inserted { $0.id = nil } }
    return taken
  }
}

extension FuzzCase {
  /// What some slots of a script show, from the first step to `lastStep`. A case has one viewport for each step, so
  /// all slots get that of the first.
  init(_ script: Script, slots: Range<Int>, lastStep: Int) {
    var viewports: [Viewport] = []
    var histories: [[Element]] = slots.map { _ in [] }
    var elements: [Int: Element] = [:]
    script.forEachState { step, states in
      guard step <= lastStep, !script.steps[step].scrolls else { return }
      viewports.append(states[slots.lowerBound].viewport)
      for (index, state) in states[slots].enumerated() {
        let element: Element = elements[state.cell] ?? script.scene.element(ofCell: state.cell)
        elements[state.cell] = element
        histories[index].append(element)
      }
    }
    self.init(viewports: viewports, histories: histories, direction: script.scene.direction)
  }
}
