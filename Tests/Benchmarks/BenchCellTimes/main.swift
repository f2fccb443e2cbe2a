// Times the feed cell in each library beside the same cell in Yoga, and measures the memory that a cell keeps. Run it
// through Tests/Benchmarks/feed-cell.sh.
//
// A time covers building a tree for each of 1,000 posts, laying it out, reading its frames, and freeing all trees at
// the end. The contenders take turns, so that a change in the machine's speed affects all. With a name after the
// library, it prints only that contender's resident bytes for a cell, which needs a process of its own.

import BenchFeedCell
import Foundation

let arguments: [String] = CommandLine.arguments
guard arguments.count >= 2 else { fail("usage: BenchCellTimes YOGA_LIBRARY [CONTENDER]") }
let posts: [Post] = samplePosts(count: arguments.count > 2 ? 10_000 : 1000)
let contenders: [Contender] = Contender.all(for: posts, yogaLibrary: arguments[1])

func residentBytes() -> Int {
  let pages: Substring? = try? String(contentsOfFile: "/proc/self/statm", encoding: .utf8).split(
    separator: " ")[1]
  guard let count = pages.flatMap({ Int($0) }) else { fail("cannot read /proc/self/statm") }
  return count * Int(getpagesize())
}

if arguments.count > 2 {
  guard let contender = contenders.first(where: { $0.name == arguments[2] }) else {
    fail("no such contender")
  }
  let before: Int = residentBytes()
  contender.run(390, { _ in }, { print((residentBytes() - before) / posts.count) })
  exit(0)
}

for contender in contenders {
  for width: Float in [320, 390, 820] {
    var frames: [Frame] = []
    contender.run(width, { frames += $0 }, {})
    let agree: Bool = frames.elementsEqual(posts.flatMap { layOutWithArithmetic($0, width: width).frames }) {
      max(abs($0.x - $1.x), abs($0.y - $1.y), abs($0.width - $1.width), abs($0.height - $1.height)) < 0.01
    }
    if !agree { fail("the frames of \(contender.name) are wrong at the width \(width)") }
  }
}

var times: [[Double]] = Array(repeating: [], count: contenders.count)
for _ in 0..<41 {
  for (index, contender) in contenders.enumerated() {
    // The first run leaves the allocator and the caches as this contender has them, and not as the last one did.
    contender.run(390, { _ in }, {})
    let start: UInt64 = DispatchTime.now().uptimeNanoseconds
    contender.run(390, { _ in }, {})
    times[index].append(Double(DispatchTime.now().uptimeNanoseconds - start) / Double(posts.count))
  }
}

func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

for (contender, own) in zip(contenders, times) {
  let lead: Double = median(zip(times[0], own).map { $0 / $1 })
  print(
    contender.name.padding(toLength: 11, withPad: " ", startingAt: 0),
    String(format: "%6.0f ns a cell, %6.2f× Yoga's speed", median(own), lead))
}
