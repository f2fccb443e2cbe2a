/// The main thread's time for each frame of a scroll, over all timed passes, or for each step of a replay, as its
/// median over the passes. Times are in nanoseconds.
package struct FrameTimes: Codable, Equatable, Sendable {
  /// How long a frame lasts at 120 and at 60 Hz.
  package static let frameAt120Hz: Double = 1e9 / 120
  package static let frameAt60Hz: Double = 1e9 / 60

  package var count: Int
  /// The median of the frames that laid out or applied a cell. In files of release 0.2.0 it is that of all frames.
  package var p50: Double
  package var p99: Double
  package var worst: Double
  /// The shares of frames, from 0 to 1, that took longer than 8.3 and than 16.7 ms.
  package var lateAt120Hz: Double
  package var lateAt60Hz: Double

  /// Percentiles are by nearest rank. `nil` for no times. `working` are the times of the frames that did work.
  package init?(_ times: [Double], working: [Double] = []) {
    let sorted: [Double] = times.sorted()
    guard let last = sorted.last else { return nil }
    func percentile(_ percent: Int) -> Double { sorted[(sorted.count * percent + 99) / 100 - 1] }
    func share(over limit: Double) -> Double { Double(sorted.count { $0 > limit }) / Double(sorted.count) }
    count = sorted.count
    p50 = working.isEmpty ? percentile(50) : working.sorted()[(working.count - 1) / 2]
    p99 = percentile(99)
    worst = last
    lateAt120Hz = share(over: Self.frameAt120Hz)
    lateAt60Hz = share(over: Self.frameAt60Hz)
  }
}
