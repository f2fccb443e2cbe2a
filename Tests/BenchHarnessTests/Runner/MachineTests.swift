import BenchPlatform
import Testing

@Suite struct MachineTests {
  /// Threads that were pinned to one core would wait out a time slice at every barrier.
  @Test func everyCoreIsNamedOnce() {
    #expect(!Machine.cores.isEmpty && Set(Machine.cores).count == Machine.coreCount)
  }
}
