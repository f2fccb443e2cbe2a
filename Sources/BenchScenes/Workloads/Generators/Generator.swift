import BenchSupport
import LayoutEngine

/// What a run asks of a generator.
package struct GeneratorOptions: Equatable, Sendable {
  package var cells: Int
  /// The number of levels. A generator that takes none ignores it.
  package var depth: Int?
  package var seed: UInt64
  package var direction: Direction
  /// The width of the run, for a generator whose cells depend on the size class.
  package var width: Float = 390

  package init(cells: Int = 200, depth: Int? = nil, seed: UInt64 = 1, direction: Direction = .ltr) {
    self.cells = cells
    self.depth = depth
    self.seed = seed
    self.direction = direction
  }
}

/// Makes a feed from a seed. The same options give the same scene everywhere, and asking for more cells
/// appends to the same scene.
///
/// The default feeds and `squeeze` keep to trees on which Yoga agrees with CSS at widths from 300 to 500. For that,
/// content that hugs inside a row is short, and no child of a hugging parent has a percentage width.
package struct Generator: Sendable {
  package static let all: [Generator] = [
    Generator(
      "social", "posts with a header, wrapping text, an image, chips and actions", cell: SocialFeed.cell),
    Generator("chat", "message bubbles that hug their text", cell: ChatFeed.cell),
    Generator("gallery", "albums: grids of photos with captions and badges", cell: GalleryFeed.cell),
    Generator("tags", "topics whose many chips wrap into lines", cell: TagsFeed.cell),
    Generator(
      name: "nested", summary: "reply threads of alternating rows and columns that hug, --depth levels deep",
      isDefault: true, defaultDepth: 20
    ) { scene, options, random in scene.append(NestedFeed.cell(depth: options.depth ?? 1, using: &random)) },
    Generator("masonry", "boards of pins in masonry columns", isDefault: false, cell: MasonryFeed.cell),
    Generator(
      "squeeze", "flexbox cards that shrink, wrap and hit minimums and maximums", isDefault: false,
      cell: SqueezeFeed.cell),
    Generator(
      "dashboard", "panels of CSS grids inside grids, with areas, spans and automatic columns",
      isDefault: false,
      cell: DashboardFeed.cell),
    Generator(
      "article", "articles of CSS blocks whose margins collapse", isDefault: false, cell: ArticleFeed.cell),
    Generator(
      "callouts", "cards with badges and tips tied to nodes across the hierarchy", isDefault: false,
      cell: CalloutsFeed.cell),
    Generator(
      name: "sections", summary: "a home screen of grids and lists under pinned headers, which scrolls",
      isDefault: false, defaultDepth: nil, makesSections: true, grow: SectionsFeed.grow),
    Generator(
      "slider", "settings with sliders built from layers, one of which is dragged", isDefault: false,
      motions: [.drag], cell: SliderFeed.cell),
    Generator(
      name: "transition", summary: "cards that switch between flow and radial, and column and row",
      isDefault: false, defaultDepth: nil, motions: [.transition], grow: TransitionFeed.grow),
    Generator(
      "adaptive", "button bars that show what fits, under rotation and larger fonts", isDefault: false,
      motions: [.rotate, .rescale], cell: AdaptiveFeed.cell),
    Generator(
      "profiles", "profile cards whose counters and buttons share their rows equally", isDefault: false,
      cell: ProfilesFeed.cell),
  ]

  package let name: String
  package let summary: String
  /// Whether a run that names no scene includes it.
  package let isDefault: Bool
  /// The depth when the run gives none, or `nil` for a generator that takes no depth.
  package let defaultDepth: Int?
  /// The interactions, such as a drag, that its scene is also timed under.
  package private(set) var motions: [Motion] = []
  package private(set) var makesSections: Bool = false
  /// Appends at least one cell to the scene. The options always have a depth by then.
  let grow: @Sendable (inout Scene, GeneratorOptions, inout SeededRandom) -> Void

  /// `progress` gets the share that is done.
  package func make(_ options: GeneratorOptions, progress: (Double) -> Void = { _ in }) throws -> Scene {
    guard options.cells >= 1 else { throw UserError("a scene needs at least 1 cell, not \(options.cells).") }
    let depth: Int = options.depth ?? defaultDepth ?? 1
    guard (1...Limits.levels).contains(depth) else {
      throw UserError("the depth must be from 1 to the limit of \(Limits.levels) levels, not \(depth).")
    }
    var settled: GeneratorOptions = options
    settled.depth = depth
    var random: SeededRandom = SeededRandom(seed: options.seed)
    var scene: Scene = Scene(name: name, direction: options.direction)
    scene.hasMadeUpText = true
    while scene.cellCount < options.cells {
      progress(Double(scene.cellCount) / Double(options.cells))
      let isFirstThousand: Bool = scene.cellCount == 0
      let goal: Int = min(scene.cellCount + 1000, options.cells)
      while scene.cellCount < goal {
        grow(&scene, settled, &random)
        try checkNodeLimit(of: scene, growingTo: options.cells)
      }
      if isFirstThousand, scene.cellCount < options.cells {
        scene.reserveRoom(toGrowBy: Double(options.cells) / Double(scene.cellCount))
      }
    }
    return scene
  }

  /// The first thousand cells predict the total number of nodes to within a few percent, so a request that is far
  /// too large is refused without generating the rest.
  private func checkNodeLimit(of scene: Scene, growingTo cells: Int) throws {
    let nodesPerCell: Double = Double(scene.nodes.count) / Double(scene.cellCount)
    let isHopeless: Bool =
      scene.cellCount >= 1000 && nodesPerCell * Double(cells) > 1.1 * Double(Limits.nodes)
    guard isHopeless || scene.nodes.count > Limits.nodes else { return }
    throw UserError(
      "\(cells) cells of '\(name)' have more than the limit of \(Limits.nodes / 1_000_000) million nodes. "
        + "About \(Int(Double(Limits.nodes) / nodesPerCell / 1000) * 1000) cells fit.")
  }
}

extension Generator {
  fileprivate init(
    _ name: String, _ summary: String, isDefault: Bool = true, motions: [Motion] = [],
    cell: @escaping @Sendable (inout SeededRandom) -> Element
  ) {
    self.init(name: name, summary: summary, isDefault: isDefault, defaultDepth: nil, motions: motions) {
      scene, _, random in
      scene.append(cell(&random))
    }
  }
}
