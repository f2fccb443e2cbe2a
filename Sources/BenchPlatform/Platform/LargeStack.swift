import Foundation

/// Runs the rest of the program on a stack that has room for the deepest scene, whatever `ulimit -s` says.
///
/// The main thread is kept where its stack is large enough, since signals then interrupt its waits.
package func continueOnLargeStack(_ program: @escaping @Sendable () -> Never) -> Never {
  let neededBytes: Int = 8 << 20
  var limit: rlimit = rlimit()
  guard getrlimit(__rlimit_resource_t(RLIMIT_STACK.rawValue), &limit) == 0, limit.rlim_cur < neededBytes
  else {
    program()
  }
  let thread: Thread = Thread { program() }
  thread.stackSize = neededBytes
  thread.start()
  while true { pause() }
}
