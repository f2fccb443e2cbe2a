// The declarations of Apple's C library that the libraries use, and a name of it that clashes with one of theirs.

public func sin(_ angle: Double) -> Double { angle }
public func cos(_ angle: Double) -> Double { angle }

public typealias Size = Int
