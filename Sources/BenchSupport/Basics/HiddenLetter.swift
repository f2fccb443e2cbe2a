extension Character {
  /// Stands for each letter of a user's text in results. Reports draw such text as bars.
  package static let hiddenLetter: Character = "█"
}
