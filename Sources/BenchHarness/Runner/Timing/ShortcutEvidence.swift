import BenchResults
import BenchWorker

/// What a case's workers have shown about whether its times cover all the work that was asked for.
///
/// Every iteration repeats one script, so an engine could remember its answers. It could also work where the clocks
/// do not look. Such a case is timed but not ranked. A busy machine must never make an honest engine look like
/// that, so each rule either compares exact counts or needs the same result many times in a row.
struct ShortcutEvidence {
  /// A probe is an iteration at widths that the worker has never seen. It is no more work than the usual one, so
  /// one probe that takes at most this many times as long as the samples clears a phase for good.
  private static let toleratedRatio: Double = 1.3
  /// The nanoseconds by which very short phases may also differ.
  private static let toleratedTime: Double = 3000
  /// A phase counts as remembered only when at least this many probes have all failed to clear it.
  private static let probesToUnrank: Int = 16
  /// What a probe adds to every width. Whole points come first, and the signs alternate, since an honest engine may
  /// be slower at fractional widths, or on one side of the usual width, where a line wraps.
  private static let probeOffsets: [Float] = [
    2, 3, 4, 0.5, 1.5, 2.5, 3.5, 0.25, 0.75, 1.25, 1.75, 2.25, 2.75,
  ]
  .flatMap { [-$0, $0] }
  /// What the first iteration of each worker adds to every width.
  static let firstIterationOffset: Float = 1
  /// The phases whose work depends on the width. A scroll keeps its width in a probe.
  private static let probedPhases: [Phase] = Phase.allCases.filter {
    ![.build, .read, .teardown, .scroll].contains($0)
  }
  /// A first read finds colder caches than a second, and may take this many times as long.
  private static let toleratedFirstRead: Double = 3
  /// Beyond that, it may take this share of the time of the layout.
  private static let toleratedSharePutOff: Double = 0.05
  /// Threads of the engine's own may use this share of the time on the clocks, as a garbage collector does.
  private static let toleratedShareElsewhere: Double = 0.1

  /// The text measurements of each phase in the check pass, which was the first iteration of its process.
  var firstMeasureCalls: [String: Int] = [:]
  private var fewestMeasureCalls: [String: Int] = [:]
  /// Whether the frames at `firstIterationOffset` differ from the usual ones.
  private var widthMatters: Bool?
  private var fastestProbes: [String: Double] = [:]
  private var secondReads: [Double] = []
  private var probeCount: Int = 0
  /// The last totals of each worker.
  private var processorUses: [WorkerProtocol.ProcessorUse] = []

  var nextProbeOffset: Float { Self.probeOffsets[probeCount % Self.probeOffsets.count] }

  /// Notes a worker's first iteration. Its caches are cold, but if it is fast it serves as a probe all the same.
  mutating func recordFirstIteration(_ reply: WorkerProtocol.Reply) {
    processorUses.append(WorkerProtocol.ProcessorUse())
    secondReads += reply.samples?[Segments.secondRead] ?? []
    guard widthMatters == nil else { return }
    widthMatters = reply.framesChanged
    fastestProbes = (reply.samples ?? [:]).compactMapValues { $0.min() }
  }

  mutating func recordBatch(_ reply: WorkerProtocol.Reply) {
    fewestMeasureCalls.merge(reply.measureCalls ?? [:], uniquingKeysWith: min)
    if let use = reply.processorUse, !processorUses.isEmpty { processorUses[processorUses.count - 1] = use }
  }

  mutating func recordProbe(_ reply: WorkerProtocol.Reply) {
    probeCount += 1
    // A probe that gave the usual frames, although the width matters, did not do the work.
    guard widthMatters != true || reply.framesChanged == true else { return }
    fastestProbes.merge((reply.samples ?? [:]).compactMapValues { $0.min() }, uniquingKeysWith: min)
  }

  /// The phase whose samples are furthest below every probe so far, if any is further than is tolerated.
  func phaseFasterThanProbes(in samples: [String: [Double]]) -> (phase: Phase, ratio: Double)? {
    Self.probedPhases.compactMap { phase -> (phase: Phase, ratio: Double)? in
      guard let usual = Statistics.median(samples[phase.rawValue] ?? []),
        let probe = fastestProbes[phase.rawValue],
        probe > Self.toleratedRatio * usual + Self.toleratedTime
      else { return nil }
      return (phase, probe / max(1, usual))
    }.max { $0.ratio < $1.ratio }
  }

  /// Why none of the case's phases may be ranked, if that is so.
  func reasonNotToRank(samples: [String: Samples]) -> String? {
    let remembers: String = "it remembers work from one context to the next"
    for phase in Phase.allCases {
      guard let first = firstMeasureCalls[phase.rawValue], let later = fewestMeasureCalls[phase.rawValue],
        2 * later <= first, first - later >= 4
      else { continue }
      return
        "\(remembers): in \(phase) its first context measured text \(first) times, and a later one \(later) times"
    }
    if probeCount >= Self.probesToUnrank,
      let (phase, ratio) = phaseFasterThanProbes(in: samples.mapValues { $0.flatMap(\.self) })
    {
      let times: String = ratio < 10 ? "\((ratio * 10).rounded() / 10)" : "\(Int(ratio))"
      return "\(remembers): \(phase) takes \(times) times as long at a width that it has not seen before"
    }
    return 2 * processorUses.count(where: Self.worksElsewhere) > processorUses.count
      ? "it works on threads or in processes of its own, which the clocks and the thread count do not cover"
      : nil
  }

  /// Why `layout` alone may not be ranked: some of its work is done in the build or the read. `total` includes both.
  func reasonNotToRankLayout(samples: [String: Samples], nodes: Int) -> String? {
    let advice: String = "so compare total rather than layout"
    for phase in [Phase.build, .read] where firstMeasureCalls[phase.rawValue] ?? 0 > 0 {
      return "it measures text in \(phase), \(advice)"
    }
    guard let fastestRead = samples[Phase.read.rawValue]?.joined().min(),
      let layout = Statistics.median(Array((samples[Phase.layout.rawValue] ?? []).joined()))
    else { return nil }
    // Copying a frame out takes a few nanoseconds, however fast the layout is. In a tree that is too large for the
    // caches, an honest read can also take half as long as the layout.
    let copying: Double = 25 * Double(nodes) + Self.toleratedTime
    // A second read only copies, so what the first takes beyond that is work that the layout put off.
    let putOff: Double = secondReads.min().map { fastestRead - Self.toleratedFirstRead * $0 } ?? 0
    return fastestRead > layout + copying || putOff > Self.toleratedSharePutOff * layout + Self.toleratedTime
      ? "it does some of its work when frames are read, \(advice)" : nil
  }

  /// Dispatch's own threads wake now and then, which the second and third terms allow for.
  private static func worksElsewhere(_ use: WorkerProtocol.ProcessorUse) -> Bool {
    Double(use.elsewhere) > toleratedShareElsewhere * Double(use.onClocks) + 0.002 * Double(use.elapsed)
      + 500_000
  }
}
