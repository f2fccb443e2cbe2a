import BenchSupport
import BenchTestSupport
import Foundation
import Testing

@testable import BenchResults

@Suite struct ResultsFileTests {
  let run = RunResults([SceneResult("feed", [CaseResult("a", [[120, 130]]), CaseResult("b", [[140]])])])

  func complaint(about text: String) -> String {
    #expect(throws: UserError.self) { try ResultsFile.results(from: Data(text.utf8), named: "r.json") }?
      .description ?? ""
  }

  func text() throws -> String { String(decoding: try ResultsFile.data(for: run), as: UTF8.self) }

  @Test func resultsSurviveAFile() throws {
    try withScratchFolder { folder in
      try AtomicFile.write(ResultsFile.data(for: run), to: "\(folder)/new/deep/r.json")
      #expect(try ResultsFile.read(path: "\(folder)/new/deep/r.json") == run)
    }
    #expect(try text().hasPrefix(#"{"engines":[{"features":[],"#))
  }

  @Test func everyTruncationIsRefused() throws {
    let whole = try text().dropLast()
    #expect(complaint(about: "").contains("is empty"))
    for length in 1..<whole.count {
      #expect(complaint(about: String(whole.prefix(length))).contains("cut short"))
    }
  }

  @Test(arguments: ["{}", "[1]", "3", #"{"format":"other","version":1}"#, #"{"cells":[]}"#])
  func foreignFilesAreRefused(text: String) {
    #expect(complaint(about: text).contains("'r.json' is not a results file"))
  }

  @Test func aNewerFileAsksForANewerProgram() {
    #expect(complaint(about: #"{"format":"layoutbench-results","version":99}"#).contains("version 99"))
  }

  @Test(arguments: [
    ["130", "-5", "scenes[0].cases[0].phases[0].samples is -5"], ["130", "1e300", "samples is 1e+300"],
    [#""threads":1"#, #""threads":0"#, "scenes[0].cases[0].threads is 0"],
    [#""engine":"b""#, #""engine":"a""#, "twice"],
    [#""engine":"b""#, #""engine":"z""#, "not among the engines"],
    [#""nodes":4000"#, #""nodes":"many""#, "scenes[0].nodes has the wrong type"],
    [#""nodes":4000,"#, "", "scenes[0].nodes is missing"],
    [#""ok""#, #""fine""#, "status has an unknown value"],
    [
      #""drawings":[]"#, #""drawings":[{"isRightToLeft":false,"boxes":[{"kind":"box","frame":[1]}]}]"#,
      "boxes[0].frame",
    ],
    [
      #""drawings":[]"#,
      #""drawings":[{"isRightToLeft":false,"boxes":[{"kind":"box","parent":0,"frame":[0,0,1,1]}]}]"#,
      "earlier box",
    ],
  ])
  func nonsenseIsRefusedWithItsPlace(change: [String]) throws {
    #expect(
      complaint(about: try text().replacingOccurrences(of: change[0], with: change[1])).contains(change[2]))
  }

  @Test func aMissingFileIsNamed() {
    let error = #expect(throws: UserError.self) { try ResultsFile.read(path: "no/such.json") }
    #expect(error?.description.hasPrefix("cannot read 'no/such.json': No such file") == true)
  }
}

@Suite struct AtomicFileTests {
  @Test func aLinkIsFollowedAndNothingIsLeftBehind() throws {
    try withScratchFolder { folder in
      try AtomicFile.write(Data("old".utf8), to: "\(folder)/file")
      try FileManager.default.createSymbolicLink(atPath: "\(folder)/link", withDestinationPath: "file")
      try AtomicFile.write(Data("new".utf8), to: "\(folder)/link")
      #expect(try String(contentsOfFile: "\(folder)/file", encoding: .utf8) == "new")
      #expect(try FileManager.default.contentsOfDirectory(atPath: folder).sorted() == ["file", "link"])
    }
  }

  @Test func aReaderOfTheEarlierFileNeverSeesItChange() throws {
    try withScratchFolder { folder in
      try AtomicFile.write(Data("old".utf8), to: "\(folder)/file")
      let reader = try #require(FileHandle(forReadingAtPath: "\(folder)/file"))
      try AtomicFile.write(Data("new".utf8), to: "\(folder)/file")
      #expect(try reader.readToEnd() == Data("old".utf8))
    }
  }

  @Test func aPathThatCannotBeAFileIsRefused() throws {
    try withScratchFolder { folder in
      try AtomicFile.write(Data("old".utf8), to: "\(folder)/file")
      for path in [folder, "\(folder)/file/below", "\(folder)/new/", ""] {
        #expect(throws: UserError.self) { try AtomicFile.write(Data(), to: path) }
      }
      #expect(try String(contentsOfFile: "\(folder)/file", encoding: .utf8) == "old")
    }
  }

  @Test func descriptorsAndNamedPipesAreWrittenTo() throws {
    let pipe = Pipe()
    try AtomicFile.write(Data("one".utf8), to: "/dev/fd/\(pipe.fileHandleForWriting.fileDescriptor)")
    #expect(pipe.fileHandleForReading.availableData == Data("one".utf8))
    try withScratchFolder { folder in
      try #require(mkfifo("\(folder)/pipe", 0o600) == 0)
      let reader = FileHandle(
        fileDescriptor: open("\(folder)/pipe", O_RDONLY | O_NONBLOCK), closeOnDealloc: true)
      try AtomicFile.write(Data("two".utf8), to: "\(folder)/pipe")
      #expect(try reader.read(upToCount: 3) == Data("two".utf8))
    }
  }
}
