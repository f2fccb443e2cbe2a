import Foundation

/// The width in characters of the terminal on standard output, or `nil` when that is not a terminal.
func terminalColumns() -> Int? {
  var size: winsize = winsize()
  return ioctl(STDOUT_FILENO, UInt(TIOCGWINSZ), &size) == 0 && size.ws_col > 0 ? Int(size.ws_col) : nil
}
