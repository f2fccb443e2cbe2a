import BenchSupport
import BenchTestSupport
import Foundation
import LayoutEngine
import Testing

@testable import BenchHarness

/// Shell scripts stand in for the browser.
struct BrowserTests {
  /// Referees one box, and checks that no files are left. The script finds a folder of its own in `$here`.
  private func outcome(of script: String, timeout: Double = 60, then check: (URL) throws -> Void = { _ in })
    throws -> String
  {
    try TestPlugin.withDirectory { folder in
      let (program, scratch) = (folder.appending(path: "chromium"), folder.appending(path: "scratch folder"))
      try FileManager.default.createDirectory(at: scratch, withIntermediateDirectories: false)
      try "#!/bin/sh\nhere=${0%/*}\n\(script)\n".write(to: program, atomically: true, encoding: .utf8)
      try FileManager.default.setAttributes([.posixPermissions: 0o755], ofItemAtPath: program.path)
      var browser = try Browser(environment: ["PATH": "/nowhere:\(folder.path)"])
      browser.scratchFolder = scratch
      var referee = ChromiumReferee(browser: browser)
      referee.timeoutSeconds = timeout
      let result = Result {
        try referee
          .frames(ofCells: [0], in: Scene(name: "box", cells: [Element(.box)]), viewport: Viewport(width: 9))
      }
      #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path) == [])
      try check(folder)
      return "\(result.map { $0[0][0].width })"
    }
  }

  /// Gives each of the referee's four commands the same answer, and then waits to be ended.
  private func answering(_ frames: String) -> String {
    let result = #"{"result":{"value":"{\\"width\\":0,\\"cells\\":\#(frames)}"}}"#
    return #"printf '{"id":%d,"result":\#(result)}\000' 1 2 3 4 >&4; sleep 60"#
  }

  @Test func readsTheFramesThatTheScriptGives() throws {
    #expect(try outcome(of: #"touch "$HOME/litter"; "# + answering("[[[0,0,9,0]]]")) == "success(9.0)")
  }

  @Test func aFailureQuotesTheBrowser() throws {
    #expect(
      try outcome(of: "echo no display >&2; exit 3").contains("exited with code 3. It said: no display"))
  }

  @Test(arguments: ["[]", "[[]]"]) func anAnswerWithoutEveryFrameIsRefused(frames: String) throws {
    #expect(try outcome(of: answering(frames)).contains("gave no frames for 'box'"))
  }

  @Test func aHangingBrowserIsEndedWithItsChildren() throws {
    let message = try outcome(of: #"while :; do echo >> "$here/pulse"; sleep 0.02; done & wait"#, timeout: 1)
    { folder in
      let pulses = { (try? Data(contentsOf: folder.appending(path: "pulse")))?.count }
      let before = pulses()
      Thread.sleep(forTimeInterval: 0.3)
      #expect(pulses() == before)
    }
    #expect(message.contains("did not finish within 1 s"))
  }

  @Test(arguments: [
    (["PATH": "/nowhere"], "sudo apt-get install chromium"),
    (["LAYOUTBENCH_CHROMIUM": "/nowhere/chrome"], "'/nowhere/chrome', which is not a program"),
  ])
  func aMissingBrowserComesWithAdvice(environment: [String: String], advice: String) {
    #expect(
      #expect(throws: UserError.self) { try Browser(environment: environment) }?.description.contains(advice)
        == true)
  }
}
