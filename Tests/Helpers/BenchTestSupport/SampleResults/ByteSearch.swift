import Foundation

extension String {
  /// Like `contains`, but it searches bytes, which is much faster in a debug build.
  package func has(_ other: String) -> Bool { strstr(self, other) != nil }
}
