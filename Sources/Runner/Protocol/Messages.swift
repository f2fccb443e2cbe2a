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
  static let scrollFrames: String = "scroll frames"
  /// The worker's end of the connection. Engines are free to use the standard streams.
  static let descriptor: Int32 = 3

  /// A worker's first line, sent before it loads anything. Its form never changes.
  struct Greeting: Codable {
    var protocolVersion: Int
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
    /// Times whole lives, whose frames must be those that `check` wrote.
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
    package var firstCore: Int = 0
    /// The share of its own time that each part of `total` is made to spin for, on the clock.
    package var extraWork: Double?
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
    /// Whether a timed life gave other frames than the checked one.
    package var framesChanged: Bool?
  }

  /// The counts for one pass over the scene.
  package struct Counts: Codable {
    package var allocations: Int?
    package var allocatedBytes: Int?
    package var measureCalls: Int
    package var measureNanoseconds: Double?
  }
}
