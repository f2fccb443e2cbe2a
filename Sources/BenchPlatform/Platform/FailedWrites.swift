import Foundation

/// Makes a write to a closed pipe, or past the limit on file sizes, return an error. By default either ends the
/// process with a signal, before it has saved its results or removed its scratch files.
package func reportFailedWritesAsErrors() {
  // A handler that does nothing, because an ignored signal would stay ignored in the programs that this one starts.
  for number in [SIGPIPE, SIGXFSZ] { signal(number) { _ in } }
}
