import BenchResults

/// What makes the times of one scene answers to different questions. Reports never mix them in one figure.
struct Conditions: Hashable {
  let text: String
  let isCold: Bool
  /// False for scenes of boxes alone, and for an app's own functions, which measure their text themselves.
  let hasText: Bool

  init(of run: RunResults) {
    text = run.settings.textSystem
    isCold = run.settings.isCold == true
    hasText = run.scenes.contains { $0.texts > 0 }
  }

  /// Scenes without text can be combined with any others.
  static func == (left: Conditions, right: Conditions) -> Bool { left.name == right.name }

  func hash(into hasher: inout Hasher) { hasher.combine(name) }

  /// The fixed measurer costs about as much as looking a size up.
  var hasCachedText: Bool { text == Settings().textSystem }

  /// As in `text measured afresh by pango`.
  var phrase: String {
    (hasCachedText
      ? (hasText ? "text sizes cached" : "no text from the harness")
      : "text measured afresh by \(text.brief)")
      + (isCold ? ", processor caches cold" : "")
  }

  /// The phrase at the start of a sentence.
  var title: String { phrase.prefix(1).uppercased() + phrase.dropFirst() }

  /// As in `pango cold`.
  var name: String { text + (isCold ? " cold" : "") }
}
