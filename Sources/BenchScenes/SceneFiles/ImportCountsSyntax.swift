import BenchSupport

/// Reads and writes the `import` of a scene file.
extension ImportCounts {
  init(_ value: JSONValue) throws {
    let object: JSONObject = try value.object("the counts that the import of a page wrote")
    try object.refuseKeys(otherThan: ["boxes", "approximated", "misplaced", "missingFiles"])
    func count(_ member: JSONObject.Member?) throws -> Int {
      Int(try member?.read { try $0.number(in: .unsigned) } ?? 0)
    }
    let reasons: [(String, Int)]? = try object["approximated"]?.read {
      try $0.object("a count for each reason").members.map { ($0.name, try count($0)) }
    }
    self.init(
      boxes: try count(object["boxes"]), approximated: Dictionary(reasons ?? [], uniquingKeysWith: +),
      misplaced: try count(object["misplaced"]), missingFiles: try count(object["missingfiles"]))
  }

  var json: String {
    let reasons: [String] = approximated.sorted { $0.key < $1.key }.map { "\($0.key.quoted): \($0.value)" }
    return "{\"boxes\": \(boxes), \"approximated\": {\(reasons.joined(separator: ", "))}, "
      + "\"misplaced\": \(misplaced), \"missingFiles\": \(missingFiles)}"
  }
}
