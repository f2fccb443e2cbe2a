import BenchResults

/// What the harness and a worker say to each other.
///
/// The two may be builds that are months apart, as in `gate --base`. Therefore a new field is optional, phases
/// travel as names, and any other change raises `version`.
package enum WorkerProtocol {
  package static let version: Int = 1
  /// The subcommand that starts a worker.
  package static let command: String = "worker"
  /// The key under which a reply's samples hold the time of each frame of the scrolls.
  package static let scrollFrames: String = "scroll frames"
  /// The same for only the frames in which a cell entered the screen.
  package static let workingScrollFrames: String = "scroll frames with work"
  /// The key under which they hold the time of each step of the replay, pass after pass.
  package static let replaySteps: String = "replay steps"
  /// How many iterations a `mark` request runs. Only the last is counted, because the first pays for what a
  /// process sets up once.
  package static let markedIterations: Int = 2
  /// The engine name that selects the arithmetic control. It has a comma, so that `--engine` can never select it.
  package static let controlName: String = ",control"
  /// The worker's end of the connection. Engines are free to use the standard streams.
  static let descriptor: Int32 = 3

  /// A worker's first line, sent before it loads anything. Its form never changes.
  package struct Greeting: Codable {
    package var protocolVersion: Int = WorkerProtocol.version
  }

  package enum Request: Codable {
    /// Lists what a plugin holds or, without one, the engines that are built in.
    case describe(plugin: String?)
    /// Loads a case. It comes before any of the requests below.
    case prepare(Assignment)
    /// Runs one iteration, and writes the frames after each step to a file.
    case check(framesPath: String)
    /// Checks the next steps of the replay against fresh layouts. The case must have one thread.
    case checkReplay(ReplayPiece)
    /// Runs one iteration to warm up, and another under the counters.
    case count
    /// Runs iterations with a mark before and after each segment, for callgrind to count between.
    case mark
    /// Runs iterations for about `seconds`, and samples the call stack during the segments of these phases.
    case profile(phases: [String], seconds: Double)
    /// Runs iterations, and records the call stack of each allocation in the last. `phases` are those whose
    /// allocations are counted.
    case traceAllocations(phases: [String])
    /// Times whole iterations, and compares their frames with those in a file that `check` wrote. With a
    /// `widthOffset`, the timed iterations add it to every width of the script; the warm-ups do not.
    case time(warmUps: Int, passes: Int, framesPath: String, widthOffset: Float?)
  }

  /// The steps that one `checkReplay` may take. The worker stops sooner at a fault, or to report its progress.
  package struct ReplayPiece: Codable, Sendable {
    /// How many steps of the whole replay are done after it.
    var end: Int
    /// For its first steps, the digests of frames that are known to be those of a fresh layout.
    var freshDigests: [UInt64]
    /// Gets the frames after its last step, in pre-order. Stale frames are followed by the fresh ones.
    var framesPath: String

    package init(end: Int, freshDigests: [UInt64], framesPath: String) {
      self.end = end
      self.freshDigests = freshDigests
      self.framesPath = framesPath
    }
  }

  /// What became of a `ReplayPiece`. A fault lies in the step after those that passed.
  package struct ReplayProgress: Codable, Sendable {
    /// The digest of the frames after each step that passed.
    package var digests: [UInt64] = []
    /// The digest of all steps so far.
    package var history: String = ""
    package var isStale: Bool = false
    /// What is wrong with the engine's list of frames, as a clause.
    package var brokenRule: String?
  }

  /// The case that a worker serves.
  package struct Assignment: Codable, Sendable {
    /// Has a worker run only one of the case's threads, while other workers run the rest.
    package struct Part: Codable, Sendable {
      var thread: Int
      /// The `SharedCounter` through which the workers start each segment together.
      var barrierPath: String

      package init(thread: Int, barrierPath: String) {
        self.thread = thread
        self.barrierPath = barrierPath
      }
    }

    /// The benchmark whose scene the script is, and for each cell the position of its input in the worker's build.
    package struct Benchmark: Codable, Sendable {
      var name: String
      var inputs: [Int]

      package init(name: String, inputs: [Int]) {
        self.name = name
        self.inputs = inputs
      }
    }

    var scriptPath: String
    /// The phase of each step of the script.
    package var stepPhases: [String]
    var engine: String
    package var enginePlugin: String?
    var textSystem: String
    var textPlugin: String?
    var threads: Int
    /// The first thread is pinned to the allowed core with this index, and the others to the following ones.
    package var firstCore: Int = 0
    /// The core of each of the case's threads, in place of `firstCore`.
    package var cores: [Int32]?
    /// The file of a `CacheEviction`, which then runs before each timed pass.
    package var evictionPath: String?
    /// Each part of `total` spins for this share of its own time, on the clock. `calibrate` uses it.
    package var extraWork: Double?
    /// The method by which the harness expects the worker to measure.
    var method: MeasuringMethod = .current
    package var part: Part?
    package var benchmark: Benchmark?

    package init(scriptPath: String, stepPhases: [Phase], engine: String, text: TextChoice, threads: Int) {
      self.scriptPath = scriptPath
      self.stepPhases = stepPhases.map(\.rawValue)
      self.engine = engine
      self.textSystem = text.name
      self.textPlugin = text.plugin
      self.threads = threads
    }
  }

  /// The answer to any request. Each request fills in its own fields.
  package struct Reply: Codable {
    /// Why the request was refused.
    package var refusal: String?
    /// Whether the cause of the refusal is a `HarnessFault` rather than something that the engine lacks.
    package var isHarnessFault: Bool?

    // For `profile`.
    package var stacks: SampledStacks?

    /// For `traceAllocations`, by the metric's key. A stack's `samples` are its share of that metric.
    package var allocationStacks: [String: SampledStacks]?

    // For `describe`.
    package var engines: [EngineRecord]?
    package var benchmarks: [BenchmarkRecord]?
    package var textSystems: [String]?
    /// In the order of `textSystems`.
    package var textSummaries: [String]?
    package var isDebugBuild: Bool?
    package var toolchain: String?
    /// The method by which the worker measures.
    package var method: MeasuringMethod?

    /// For `checkReplay`.
    package var replayProgress: ReplayProgress?

    // For `count`.
    /// The indices of the replay's steps that allocated.
    package var allocatingSteps: [Int]?
    /// By phase.
    package var counts: [String: PhaseCounts]?
    /// The metrics of the whole case.
    package var caseCounts: Counts?
    package var memoryUnavailableReason: String?

    // For `time`.
    /// Nanoseconds by phase, one for each timed iteration.
    package var samples: [String: [Double]]?
    /// From a worker that runs a `Part`: the clock at the start and end of each segment of the timed iterations.
    package var clockReadings: [Int]?
    /// For each timed iteration, whether another program took a core from one of its threads.
    package var disturbed: [Bool]?
    /// Whether an iteration gave other frames than the checked one.
    package var framesChanged: Bool?
    package var processorUse: ProcessorUse?

    /// For `check` and `time`: the text measurements of one iteration in each phase, and of several the fewest.
    package var measureCalls: [String: Int]?
    /// For `check` and `time`: the digest of each replay's frames.
    package var replayDigests: [String]?

    package init() {}
  }

  /// What a worker has done since the end of its first `time` request, in nanoseconds.
  package struct ProcessorUse: Codable, Sendable {
    package var elapsed: Int = 0
    /// The time inside segments, summed over the benchmark threads.
    package var onClocks: Int = 0
    /// The processor time of all threads and processes other than the worker's own.
    package var elsewhere: Int = 0

    package init() {}
  }

  /// The counts of one pass of a phase.
  package struct PhaseCounts: Codable {
    private enum CodingKeys: CodingKey { case measureNanoseconds }

    package var counts: Counts = Counts()
    package var measureNanoseconds: Double?

    init() {}

    package init(from decoder: any Decoder) throws {
      counts = try Counts(from: decoder)
      measureNanoseconds = try decoder.container(keyedBy: CodingKeys.self)
        .decodeIfPresent(Double.self, forKey: .measureNanoseconds)
    }

    package func encode(to encoder: any Encoder) throws {
      var container: KeyedEncodingContainer<CodingKeys> = encoder.container(keyedBy: CodingKeys.self)
      try container.encodeIfPresent(measureNanoseconds, forKey: .measureNanoseconds)
      try counts.encode(to: encoder)
    }
  }
}
