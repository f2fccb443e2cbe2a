/// Edits of core cells as edits of their translations.
///
/// One core edit can change several flexbox nodes: when a row becomes a column, its children's styles change too.
/// So the translated cells are compared, and the edits are derived from the difference.
extension TranslatedScene {
  /// The changes that turn the translated cell `old` into `edit.cell`, in order. Several changes are all updates.
  /// Where the helpers change, as when a child is inserted into a grid, the cell is replaced.
  func changes(for edit: Edit, from old: Int) -> [Edit.Change] {
    let before: Range<Int> = scene.nodeRange(ofCell: old)
    let after: Range<Int> = scene.nodeRange(ofCell: edit.cell)
    switch edit.change {
    case .replace:
      return [.replace]
    case .rebind:
      let changed: [Int]? = changedPositions(before, after)
      let changesOnlyLeaves: Bool? = changed?.allSatisfy {
        scene.nodes[after.lowerBound + $0].childCount == 0
      }
      return changesOnlyLeaves == true ? [.rebind] : updates(at: changed)
    case .update(let node):
      let changed: [Int]? = changedPositions(before, after)
      return updates(at: changed == [] ? [translatedPosition(of: node, inCell: edit.cell)] : changed)
    case .insert(let node):
      let position: Int? = extraSubtree(around: node, in: edit.cell, comparedWith: old)
      return [position.map { .insert(node: $0) } ?? .replace]
    case .remove(let node):
      let position: Int? = extraSubtree(around: node, in: old, comparedWith: edit.cell)
      return [position.map { .remove(node: $0) } ?? .replace]
    }
  }

  private func updates(at positions: [Int]?) -> [Edit.Change] {
    positions?.map { .update(node: $0) } ?? [.replace]
  }

  /// The positions at which two trees of the same shape differ, or `nil` if their shapes differ.
  private func changedPositions(_ first: Range<Int>, _ second: Range<Int>) -> [Int]? {
    guard first.elementsEqual(second, by: { scene.nodes[$0].childCount == scene.nodes[$1].childCount }) else {
      return nil
    }
    return zip(first, second).filter { !haveSameValues($0, $1) }.map { $0.0 - first.lowerBound }
  }

  private func haveSameValues(_ first: Int, _ second: Int) -> Bool {
    func content(_ index: Int) -> Content? {
      scene.nodes[index].content.map { scene.contents[Int($0.rawValue)] }
    }
    let styles: (Int32, Int32) = (
      scene.styleIndex(of: scene.nodes[first]), scene.styleIndex(of: scene.nodes[second])
    )
    return content(first) == content(second)
      && (styles.0 == styles.1 || scene.styles[Int(styles.0)] == scene.styles[Int(styles.1)])
  }

  /// The position of the one subtree that `larger` has and `smaller` lacks, if they differ in nothing else. It is
  /// that of the original's `node`, or of a helper around it.
  private func extraSubtree(around node: Int, in larger: Int, comparedWith smaller: Int) -> Int? {
    let nodes: Range<Int> = scene.nodeRange(ofCell: larger)
    let added: Int = nodes.count - scene.nodeRange(ofCell: smaller).count
    let own: Int = translatedPosition(of: node, inCell: larger)
    let enclosing: Int? = (1...own).last { position in
      Int(scene.nodes[nodes.lowerBound + position].subtreeSize) == added && own < position + added
    }
    guard let enclosing else { return nil }
    var rest: Element = scene.element(ofCell: larger)
    rest.remove(at: enclosing)
    return rest == scene.element(ofCell: smaller) ? enclosing : nil
  }
}
