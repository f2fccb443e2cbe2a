import BenchHarness
import BenchResults
import BenchSupport
import Foundation
import ManualEngine
import Testing

@testable import BenchCommands

struct OptionsTests {
  private static let values = [
    "", " ", ",", "=", "-", "--", "0", "1", "2", "-1", "1,2", "1,,2", "2/4", "0/0", "1/", "3%", "0.5%", "nan",
    "inf",
    "1e400", "1e-50", "9223372036854775807", "390px", "5s", "social", "nested,chat", "rtl", "manual", "edit",
    "é",
    "bytes=1%", "*/*/edit/bytes=0", "a/b=", "\u{0}",
  ]

  /// Plugins and the browser are left out, since choosing one starts a process.
  @Test func anyWordsGiveASelectionOrAMessage() throws {
    let commands = [RunCommand.command, GateCommand.command]
    var random = SeededRandom(seed: 3)
    var accepted = 0
    for _ in 0..<3000 {
      let command = random.pick(commands)
      let options = command.options.filter { $0 != .plugin && $0 != .referee }
      let words = (0..<random.int(in: 1...3)).flatMap { _ in
        let (name, value) = ("--" + random.pick(options).name, random.pick(Self.values))
        return random.pick([[name, value], [name, value], ["\(name)=\(value)"], [name], [value]])
      }
      do {
        let arguments = try Arguments(["--allow-debug"] + words, for: command)
        var suite = try BenchHarness.Suite(arguments, builtIn: [ManualEngine()], defaultThreads: [1])
        #expect(!suite.scenes.isEmpty && !suite.options.engines.isEmpty, "\(words)")
        #expect(try Policy(arguments).threshold(of: .time) > 0, "\(words)")
        try suite.keepShard(arguments)
        accepted += 1
      } catch let error as UserError {
        #expect(!error.description.isEmpty)
      }
    }
    #expect((100..<3000).contains(accepted))
  }

  @Test func aQuotedCommandGivesTheShellItsWordsBack() throws {
    let words = ["plain", "", "it's", "$(echo x)", "a b", "'\u{301}", "*", "~", "a\nb"]
    let shell = Process()
    let output = Pipe()
    shell.executableURL = URL(fileURLWithPath: "/bin/sh")
    shell.arguments = ["-c", (["printf", "%s|"] + words).shellCommand]
    shell.standardOutput = output
    try shell.run()
    #expect(try output.fileHandleForReading.readToEnd() == Data(words.map { $0 + "|" }.joined().utf8))
  }
}
