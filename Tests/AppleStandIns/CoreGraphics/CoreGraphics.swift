// The declarations of Core Graphics that the libraries use.

public struct CGSize {
  public var width: Double
  public var height: Double

  public init(width: Double, height: Double) { (self.width, self.height) = (width, height) }
}

public struct CGRect {
  public let minX: Double
  public let minY: Double
  public let width: Double
  public let height: Double

  public init(x: Double, y: Double, width: Double, height: Double) {
    (minX, minY, self.width, self.height) = (x, y, width, height)
  }
}
