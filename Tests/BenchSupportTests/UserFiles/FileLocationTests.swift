import BenchSupport
import Foundation
import Testing

private func inFolder(_ body: (String) throws -> Void) throws {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent("files \(UUID().uuidString)")
    .path
  try FileManager.default.createDirectory(atPath: folder + "/a/b", withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(atPath: folder) }
  try body(folder)
}

@Suite struct FileLocationTests {
  @Test func everyWayToOneFileIsTheSameFile() throws {
    try inFolder { folder in
      let files = FileManager.default
      try AtomicFile.write(Data(), to: "\(folder)/a/file")
      try files.createSymbolicLink(atPath: "\(folder)/deep", withDestinationPath: "a/b")
      try files.createSymbolicLink(atPath: "\(folder)/soft", withDestinationPath: "deep/../file")
      try files.linkItem(atPath: "\(folder)/a/file", toPath: "\(folder)/hard")
      let file = FileLocation("\(folder)/a/file")
      for path in ["a/./file", "a//b/../file", "deep/../file", "soft", "hard"] {
        #expect(FileLocation("\(folder)/\(path)").isSameFile(as: file), "\(path)")
      }
      #expect(!FileLocation("\(folder)/file").isSameFile(as: file))
      #expect(FileLocation("\(folder)/deep/new").isSameFile(as: FileLocation("\(folder)/a/b/new")))
      #expect(!FileLocation("\(folder)/new").isSameFile(as: FileLocation("\(folder)/other")))
    }
  }

  @Test(arguments: [0o600, 0o664, 0o755]) func aReplacedFileKeepsItsMode(mode: Int) throws {
    try inFolder { folder in
      let path = "\(folder)/file"
      try AtomicFile.write(Data("old".utf8), to: path)
      try FileManager.default.setAttributes([.posixPermissions: mode], ofItemAtPath: path)
      try AtomicFile.write(Data("new".utf8), to: path)
      #expect(
        (try FileManager.default.attributesOfItem(atPath: path)[.posixPermissions] as? NSNumber)?.intValue
          == mode)
      #expect(try String(contentsOfFile: path, encoding: .utf8) == "new")
    }
  }

  @Test func aLinkToAMissingFileStaysALinkAndALoopIsAnError() throws {
    try inFolder { folder in
      try FileManager.default.createSymbolicLink(atPath: "\(folder)/link", withDestinationPath: "a/new")
      try AtomicFile.write(Data("new".utf8), to: "\(folder)/link")
      #expect(try String(contentsOfFile: "\(folder)/a/new", encoding: .utf8) == "new")
      try FileManager.default.createSymbolicLink(atPath: "\(folder)/loop", withDestinationPath: "loop")
      #expect(throws: UserError.self) { try AtomicFile.write(Data(), to: "\(folder)/loop") }
    }
  }

  @Test func aFileErrorSaysThePathAndTheCause() throws {
    let error = #expect(throws: CocoaError.self) {
      try Data().write(to: URL(fileURLWithPath: "/no/such/file"))
    }
    #expect(error?.userMessage == "'/no/such/file': No such file or directory.")
    #expect(UserError("as it is").userMessage == "as it is")
  }
}
