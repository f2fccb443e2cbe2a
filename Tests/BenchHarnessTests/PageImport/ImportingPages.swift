import BenchTestSupport
import Foundation

@testable import BenchHarness

/// Writes `html` and some files beside it into a new folder, and imports it. A name may lead one folder up.
func imported(
  _ html: String, files: [String: String] = [:], encoding: String.Encoding = .utf8,
  with importer: PageImporter = PageImporter(keepsNames: true)
) throws -> ImportedPage {
  try TestPlugin.withDirectory { top in
    let folder = top.appending(path: "site é")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    for (name, text) in files { try Data(text.utf8).write(to: folder.appending(path: name)) }
    let page = folder.appending(path: "index.html")
    try html.write(to: page, atomically: false, encoding: encoding)
    return try importer.importPage(at: page.path)
  }
}

extension ImportedPage {
  /// The labels of the boxes that were approximated.
  var approximatedLabels: [String] {
    boxes.indices.filter { boxes[$0].approximation != nil }.compactMap(scene.label)
  }

  /// The labels of the boxes that `flex` puts elsewhere than this page has them, when it lays `other` out.
  func misplaced(in other: ImportedPage) -> [String] {
    PageAgreement(of: other.scene, with: PageOutline(self), width: scene.preferredWidth ?? 0).misplaced
      .compactMap(scene.label)
  }
}
