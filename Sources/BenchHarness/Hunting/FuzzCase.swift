import BenchResults
import BenchScenes
import BenchSupport
import LayoutEngine

/// Some cells as they are at each step of an iteration.
///
/// The edits are derived from the differences between steps. A case can therefore be shrunk in any way, or typed
/// by hand, and its edits still describe the changes truthfully.
package struct FuzzCase: Equatable {
  /// One for each step.
  var viewports: [Viewport]
  /// For each slot, its cell at each step. A node keeps its `id` from step to step.
  package var histories: [[Element]]
  var direction: Direction

  /// The cells of every slot at every step, slot after slot, as `init(scene:viewports:)` reads them.
  var scene: Scene {
    var scene: Scene = Scene(name: "finding", direction: direction, cells: histories.flatMap(\.self))
    scene.preferredWidth = viewports[0].width > 0 ? viewports[0].width : nil
    return scene
  }

  /// Each step lays out only the edited cells, unless it changes the viewport or edits none.
  var plan: IterationPlan {
    var script: Script = Script(
      scene: Scene(name: "finding", direction: direction, cells: histories.map { $0[0] }))
    script.steps = [Script.Step(viewport: viewports[0])]
    var phases: [Phase] = [.layout]
    for step in viewports.indices.dropFirst() {
      let edits: [Edit] = histories.enumerated().compactMap { slot, history in
        Edit.Change(from: history[step - 1], to: history[step]).map {
          script.edit(slot: slot, $0, giving: history[step])
        }
      }
      let viewport: Viewport = viewports[step]
      script.steps.append(
        Script.Step(
          edits: edits, viewport: viewport,
          laysOutEditedOnly: !edits.isEmpty && viewport == viewports[step - 1]))
      phases.append(!edits.isEmpty ? .edit : viewports[..<step].contains(viewport) ? .revisit : .resize)
    }
    return IterationPlan(script: script, stepPhases: phases)
  }
}

extension FuzzCase {
  package init(scene: Scene, viewports: [Viewport]) throws {
    guard scene.cellCount.isMultiple(of: viewports.count) else {
      throw UserError(
        "\(scene.name) has \(scene.cellCount) cells, which do not divide into \(viewports.count) steps. Check --steps."
      )
    }
    let histories: [[Element]] = stride(from: 0, to: scene.cellCount, by: viewports.count).map { first in
      viewports.indices.map { scene.element(ofCell: first + $0) }
    }
    self.init(viewports: viewports, histories: histories, direction: scene.direction)
  }

  /// The case of one round of a hunt, which depends on nothing but the seed and the round.
  package init(round: Int, seed: UInt64, source: TreeSource) {
    var seeds: SeededRandom = SeededRandom(seed: seed)
    var random: SeededRandom = SeededRandom(seed: seeds.next() &+ UInt64(round))
    let makeCell: (inout SeededRandom) -> Element = source.maker(
      round: round, maximumDepth: random.int(in: 3...6))
    var scripts: RandomScripts = RandomScripts(makeCell: makeCell)
    scripts.usesViewportHeight = source.features.contains(.viewportHeight)
    // A few viewports, so that steps both keep one and come back to one.
    let choices: [Viewport] = (0..<3).map { _ in scripts.newViewport(using: &random) }
    let viewports: [Viewport] = (0..<8).map { _ in random.pick(choices) }
    var labels: Labels = Labels()
    // Early rounds are small, so that a fault that is easy to find is also quick to shrink.
    let histories: [[Element]] = (0..<min(4 * (round + 1), 60)).map { _ in
      var cell: Element = makeCell(&random)
      labels.complete(&cell)
      return viewports.indices.map { step in
        guard step > 0, random.chance(0.5) else { return cell }
        let before: Element = cell
        switch scripts.mutate(&cell, using: &random) {
        case .update, .rebind: Labels.copy(from: before, to: &cell)
        default: labels.complete(&cell)
        }
        return cell
      }
    }
    let isMirrored: Bool = source.features.contains(.rightToLeft) && random.chance(0.25)
    self.init(viewports: viewports, histories: histories, direction: isMirrored ? .rtl : .ltr)
  }
}

/// Gives nodes ids, by which the shrinker finds the same node at every step.
struct Labels {
  private let taken: Set<String>
  private var count: Int = 0

  init(avoiding taken: Set<String> = []) { self.taken = taken }

  mutating func complete(_ cell: inout Element) {
    cell.updateEach { element in
      guard element.id == nil else { return }
      repeat { count += 1 } while taken.contains("n\(count)")
      element.id = "n\(count)"
    }
  }

  static func copy(from old: Element, to new: inout Element) {
    new.id = old.id
    for index in new.children.indices { copy(from: old.children[index], to: &new.children[index]) }
  }
}
