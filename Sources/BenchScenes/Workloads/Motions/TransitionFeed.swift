import BenchSupport
import LayoutEngine

/// Cards with two containers that change kind and keep their children: a picker that is a flow or a ring,
/// and a body that is a column when compact and a row when regular.
enum TransitionFeed {
  /// About an eighth of a second at 60 Hz.
  private static let animationFrames: Int = 8

  static func grow(_ scene: inout Scene, options: GeneratorOptions, using random: inout SeededRandom) {
    let choices: [Element] = random.several(5...8) { .chip($0.pick(Phrases.topics), size: 11) }
    let picker: Element = Element.flow(spacing: 6, choices).named("picker")
    let body: Element = Element.column(
      spacing: 10, [.image(aspect: 5), .label(random.prose(sentences: 1...2), size: 14).width(.fill)]
    ).width(.fill).named("body")
    let parts: [Element] = [
      .heading(random.title(), note: random.age()),
      scene.cellCount.isMultiple(of: 2) ? picker : switched(picker),
      SizeClass.isRegular(options.width) ? switched(body) : body,
    ]
    scene.append(Element.column(spacing: 10, parts).padding(vertical: 12, horizontal: 16))
  }

  /// First the pickers switch kind. Then the width changes to the other size class and the bodies switch. Then both
  /// changes are undone.
  static func transitions(in script: inout Script, at home: Viewport) -> [Script.Step] {
    var steps: [Script.Step] = [home, SizeClass.rotated(home), home, home].map { Script.Step(viewport: $0) }
    for slot in 0..<script.slotCount {
      var cell: Element = script.scene.element(ofCell: slot)
      let (picker, body): (Int, Int) = (cell.position(of: "picker"), cell.position(of: "body"))
      cell[picker] = switched(cell[picker])
      let first: Edit = script.edit(slot: slot, .update(node: picker), giving: cell)
      cell[body] = switched(cell[body])
      steps[0].edits.append(first)
      steps[1].edits.append(script.edit(slot: slot, .update(node: body), giving: cell))
      steps[2].edits.append(Edit(slot: slot, change: .update(node: body), cell: first.cell))
      steps[3].edits.append(Edit(slot: slot, change: .update(node: picker), cell: slot))
    }
    for index in steps.indices { steps[index].animationFrames = animationFrames }
    return steps
  }

  private static func switched(_ container: Element) -> Element {
    container.with { element in
      switch element.node.kind {
      case .flow:
        element.node = Node(kind: .radial)
        (element.node.width, element.node.radius, element.node.startAngle) = (.fill, 84, 270)
      case .radial: element.node = Element.flow(spacing: 6, []).node
      case .row: element.node.kind = .column
      default: element.node.kind = .row
      }
    }
  }
}
