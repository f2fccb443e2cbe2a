/// Every answer of one pass about the few boxes that are asked many questions.
///
/// A box caches one answer of each kind. Nested baselines, ratios or wrapping columns can ask it about two sizes in
/// turn, and without this memo each level would then double the work below it.
final class PassMemo {
  enum Question: UInt8 {
    case minContentWidth, maxContentWidth, contentHeight, baseline
  }

  fileprivate struct Topic: Hashable {
    let box: UInt
    let question: Question
  }

  fileprivate struct Key: Hashable {
    let topic: Topic
    /// Bit patterns, because an indefinite size does not equal itself.
    let width: UInt32
    let height: UInt32
    let definiteHeight: UInt32
  }

  /// A box that is asked no more than this between two layouts costs no hashing.
  fileprivate static var usualQuestionCount: UInt8 { 5 }

  /// Where heights decide widths at every level, CSS itself asks about exponentially many sizes. So that a pass
  /// always ends, a box that has given this many answers of one kind repeats the last.
  fileprivate static var answerLimit: Int { 1000 }

  fileprivate var answers: [Key: Float] = [:]
  fileprivate var tallies: [Topic: (count: Int, last: Float)] = [:]

  /// The memory stays, so that a warm pass allocates nothing.
  func clear() {
    guard !answers.isEmpty else { return }
    answers.removeAll(keepingCapacity: true)
    tallies.removeAll(keepingCapacity: true)
  }
}

extension Solver {
  /// Answers a question about the content box `inner` that the box's own cache could not.
  @inline(__always)
  func answer(_ question: PassMemo.Question, about box: LayoutBox, in inner: Space, by compute: () -> Float)
    -> Float
  {
    checkDepth()
    guard box.record.questionCount < PassMemo.usualQuestionCount else {
      return recall(question, about: box, in: inner, or: compute)
    }
    box.record.questionCount &+= 1
    return compute()
  }

  @inline(never)
  private func recall(
    _ question: PassMemo.Question, about box: LayoutBox, in inner: Space, or compute: () -> Float
  )
    -> Float
  {
    let topic: PassMemo.Topic = PassMemo.Topic(box: box.address, question: question)
    let key: PassMemo.Key = PassMemo.Key(
      topic: topic, width: inner.width.bitPattern, height: inner.height.bitPattern,
      definiteHeight: inner.definiteHeight.bitPattern)
    let memo: PassMemo = workspace.memo ?? PassMemo()
    workspace.memo = memo
    if let known = memo.answers[key] { return known }
    let tally: (count: Int, last: Float) = memo.tallies[topic] ?? (0, 0)
    guard tally.count < PassMemo.answerLimit else { return tally.last }
    let answer: Float = compute()
    memo.tallies[topic] = (tally.count + 1, answer)
    memo.answers[key] = answer
    return answer
  }
}
