import Foundation

/// Nanoseconds on the monotonic clock, which is the same in every process.
@inline(__always) package func now() -> Int { nanoseconds(on: CLOCK_MONOTONIC) }

/// The seconds since a reading of `now()`.
package func seconds(since start: Int) -> Double { Double(now() - start) / 1e9 }

@inline(__always) func nanoseconds(on clock: clockid_t) -> Int {
  var time: timespec = timespec()
  clock_gettime(clock, &time)
  return time.tv_sec &* 1_000_000_000 &+ time.tv_nsec
}
