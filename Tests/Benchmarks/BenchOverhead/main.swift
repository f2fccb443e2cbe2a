import BenchCommands
import Foundation

// What the harness adds to a function that takes about a microsecond. `BenchOverhead loop` times a plain loop over
// the inputs; compare it with the `total` of `BenchOverhead run --threads 1`. INPUTS sets their number.

struct Post {
  let author: String
  let body: String
  let wordWidths: [CGFloat]
}

@inline(never) func layoutPost(_ post: Post, width: CGFloat) -> [CGRect] {
  var (x, y): (CGFloat, CGFloat) = (0, 0)
  var lines: [CGRect] = []
  lines.reserveCapacity(16)
  for word in post.wordWidths {
    if x + word > width {
      if lines.count < 16 { lines.append(CGRect(x: 0, y: y, width: x, height: 20)) }
      (x, y) = (0, y + 20)
    }
    x += word + 4
  }
  return lines
}

let count: Int = ProcessInfo.processInfo.environment["INPUTS"].flatMap { Int($0) } ?? 50
let posts: [Post] = (0..<count).map { number in
  Post(
    author: "The author of post \(number)", body: "The text of post number \(number)",
    wordWidths: (0..<1700).map { CGFloat(30 + $0 % 2) })
}

if CommandLine.arguments.dropFirst().first == "loop" {
  let rounds: Int = max(1, 1000 / count)
  var views: Int = 0
  let times: [Duration] = (0..<300).map { _ in
    ContinuousClock().measure {
      for _ in 0..<rounds {
        for post in posts { views += layoutPost(post, width: 390).count }
      }
    }
  }
  print("\(Int(times.sorted()[150] / .nanoseconds(rounds))) ns for \(count) inputs, \(views) views in all")
} else {
  LayoutBench.main(benchmarks: [
    LayoutBenchmark("post", inputs: posts, widths: [390]).implementation("plain") {
      layoutPost($0, width: $1)
    }
  ])
}
