import BenchSupport

/// The words of the generated feeds.
enum Phrases {
  static let topics: [String] = [
    "art", "diy", "tea", "film", "jazz", "maps", "birds", "bread", "chess", "trains", "coffee", "hiking",
    "design",
    "cycling", "pottery", "weather", "gardens", "running", "museums", "climbing", "knitting", "astronomy",
    "languages", "typography", "woodworking", "photography", "architecture",
  ]
  static let adjectives: [String] = [
    "old", "new", "tiny", "blue", "calm", "late", "quiet", "early", "green", "foggy", "narrow", "golden",
    "hidden",
    "little", "northern", "crowded", "borrowed", "forgotten", "unfinished",
  ]
  static let nouns: [String] = [
    "bay", "map", "park", "lake", "road", "ferry", "trail", "river", "bridge", "market", "garden", "harbour",
    "station", "library", "kitchen", "workshop", "mountain", "courtyard", "lighthouse", "observatory",
  ]
  static let openings: [String] = [
    "Finally made it to", "Spent the whole morning at", "Still thinking about", "Took the long way past",
    "Found a shortcut behind", "First sketch of", "We got lost near", "Nothing beats a slow walk around",
    "Three years of photographs of", "A few notes on", "Back at",
  ]
  static let endings: [String] = [
    ".", ".", "!", " before sunrise.", " in the rain.", ", and it was worth every step.",
    " with a flask of tea and no plan at all.", ", which looks completely different in winter.",
    " while everyone else was asleep.", " on the way home from work.",
  ]
  static let replies: [String] = [
    "Yes!", "ok", "On my way", "See you there", "Sounds good", "Where is this?", "Thank you so much",
    "Same here",
    "Maybe tomorrow?", "Running a bit late", "What a view", "Count me in", "Good idea", "Send me the map",
  ]
  /// Other scripts, which a real text system shapes differently. U+200B marks where the Japanese may break.
  private static let otherScripts: [String] = [
    "صباح الخير من الجسر القديم", "今日は\u{200B}いい\u{200B}天気\u{200B}ですね。", "Отличный вид с моста.",
    "Un café près de la rivière.", "🌄 🚲 ☕",
  ]
}

extension SeededRandom {
  mutating func handle() -> String { "@\(pick(Phrases.adjectives))_\(pick(Phrases.nouns))" }

  mutating func title() -> String {
    let place: String = "The \(pick(Phrases.adjectives)) \(pick(Phrases.nouns))"
    return chance(0.3) ? "\(place) and the \(pick(Phrases.nouns))" : place
  }

  mutating func prose(sentences: ClosedRange<Int>) -> String {
    several(sentences) { Phrases.sentence(using: &$0) }.joined(separator: chance(0.1) ? "\n" : " ")
  }

  /// A number of likes or the like, mostly small.
  mutating func tally() -> String {
    chance(0.15) ? "\(int(in: 1...99)).\(int(in: 0...9))k" : "\(int(in: 1...pick([9, 99, 999])))"
  }

  mutating func age() -> String { "\(int(in: 1...23)) \(pick(["min", "h", "d"])) ago" }

  mutating func clockTime() -> String { "\(int(in: 0...23)):\(int(in: 0...5))\(int(in: 0...9))" }

  mutating func photoAspect() -> Float { pick([0.8, 1, 1.25, 1.5, 1.5, 1.75]) }
}

extension Phrases {
  fileprivate static func sentence(using random: inout SeededRandom) -> String {
    if random.chance(0.04) { return random.pick(otherScripts) }
    return
      "\(random.pick(openings)) the \(random.pick(adjectives)) \(random.pick(nouns))\(random.pick(endings))"
  }
}
