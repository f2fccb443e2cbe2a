import BenchCommands
import BenchFeedCell
import Foundation

// The feed cell as an app would benchmark it. Run it in this folder, which has its golden frames.

struct Views: LayoutResult {
  let frames: PostFrames

  var namedFrames: [NamedFrame] { frames.named.map { NamedFrame($0.name, $0.frame) } }
}

let inputs: LayoutBenchmark<Post> = LayoutBenchmark(
  "post", inputs: samplePosts(count: 12), widths: [320, 390, 820])
let post: LayoutBenchmark<Post> = postLayouts.reduce(inputs) { benchmark, layout in
  benchmark.implementation(layout.name) { post, width in Views(frames: layout.layOut(post, Float(width))) }
}
.implementation("flex-kept") { post in
  FlexCell(post)
} layout: { cell, width in
  Views(frames: cell.layOut(width: Float(width)))
}
LayoutBench.main(benchmarks: [post])
