import Results

/// What the harness and a worker say to each other, one JSON value a line.
///
/// The two may be builds that are months apart. So a new field is optional, phases travel as names,
/// and any other change raises `version`.
package enum WorkerProtocol {
  package static let version: Int = 1
  /// The subcommand that starts a worker.
  package static let command: String = "worker"
  /// Where a reply's samples hold the time of each frame of the scrolls.
  package static let scrollFrames: String = "scroll frames"
  /// How many iterations a `mark` request runs. Only the last is counted, because the first pays for what a
  /// process sets up once.
  package static let markedIterations: Int = 2
  /// The engine name that selects the thread control. It has a comma, so that `--engine` can never select it.
  package static let controlName: String = ",control"
  /// The worker's end of the connection. Engines are free to use the standard streams.
  package static let descriptor: Int32 = 3

  /// A worker's first line, sent before it loads anything. Its form never changes.
  package struct Greeting: Codable {
    package var protocolVersion: Int

    package init(protocolVersion: Int) {
      self.protocolVersion = protocolVersion
    }
  }

  package enum Request: Codable {
    /// Lists what a plugin holds or, without one, the engines that are built in.
    case describe(plugin: String?)
    /// Comes before the requests below.
    case prepare(Assignment)
    /// Lives once, writing the frames after each step to a file.
    case check(framesPath: String)
    /// Lives once to warm up, and once more under the counters.
    case count
    /// Lives twice, calling `platform_mark` before and after each segment, for callgrind to count between.
    case mark
    /// Times whole iterations, whose frames must be those that `check` wrote.
    case time(warmUps: Int, passes: Int, framesPath: String)
  }

  /// The case that a worker serves.
  package struct Assignment: Codable, Sendable {
    package var scriptPath: String
    /// The phase of each step of the script.
    package var stepPhases: [String]
    package var engine: String
    package var enginePlugin: String?
    package var textSystem: String
    package var textPlugin: String?
    package var threads: Int
    /// Which of the allowed cores the first thread keeps to; the others follow it.
    package var firstCore: Int
    /// The share of its own time that each part of `total` is made to spin for, on the clock.
    package var extraWork: Double?

    package init(
      scriptPath: String, stepPhases: [String], engine: String, enginePlugin: String? = nil,
      textSystem: String, textPlugin: String? = nil, threads: Int, firstCore: Int = 0,
      extraWork: Double? = nil
    ) {
      self.scriptPath = scriptPath
      self.stepPhases = stepPhases
      self.engine = engine
      self.enginePlugin = enginePlugin
      self.textSystem = textSystem
      self.textPlugin = textPlugin
      self.threads = threads
      self.firstCore = firstCore
      self.extraWork = extraWork
    }
  }

  package struct Reply: Codable {
    /// Why the request was refused.
    package var refusal: String?
    package var engines: [EngineRecord]?
    package var textSystems: [String]?
    package var isDebugBuild: Bool?
    package var toolchain: String?
    /// By phase.
    package var counts: [String: Counts]?
    package var bytesHeld: Int?
    /// Nanoseconds by phase, one for each pass.
    package var samples: [String: [Double]]?
    /// Whether a timed iteration gave other frames than the checked one.
    package var framesChanged: Bool?

    package init(
      refusal: String? = nil, engines: [EngineRecord]? = nil, textSystems: [String]? = nil,
      isDebugBuild: Bool? = nil, toolchain: String? = nil, counts: [String: Counts]? = nil,
      bytesHeld: Int? = nil, samples: [String: [Double]]? = nil, framesChanged: Bool? = nil
    ) {
      self.refusal = refusal
      self.engines = engines
      self.textSystems = textSystems
      self.isDebugBuild = isDebugBuild
      self.toolchain = toolchain
      self.counts = counts
      self.bytesHeld = bytesHeld
      self.samples = samples
      self.framesChanged = framesChanged
    }
  }

  /// The counts for one pass over the scene.
  package struct Counts: Codable {
    package var allocations: Int?
    package var allocatedBytes: Int?
    package var measureCalls: Int
    package var measureNanoseconds: Double?

    package init(
      allocations: Int? = nil, allocatedBytes: Int? = nil, measureCalls: Int,
      measureNanoseconds: Double? = nil
    ) {
      self.allocations = allocations
      self.allocatedBytes = allocatedBytes
      self.measureCalls = measureCalls
      self.measureNanoseconds = measureNanoseconds
    }
  }
}
