import UserFiles

enum OutputPath {
  static func checkWritable(_ path: String) throws { try AtomicFile.checkWritable(path) }
}
