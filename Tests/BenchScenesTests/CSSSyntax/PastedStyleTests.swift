import BenchScenes
import BenchSupport
import BenchTestSupport
import LayoutEngine
import Testing

struct PastedStyleTests {
  @Test func aListIsMergedAndSkipsWhatIsFalse() throws {
    let list = try read(style: #"[{"flexGrow": 1, "width": 5}, false, null, [{"width": 7}], "height: 2px"]"#)
    #expect(try list.style == css("flex-grow: 1; width: 7px; height: 2px") && list.warnings.isEmpty)
  }

  @Test func anObjectMeansWhatTheSameDeclarationsDoInAString() throws {
    let names = [
      "padding", "padding-left", "padding-inline", "margin", "margin-top", "margin-block-start", "inset",
      "top", "gap",
      "row-gap", "flex", "flex-grow", "border-width", "border-left-width",
    ]
    var random = SeededRandom(seed: 1)
    for _ in 0..<100 {
      let order = Array(random.shuffled(names).enumerated())
      #expect(
        try style(order.map { #""\#($1)": \#($0)"# }.joined(separator: ","))
          == css(order.map { "\($1): \($0)" }.joined(separator: ";")))
    }
  }

  @Test(arguments: [
    "transform: translateZ(0)", "filter: blur(1px)", "-webkit-backdrop-filter: blur(1px)",
    "perspective: 10px",
    "translate: 0 1px", "rotate: 0deg", "scale: 1", "will-change: opacity, transform",
    "transform-style: preserve-3d",
    "filter: blur(1px) !important; filter: none", "--f: blur(1px); filter: var(--f)",
  ])
  func aTransformOrItsKinMakesAContainingBlock(effect: String) throws {
    #expect(try css("\(effect); position: static; top: 5px") == css("position: relative"))
  }

  @Test(arguments: [
    "transform: scale(2); transform: none", "will-change: opacity", "perspective-origin: 0 0", "opacity: 0.5",
    "filter: var(--f, none)", "display: contents; filter: blur(1px)",
  ])
  func otherPaintLeavesABoxStatic(effect: String) throws {
    #expect(try css("position: static; \(effect)").position == .static)
  }

  @Test func startAndEndFollowTheChosenDirection() throws {
    let file =
      "{defaults: 'react-native', cells: [{kind: 'flex', style: {paddingStart: 40, marginInlineEnd: 2}}]}"
    let read = try SceneFile.contents(of: Array(file.utf8), name: "a", direction: .rtl) { _ in }.scene
    #expect(read.direction == .rtl && read.cells[0].style?.padding.right == .points(40))
    #expect(read.cells[0].style?.margin.left == .points(2))
  }

  @Test(arguments: ["paddingHorizontal: 16", "elevation: 2"])
  func reactNativesKeysNeedDefaultsWhereADirectionIsOpen(key: String) throws {
    func file(_ top: String, _ container: String) -> String {
      "{\(top) cells: [{kind: 'flex', style: {\(container)}, children: [{kind: 'flex', style: {\(key)}}]}]}"
    }
    #expect(refusal { try scene(file("", "")) }.contains(#""defaults": "react-native""#))
    #expect(try warnings(in: file("defaults: 'css',", "")) == [])
    #expect(try warnings(in: file("", "flexDirection: 'row'")).count == 1)
  }

  @Test func aGridPastTheLimitOfTracksIsRefused() throws {
    func grid(_ container: String, _ item: String, _ count: Int) throws -> Element {
      try cell(
        "{kind: 'flex', style: 'display: grid; \(container)', repeat: \(count), children: [{kind: 'flex', style: '\(item)'}]}"
      )
    }
    for (container, item) in [
      ("", "grid-row: span 100000"), ("grid-auto-flow: column", "grid-column: span 100000"),
      ("", "grid-area: 1 / span 100000"),
    ] {
      #expect(refusal { try grid(container, item, 12) }.contains("past the limit of 990000"))
      #expect(try grid(container, item, 8).children.count == 8)
    }
    #expect(try grid("", "grid-column: span 100000", 12).children.count == 12)
    #expect(try grid("grid-template-columns: 1fr", "grid-row: span 98000", 10).children.count == 10)
    #expect(
      refusal { try grid("grid-template-rows: 1fr", "grid-row: span 98000", 10) }.contains("past the limit"))
  }

  @Test func reactNativeHasItsOwnDefaultsAndTheMoreSpecificKeyWins() throws {
    let keys = #"{"paddingStart": 1, "paddingLeft": 2, "paddingHorizontal": 3, "padding": 4, "flex": 2}"#
    let native = try read(style: keys, defaults: "react-native")
    let defaults = "flex-direction: column; align-content: flex-start; min-width: 0; min-height: 0"
    #expect(try native.style == css("\(defaults); padding: 4px 3px 4px 1px; flex: 2 0 0%"))
    #expect(native.warnings.isEmpty)
    #expect(try read(style: #"{"flex": -1}"#, defaults: "react-native").style == css(defaults))
    #expect(try read(style: #"{"marginVertical": 1, "margin": 2}"#).style == css("margin: 1px 2px"))
  }

  @Test func fontsAreInheritedAndABareLineHeightMultiplies() throws {
    func texts(_ rootStyle: String, defaults: String = "css") throws -> [[Float]] {
      try scene(
        """
        {"defaults": "\(defaults)", "cells": [{"kind": "flex", "style": {\(rootStyle)}, "children": [
          {"kind": "flex", "text": "a"}, {"kind": "flex", "style": {"fontSize": "200%"}, "text": "b"},
          {"kind": "flex", "text": "c", "fontSize": 8, "lineHeight": 9}]}]}
        """
      ).cells[0].children.compactMap(\.text).map { [$0.fontSize, $0.lineHeight] }
    }
    #expect(try texts(#""line-height": 1.5, "font-size": 10"#) == [[10, 15], [20, 30], [8, 9]])
    #expect(try texts(#""line-height": "1.5em", "font-size": 10"#) == [[10, 15], [20, 15], [8, 9]])
    #expect(try texts(#""lineHeight": 22"#, defaults: "react-native") == [[16, 22], [32, 22], [8, 9]])
    #expect(refusal { try texts(#""lineHeight": 22"#) }.contains("22 looks like pixels"))
    #expect(refusal { try css("font: 14px/22 Arial") }.contains("22 looks like pixels"))
    #expect(
      refusal { try texts(#""lineHeight": 1.5"#, defaults: "react-native") }.contains("looks like a multiple")
    )
  }

  @Test func logicalSidesAndInheritFollowTheAncestors() throws {
    let child = try scene(
      """
      {"direction": "rtl", "cells": [{"kind": "flex", "style": "box-sizing: content-box", "children": [
        {"kind": "flex", "style": "box-sizing: inherit; inset-inline-start: 3px"}]}]}
      """
    ).cells[0].children[0]
    #expect(try child.style == css("box-sizing: content-box; right: 3px"))
  }

  @Test func paintIsIgnored() throws {
    let painted = try read(
      style: """
        {"backgroundColor": "red", "border-top-left-radius": 2, "boxShadow": [{"offsetX": 0}], "zIndex": 1,
         "-webkit-user-select": "none", "fontWeight": 600, "text-align": "center", "transform": [{"scale": 2}]}
        """)
    #expect(painted.style == FlexStyle() && painted.warnings.count == 1)
    #expect(
      try style(#""float": "none !important", "top": "1px!important", "inset": 0"#) == css("inset: 1px 0 0"))
  }

  @Test func everyMistakeOfAStyleIsReported() {
    let message = refusal { try css("width: wide; float: left; gap: 1px; heigth: 2px") }
    #expect(["style.width", "style.float", "style.heigth"].allSatisfy(message.contains), "\(message)")
  }
}

extension PastedStyleTests {
  @Test func theSameTextIsReadAgainWhereItMeansSomethingElse() throws {
    func child(of parent: String) -> String {
      """
      {"kind": "flex", "style": "\(parent)", "children": [
        {"kind": "flex", "style": "padding-inline-start: 1em"}, {"kind": "flex", "style": "width: inherit"}]}
      """
    }
    let cells = ["width: 1px", "width: 2px", "font-size: 10px", "direction: rtl"].map(child)
    let read = try scene(#"{"cells": [\#(cells.joined(separator: ","))]}"#).cells
    #expect(read.map { $0[1].style?.padding.left } == [16, 16, 10, 0].map { .points($0) })
    #expect(read.map { $0[2].style?.width } == [.points(1), .points(2), .auto, .auto])
  }
}
