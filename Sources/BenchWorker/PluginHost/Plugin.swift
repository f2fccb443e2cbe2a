import BenchSupport
import CLayoutPlugin
import Foundation
import LayoutEngine

/// What a shared library supplies through `layoutbench_plugin.h`. The library is never unloaded.
struct Plugin: Sendable {
  let engines: [any Engine]
  let textSystems: [any TextSystem]

  private typealias EntryPoint = @convention(c) () -> UnsafePointer<LBPlugin>?

  /// Loads the library, which runs its code. A relative path starts at the working directory.
  static func load(path: String) throws -> Plugin {
    do throws(UserError) {
      return try Plugin(describedBy: entryPoint(ofLibraryAt: path)())
    } catch {
      throw UserError("plugin '\(path)': \(error)")
    }
  }

  private static func entryPoint(ofLibraryAt path: String) throws(UserError) -> EntryPoint {
    guard FileManager.default.fileExists(atPath: path) else {
      throw UserError("no such file. Give the path of a shared library, such as .build/peers/yoga.so.")
    }
    // Without a slash, dlopen would search the system's libraries instead.
    guard let library = dlopen(path.contains("/") ? path : "./\(path)", RTLD_NOW | RTLD_LOCAL) else {
      let reason: String = String(nullable: dlerror())
      throw UserError(
        "cannot be loaded as a shared library (\(reason)). Build it for this machine with -shared -fPIC.")
    }
    guard let symbol = dlsym(library, "layoutbench_plugin") else {
      throw UserError(
        "the library has no entry point. Export the C function 'layoutbench_plugin' that "
          + "layoutbench_plugin.h declares.")
    }
    return unsafeBitCast(symbol, to: EntryPoint.self)
  }

  private init(describedBy pointer: UnsafePointer<LBPlugin>?) throws(UserError) {
    // The version is checked first, because another version may lay out the rest of the struct differently.
    if let version = pointer?.pointee.interface_version, version != LB_INTERFACE_VERSION {
      throw UserError(
        "built for interface version \(version), but this layoutbench has version \(LB_INTERFACE_VERSION). "
          + "Rebuild it with the layoutbench_plugin.h that 'layoutbench init --c' writes.")
    }
    let table: LBPlugin = try Self.read(pointer, as: "LBPlugin")
    engines = try (0..<max(0, table.engine_count)).map { index throws(UserError) in
      try PluginEngine(table.engines?[index])
    }
    textSystems = try (0..<max(0, table.text_system_count)).map { index throws(UserError) in
      try PluginTextSystem(table.text_systems?[index])
    }
    if engines.isEmpty && textSystems.isEmpty {
      throw UserError("it supplies nothing. Set 'engine_count' or 'text_system_count' in its LBPlugin.")
    }
  }

  /// Copies a struct that starts with its size. The extra fields of a newer plugin are ignored. An older plugin's
  /// struct may end before `firstAdded`, and the fields that it lacks are 0.
  static func read<Table: BitwiseCopyable>(
    _ pointer: UnsafePointer<Table>?, as type: String, firstAdded: PartialKeyPath<Table>? = nil
  ) throws(UserError) -> Table {
    guard let pointer else { throw UserError("it gave NULL where a pointer to an \(type) belongs.") }
    let size: Int = UnsafeRawPointer(pointer).load(as: Int.self)
    guard size >= firstAdded.flatMap(MemoryLayout<Table>.offset) ?? MemoryLayout<Table>.size else {
      throw UserError("its \(type) has a 'size' of \(size). Set that field to sizeof(\(type)).")
    }
    let known: UnsafeRawBufferPointer = UnsafeRawBufferPointer(
      start: pointer, count: min(size, MemoryLayout<Table>.size))
    let bytes: [UInt8] = Array(known) + repeatElement(0, count: MemoryLayout<Table>.size - known.count)
    return bytes.withUnsafeBytes { $0.loadUnaligned(as: Table.self) }
  }

  /// Checks that a name can be typed in a list on the command line and shown on one line.
  static func name(_ pointer: UnsafePointer<CChar>?, in type: String) throws(UserError) -> String {
    let name: String = String(nullable: pointer).trimmingCharacters(in: .whitespacesAndNewlines)
    guard !name.isEmpty else { throw UserError("its \(type) has an empty name. Set the 'name' field.") }
    guard !name.contains(","), name.rangeOfCharacter(from: .controlCharacters) == nil else {
      throw UserError(
        "the name \(name.debugDescription) has a comma or a control character. Leave those out.")
    }
    return name
  }

  static func require(
    _ functions: KeyValuePairs<String, Bool>, of name: String, because reason: String = "It is required."
  ) throws(UserError) {
    guard let missing = functions.first(where: { _, isSet in !isSet }) else { return }
    throw UserError("'\(name)' has no '\(missing.key)' function. \(reason)")
  }
}

extension String {
  init(nullable pointer: UnsafePointer<CChar>?) { self = pointer.map { String(cString: $0) } ?? "" }
}
