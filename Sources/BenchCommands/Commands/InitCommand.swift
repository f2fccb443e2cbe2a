import BenchPlatform
import BenchSupport
import Foundation

/// `init`: starts a project for an app's layout code, or for a user's own engine.
enum InitCommand {
  private static let app: Option = Option(
    "app", help: "Write a package that benchmarks an app's own layout functions, instead of an engine")
  private static let c: Option = Option("c", help: "Write a C plugin instead of a Swift package")
  private static let rust: Option = Option("rust", help: "Write a Rust plugin instead of a Swift package")
  private static let name: Option = Option(
    "name", "NAME", help: "The engine's or the package's name (default: mine)")
  private static let url: Option = Option(
    "url", "URL|PATH", help: "LayoutBench's git repository (default: this checkout's origin or path)")
  private static let revision: Option = Option(
    "revision", "REF", help: "Its branch, tag or commit (default: main, or a path's last commit)")

  static let command: Command = Command(
    name: "init", summary: "Start a project for an app's layout code, or for an engine in Swift, C or Rust",
    operands: "DIRECTORY", options: [app, c, rust, name, url, revision], example: "init my-engine --c"
  ) { arguments, builtIn in
    guard arguments.operands.count == 1, let directory = arguments.operands.first, !directory.isEmpty else {
      throw UserError("name one directory to write to, or '.' for this one. For example: init my-engine")
    }
    let engine: EngineName = try EngineName(arguments.value(of: name) ?? "mine")
    if !arguments.has(app), builtIn.contains(where: { $0.info.name.lowercased() == engine.text.lowercased() })
    {
      throw UserError("an engine named '\(engine.text)' is built in. Choose another --name.")
    }
    let template: Template = try template(for: engine, in: directory, arguments)
    try template.write(to: directory)
    try Console.print(
      "Wrote \(template.files.keys.sorted().joined(separator: ", ")).\nTo \(arguments.has(app) ? "measure and test it" : "compare the engine"), run in "
        + "\(directory):\n" + template.commands.map { "  \($0)\n" }.joined())
    if arguments.has(app), Template.place(of: directory) != "." {
      try Console.print(
        "GitHub reads workflows only at the top of the repository, so move \(Template.workflowPath) there.")
    }
    return .success
  }

  private static func template(for engine: EngineName, in directory: String, _ arguments: Arguments) throws
    -> Template
  {
    let languages: [Option] = [c, rust].filter(arguments.has)
    guard languages.count < 2 else { throw UserError("choose one language: --c or --rust.") }
    if let language = languages.first {
      guard !arguments.has(app) else {
        throw UserError("--app writes a Swift package. Leave out \(language.usage).")
      }
      guard !arguments.has(url), !arguments.has(revision) else {
        throw UserError("a plugin depends on nothing. Leave out --url and --revision, or \(language.usage).")
      }
      return language == rust ? .crate(named: engine) : .plugin(named: engine)
    }
    let repository: PackageSource = try PackageSource(
      url: arguments.value(of: url), revision: arguments.value(of: revision),
      searching: [".", URL(fileURLWithPath: Machine.executable).deletingLastPathComponent().path])
    return arguments.has(app)
      ? .app(named: engine, dependingOn: repository, in: Template.place(of: directory))
      : .package(named: engine, dependingOn: repository)
  }
}
