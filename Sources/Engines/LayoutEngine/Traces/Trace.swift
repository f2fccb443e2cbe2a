/// An interaction with one CSS cell, as a scene file has it: the changes of each display frame, to nodes named by `id`.
package struct Trace: Hashable, Sendable {
  package enum Change: Hashable, Sendable {
    /// The whole style that the node has from now on.
    case style(FlexStyle, of: String)
    /// Other content for a node without children, or none.
    case content(Content?, of: String)
    indirect case insert(Element, into: String, at: Int)
    /// `at` counts after the node was taken out.
    case move(String, into: String, at: Int)
    case remove(String)
    /// The viewport's width from now on.
    case width(Float)
  }

  /// A step without changes is an idle frame.
  package var steps: [[Change]]

  package init(steps: [[Change]] = []) { self.steps = steps }
}
