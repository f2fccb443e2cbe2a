import Foundation

/// The text of a file under /proc or /sys.
struct ProcFile {
  let text: String

  init?(_ path: String) {
    let number: Int32 = open(path, O_RDONLY | O_CLOEXEC)
    guard number >= 0 else { return nil }
    // These files report a size of 0, so they are read until they end.
    let file: Descriptor = Descriptor(number)
    var bytes: [UInt8] = []
    while case let more = file.read(), !more.isEmpty { bytes += more }
    text = String(decoding: bytes, as: UTF8.self)
  }

  /// The value of the first line of the form `key: value`.
  func value(_ key: String) -> String? {
    text.split(separator: "\n").first { $0.hasPrefix(key) }?.split(separator: ":", maxSplits: 1).dropFirst()
      .first?
      .trimmingCharacters(in: .whitespaces)
  }

  /// The value of a line such as `VmHWM: 1024 kB`.
  func bytes(_ key: String) -> Int? {
    value(key).flatMap { Int($0.prefix(while: \.isNumber)) }.map { $0 * 1024 }
  }
}
