/// What an engine is called and what it can do.
public struct EngineInfo: Sendable {
  /// The name that `--engine` selects and reports show.
  public var name: String
  /// The algorithm, in one line.
  public var summary: String
  /// A scene that needs a feature not named here is `unsupported`. An edit not named here becomes `replace`.
  public var features: Set<Feature>
  /// The version of the library behind the engine, if it has one of its own.
  public var version: String = ""
  /// Where that library came from.
  public var origin: String = ""
  /// What a reader must know to judge the times, such as work that is done outside the library.
  public var note: String = ""
  /// An engine whose contexts cannot run side by side is run at 1 thread only.
  public var isThreadSafe: Bool = true
  /// A floor shows how fast any engine could be. It is checked and timed, but never ranked.
  package var isFloor: Bool = false

  /// A thread-safe engine without a version, an origin or a note.
  public init(name: String, summary: String, features: Set<Feature>) {
    self.name = name
    self.summary = summary
    self.features = features
  }
}
