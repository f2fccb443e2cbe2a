/// Every answer of one pass about the few boxes that are asked many questions.
///
/// A box caches one answer of each kind. Where nested baselines, ratios or wrapping columns ask it about two
/// sizes in turn, each level would double the work below it.
struct PassMemo {
  enum Question: UInt8 {
    case minContentWidth, maxContentWidth, contentHeight, baseline
  }

  fileprivate struct Topic: Hashable {
    let box: UnsafeRawPointer
    let question: Question
  }

  fileprivate struct Key: Hashable {
    let topic: Topic
    /// Bit patterns, because an indefinite size does not equal itself.
    let space: SIMD3<UInt32>
  }

  /// One of each kind is usual, and costs no hashing.
  fileprivate static var usualQuestionCount: UInt8 { 4 }

  /// Where heights decide widths at every level, CSS itself asks about exponentially many sizes. So that a pass
  /// always ends, a box that has given this many answers of one kind repeats the last.
  fileprivate static var answerLimit: Int { 1000 }

  fileprivate var answers: [Key: Float] = [:]
  fileprivate var tallies: [Topic: (count: Int, last: Float)] = [:]

  @inline(__always) mutating func clear() {
    guard !answers.isEmpty else { return }
    answers.removeAll(keepingCapacity: true)
    tallies.removeAll(keepingCapacity: true)
  }
}

extension Solver {
  /// Answers a question about the content box `inner` that the box's own cache could not.
  @inline(__always)
  func answer(_ question: PassMemo.Question, about box: Box, in inner: Space, by compute: () -> Float)
    -> Float
  {
    guard box.questionCount < PassMemo.usualQuestionCount else {
      return recall(question, about: box, in: inner, or: compute)
    }
    box.questionCount &+= 1
    return compute()
  }

  @inline(never)
  private func recall(_ question: PassMemo.Question, about box: Box, in inner: Space, or compute: () -> Float)
    -> Float
  {
    let topic: PassMemo.Topic = PassMemo.Topic(box: box.record, question: question)
    let key: PassMemo.Key = PassMemo.Key(
      topic: topic,
      space: SIMD3(inner.width.bitPattern, inner.height.bitPattern, inner.definiteHeight.bitPattern))
    if let known = memo.pointee.answers[key] { return known }
    let tally: (count: Int, last: Float) = memo.pointee.tallies[topic] ?? (0, 0)
    guard tally.count < PassMemo.answerLimit else { return tally.last }
    let answer: Float = compute()
    memo.pointee.tallies[topic] = (tally.count + 1, answer)
    memo.pointee.answers[key] = answer
    return answer
  }
}
