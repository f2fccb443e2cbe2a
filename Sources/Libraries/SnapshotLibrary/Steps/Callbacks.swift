/// The user's code that a plan calls: each element's content, and the closures of custom constraints.
final class Callbacks: Sendable {
  private let entries: [Hierarchy.Entry]
  let transforms: [Constraint.Transform]

  init(entries: [Hierarchy.Entry], transforms: [Constraint.Transform]) {
    self.entries = entries
    self.transforms = transforms
  }

  func size(of element: Int, fitting width: Float) -> Size? {
    element < entries.count ? entries[element].content?.size(fitting: width) : nil
  }

  func baseline(of element: Int) -> Float? {
    element < entries.count ? entries[element].content?.baseline : nil
  }
}
