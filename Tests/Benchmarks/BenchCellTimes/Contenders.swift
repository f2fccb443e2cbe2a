import BenchFeedCell
import Foundation

/// One way to lay out the feed cell.
struct Contender {
  let name: String
  /// Builds a cell for each post, lays it out and reads its frames. It calls `whileAlive`, and then frees all cells.
  let run: (_ width: Float, _ read: ([Frame]) -> Void, _ whileAlive: () -> Void) -> Void

  init<Input, Cell>(
    _ name: String, inputs: [Input], make: @escaping (Input) -> Cell,
    layOut: @escaping (Cell, Input, Float) -> [Frame], free: @escaping (Cell) -> Void = { _ in }
  ) {
    self.name = name
    run = { width, read, whileAlive in
      var cells: [Cell] = []
      cells.reserveCapacity(inputs.count)
      for input in inputs {
        let cell: Cell = make(input)
        read(layOut(cell, input, width))
        cells.append(cell)
      }
      whileAlive()
      cells.forEach(free)
    }
  }

  /// Yoga first. The last four keep nothing between cells.
  static func all(for posts: [Post], yogaLibrary: String) -> [Contender] {
    [
      yoga(for: posts, library: yogaLibrary),
      Contender("flex-calls", inputs: posts, make: FlexCallsCell.init) { $0.layOut(width: $2).frames },
      Contender("flex", inputs: posts, make: FlexCell.init) { $0.layOut(width: $2).frames },
    ]
      + postLayouts.filter { !$0.name.hasPrefix("flex") }.reversed().map { name, layOut in
        Contender(name, inputs: posts, make: { _ in }) { layOut($1, $2).frames }
      }
  }

  private static func yoga(for posts: [Post], library path: String) -> Contender {
    guard let library = dlopen(path, RTLD_NOW) else { fail("cannot load \(String(cString: dlerror()))") }
    func load<Function>(_ name: String) -> Function { unsafeBitCast(dlsym(library, name), to: Function.self) }
    typealias Cell = UnsafeMutableRawPointer
    let make: @convention(c) (UnsafePointer<Int32>, Int32, Float) -> Cell = load("yoga_cell_make")
    let layOut: @convention(c) (Cell, Float, UnsafeMutableRawPointer) -> Void = load("yoga_cell_lay_out")
    let free: @convention(c) (Cell) -> Void = load("yoga_cell_free")
    let inputs: [(lengths: [Int32], ratio: Float)] = posts.map { post in
      (([post.name, post.time, post.body] + post.tags).map { Int32($0.utf8.count) }, post.imageRatio ?? 0)
    }
    return Contender(
      "yoga", inputs: inputs, make: { make($0.lengths, Int32($0.lengths.count - 3), $0.ratio) },
      layOut: { cell, input, width in
        var frames: [Frame] = Array(repeating: .zero, count: input.lengths.count + 7)
        layOut(cell, width, &frames)
        return frames
      }, free: { free($0) })
  }
}

func fail(_ message: String) -> Never {
  FileHandle.standardError.write(Data("BenchCellTimes: \(message)\n".utf8))
  exit(1)
}
