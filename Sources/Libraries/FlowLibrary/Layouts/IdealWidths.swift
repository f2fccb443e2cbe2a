extension Subviews {
  var largestIdealWidth: Float { reduce(0) { Swift.max($0, $1.idealWidth) } }
}

extension Float {
  /// The smallest `Float` that is not below `exact`. An ideal width is rounded this way, because content that
  /// is offered its ideal width must fit in it.
  init(roundingUp exact: Double) {
    self.init(exact)
    if Double(self) < exact { self = nextUp }
  }
}
