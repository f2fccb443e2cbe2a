import BenchSupport

/// All engines' cases on one scene. Engines are compared within a scene only, where they took turns.
package struct SceneResult: Codable, Equatable, Sendable {
  /// What decided which frames are right.
  package enum Referee: String, Codable, Sendable {
    case reference, chromium
    case framesFile = "frames-file"
    case goldenFrames = "golden-frames"
    /// The engines were compared with each other.
    case agreement
    /// One engine ran alone on flexbox cells.
    case nobody
  }

  /// The generator's or the file's name. The scenes of a sweep share it.
  package var name: String
  /// Unique in a run: the name, with the cell count or depth when the run sweeps them.
  package var title: String
  /// The kind of scene, such as "feeds" or "files", by which reports group scenes. The first release has none.
  package var suite: String?
  /// For an imported page, how faithful the scene is to it.
  package var importCounts: ImportCounts?
  package var cells: Int = 0
  /// The depth that the generator was given, if it takes one.
  package var depth: Int?
  package var nodes: Int = 0
  /// The number of leaves that are measured.
  package var texts: Int = 0
  package var width: Double = 0
  /// A digest of the cells, the edits and the widths.
  package var digest: String = ""
  package var referee: Referee = .reference
  /// A frames file covers only the first layout. This is what judged the frames after a resize or an edit, if the
  /// scene has a frames file and such steps. Files of the first release do not say.
  package var laterReferee: Referee?
  /// The first cells, with the referee's frames, or else those of the first engine.
  package var drawings: [CellDrawing] = []
  package var cases: [CaseResult] = []
  /// Pure arithmetic, timed in the same turns. It shows the speed-up of cores that share nothing. Each engine's own
  /// control is in `PhaseResult.processSamples`.
  package var controls: [ControlResult] = []

  package init(name: String, title: String? = nil) {
    self.name = name
    self.title = title ?? name
  }
}

/// The times of a fixed amount of arithmetic, divided among threads.
package struct ControlResult: Codable, Equatable, Sendable {
  var threads: Int
  var samples: Samples

  package init(threads: Int, samples: Samples) {
    self.threads = threads
    self.samples = samples
  }
}

/// One laid-out cell, small enough to keep in the results so that a report can draw it.
package struct CellDrawing: Codable, Equatable, Sendable {
  package struct Box: Codable, Equatable, Sendable {
    package var kind: String
    /// The parent's position in `boxes`; the root has none.
    package var parent: Int?
    /// `[x, y, width, height]`, relative to the parent.
    package var frame: [Double]
    package var text: String?
    package var fontSize: Double?
    package var lineHeight: Double?

    package init(kind: String, parent: Int?, frame: [Double]) {
      self.kind = kind
      self.parent = parent
      self.frame = frame
    }
  }

  /// In pre-order; a very large cell is cut short.
  package var boxes: [Box]
  package var isRightToLeft: Bool

  package init(boxes: [Box], isRightToLeft: Bool = false) {
    self.boxes = boxes
    self.isRightToLeft = isRightToLeft
  }
}
