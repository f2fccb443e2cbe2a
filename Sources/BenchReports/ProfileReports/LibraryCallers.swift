import BenchResults
import BenchSupport

/// Where an engine's own code entered a library. Time in `memcpy` means little until it is known to be a sort's.
struct LibraryCall: Hashable {
  /// The engine's function.
  let caller: SourceFunction
  /// The library function that it called.
  let entry: SourceFunction
}

extension Profile {
  /// For each library function that has samples of its own, how many of them came through each call.
  var libraryCalls: [SourceFunction: [LibraryCall: Int]] {
    var kinds: [SourceFunction: Bool] = [:]
    func isLibrary(_ function: SourceFunction) -> Bool {
      let known: Bool = kinds[function] ?? function.belongsToLibrary
      kinds[function] = known
      return known
    }
    var calls: [SourceFunction: [LibraryCall: Int]] = [:]
    for stack in stacks {
      guard let innermost = stack.functions.last, isLibrary(innermost),
        let own = stack.functions.lastIndex(where: { !isLibrary($0) })
      else { continue }
      let call: LibraryCall = LibraryCall(caller: stack.functions[own], entry: stack.functions[own + 1])
      calls[innermost, default: [:]][call, default: 0] += stack.samples
    }
    return calls
  }
}

extension SourceFunction {
  /// Whether it lies in a shared library of the system, or is a part of Swift's, Rust's or C++'s standard library
  /// that was compiled into the engine.
  fileprivate var belongsToLibrary: Bool {
    library.prefixMatch(of: /lib.*\.so\.\d|lib(swift|Foundation|dispatch)|ld-|linux-vdso/) != nil
      || name.prefixMatch(
        of: /[<&*\[]*(\w+\]? )*(core|alloc|std|hashbrown|__gnu_cxx)::|Swift\.|_*swift_|__r(ust|dl)/)
        != nil
  }
}
