/// A shell script that runs only if this process dies without releasing this object, as it does after `kill -9`.
///
/// A shell waits for a pipe to close, which happens however this process ends.
final class LastWill {
  private let shell: ChildProcess
  private let lifeline: Descriptor

  /// The script finds `argument` in `$1`.
  init(_ script: String, argument: String) throws {
    let (reading, writing): (Descriptor, Descriptor) = try Descriptor.pipe()
    lifeline = writing
    shell = try ChildProcess(
      ["/bin/sh", "-c", "read -r _ <&3; \(script)", "sh", argument],
      streams: [.nothing, .nothing, .descriptor(reading)], isForeign: false)
  }

  deinit { shell.stop() }
}
