import Testing

extension ExitTest.Result? {
  /// Whether the program stopped with these words on standard error, which a crash would not print.
  func stopped(saying words: String) -> Bool {
    String(decoding: self?.standardErrorContent ?? [], as: UTF8.self).contains(words)
  }
}
