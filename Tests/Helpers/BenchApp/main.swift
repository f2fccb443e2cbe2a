import BenchCommands
import Foundation
import ManualEngine

// An app's benchmarks beside an engine. The environment variable PLANT lists the changes to make to them.

let planted = Set((ProcessInfo.processInfo.environment["PLANT"] ?? "").split(separator: ",").map(String.init))

struct Post {
  var id = planted.contains("random-ids") ? UUID().uuidString : ""
  var photos: Int
}

@inline(never) func wasteMemory(_ count: Int) -> Int { Array(repeating: count, count: count + 1).count }

func layoutPost(_ post: Post, width: CGFloat) -> [NamedFrame] {
  let columns = width < 600 ? 2 : planted.contains("four-columns") ? 4 : 3
  let side = width / CGFloat(columns)
  var views = [NamedFrame("likeButton", CGRect(x: width - 44, y: 0, width: 44, height: 44))]
  if planted.contains("badge"), post.photos == 3 { views.insert(NamedFrame("badge", CGRect.zero), at: 0) }
  if planted.contains("crash"), post.photos == 2 { fatalError("planted crash") }
  if planted.contains("nan") { views[0].frame.x = .nan }
  if planted.contains("waste") { precondition((0..<4).allSatisfy { wasteMemory($0) > 0 }) }
  for index in 0..<post.photos {
    let origin = CGPoint(x: side * CGFloat(index % columns), y: 44 + side * CGFloat(index / columns))
    views.append(NamedFrame("photo", CGRect(origin: origin, size: CGSize(width: side, height: side))))
  }
  return views
}

var posts = (0..<5).map { Post(photos: $0) }
if planted.contains("new-input") { posts.insert(Post(photos: 9), at: 1) }

var post = LayoutBenchmark("post", inputs: posts, widths: [320, 390, 820])
  .implementation("manual") { post, width in layoutPost(post, width: width) }
if !planted.contains("no-cache") {
  post = post.implementation("cached") { post in
    (post: post, frames: [CGFloat: [Frame]]())
  } layout: { state, width -> [Frame] in
    let key = planted.contains("stale") ? 0 : width
    if state.frames[key] == nil { state.frames[key] = layoutPost(state.post, width: width).map(\.frame) }
    return state.frames[key] ?? []
  }
}

// Its name is also a generator's, and it allocates nothing.
let chat = LayoutBenchmark("chat", inputs: ["Hello"], widths: [200])
  .implementation("manual") { _, _ in [CGRect]() }

LayoutBench.main(engines: [ManualEngine()], benchmarks: planted.contains("no-chat") ? [post] : [post, chat])
