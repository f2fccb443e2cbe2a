import BenchScenes

/// Who says which frames are right, besides the reference, which judges every cell that is not flexbox.
package struct Referees {
  /// It covers the scene's own cells at its width, and no resize or edit.
  package var framesFile: FramesFile?
  /// It judges every cell.
  package var browser: (any Referee)?
  /// Without such a browser, whether Chromium judges the CSS cells: by its stored frames, or itself if it is installed.
  package var usesChromiumForCSS: Bool = false

  package init(framesFile: FramesFile? = nil, browser: (any Referee)? = nil) {
    self.framesFile = framesFile
    self.browser = browser
  }
}
