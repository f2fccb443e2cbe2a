import BenchScenes
import BenchTestSupport
import Testing

struct PageTests {
  @Test func usersTextStaysText() throws {
    let markup = #"</title><script>\"&"#
    let page = try SceneHTML.page(
      for: scene(
        #"{"name": "\#(markup)", "cells": [{"kind": "text", "id": "\#(markup)", "text": "\#(markup)"}]}"#),
      width: 100)
    #expect(!page.contains("<script>"))
    // The title, the heading, the label and the text.
    #expect(page.ranges(of: "&#60;/title&#62;&#60;script&#62;&#34;&#38;").count == 4)
  }

  @Test(arguments: [("masonry", "has a masonry"), ("callouts", "has a tie")])
  func whatCSSCannotSayIsRefused(name: String, cause: String) throws {
    let made = try #require(Generator.all.first { $0.name == name }).make(GeneratorOptions(cells: 1))
    #expect(refusal { try SceneHTML.page(for: made, width: 100) }.contains("cell 0 of '\(name)' \(cause)"))
  }
}
