/// The user's code that a plan calls: each element's content, and the closures of custom constraints.
final class Callbacks: Sendable {
  private let contents: [(any ElementContent)?]
  let transforms: [Constraint.Transform]

  init(contents: [(any ElementContent)?], transforms: [Constraint.Transform]) {
    self.contents = contents
    self.transforms = transforms
  }

  func content(of element: Int) -> (any ElementContent)? {
    element < contents.count ? contents[element] : nil
  }
}
