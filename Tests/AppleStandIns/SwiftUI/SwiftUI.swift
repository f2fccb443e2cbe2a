// The names of SwiftUI that the libraries have too, and the common ones that they must not take.

public protocol Layout {}
public protocol LayoutValueKey {}
public protocol View {}

public struct Alignment {}
public struct Anchor {}
public struct AnyLayout {}
public struct Axis {}
public struct GridLayout {}
public struct Subview {}

public struct Color {}
public struct EmptyView {}
public struct ForEach {}
public struct Grid {}
public struct Group {}
public struct HStack {}
public struct Spacer {}
public struct Text {}
public struct VStack {}
public struct ViewBuilder {}
