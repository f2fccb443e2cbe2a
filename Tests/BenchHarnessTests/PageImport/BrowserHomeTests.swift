import BenchTestSupport
import Foundation
import Testing

@testable import BenchHarness

/// A script stands in for the browser, and says what it was given as it fails.
struct BrowserHomeTests {
  private func report(of script: String, in home: URL) throws -> String {
    let program = home.appending(path: "browser").path
    #expect(
      FileManager.default.createFile(
        atPath: program, contents: Data("#!/bin/sh\n\(script) >&2\n".utf8),
        attributes: [.posixPermissions: 0o700]))
    let tab = try Browser(environment: ["LAYOUTBENCH_CHROMIUM": program, "HOME": home.path]).start()
    tab.deadline = .now + .seconds(60)
    return refusal { try tab.openTab() }
  }

  @Test(arguments: [".fonts", ".local/share/fonts", ".config/fontconfig"])
  func theBrowserFindsTheUsersFontsAndLeavesThem(place: String) throws {
    try TestPlugin.withDirectory { home in
      let file = home.appending(path: place + "/own")
      try FileManager.default.createDirectory(
        at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data("a font".utf8).write(to: file)
      #expect(try report(of: "cat \"$HOME/\(place)/own\"", in: home).contains("a font"))
      #expect(FileManager.default.fileExists(atPath: file.path))
    }
  }

  @Test func aSnapGetsAFolderThatItMayUse() throws {
    try TestPlugin.withDirectory { home in
      let said = try report(of: "# exec /snap/bin/chromium\necho \"$@\"", in: home)
      #expect(said.contains("--user-data-dir=\(home.path)/snap/chromium/common/"))
    }
  }
}
