import BenchTestSupport
import LayoutEngine
import Testing

struct PastedStyleTests {
  @Test func aListIsMergedAndSkipsWhatIsFalse() throws {
    let list = try read(style: #"[{"flexGrow": 1, "width": 5}, false, null, [{"width": 7}], "height: 2px"]"#)
    #expect(try list.style == css("flex-grow: 1; width: 7px; height: 2px") && list.warnings.isEmpty)
  }

  @Test func aLateShorthandKeepsItsFirstMeaningAndWarns() throws {
    let late = try read(style: #"{"padding-left": "40px", "padding": "10px"}"#)
    #expect(try late.style == css("padding: 10px 10px 10px 40px"))
    #expect(
      late.warnings.count == 1
        && late.warnings[0].contains("'padding' comes after its longhand 'padding-left'"))
    #expect(try read(style: #"{"padding": 10, "padding-left": 40}"#).warnings.isEmpty)
    #expect(try read(style: #"{"padding-left": 10, "padding": 10}"#).warnings.isEmpty)
    #expect(try read(style: #"{"top": 4, "inset": 0}"#).style == css("inset: 0"))
  }

  @Test func reactNativeHasItsOwnDefaultsAndTheMoreSpecificKeyWins() throws {
    let keys = #"{"paddingStart": 1, "paddingLeft": 2, "paddingHorizontal": 3, "padding": 4, "flex": 2}"#
    let native = try read(style: keys, defaults: "react-native")
    let defaults = "flex-direction: column; align-content: flex-start; min-width: 0; min-height: 0"
    #expect(try native.style == css("\(defaults); padding: 4px 3px 4px 1px; flex: 2 0 0%"))
    #expect(native.warnings.isEmpty)
    #expect(try read(style: #"{"flex": -1}"#, defaults: "react-native").style == css(defaults))
    #expect(
      try read(style: #"{"marginVertical": 1}"#).warnings.joined().contains(#""defaults": "react-native""#))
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
    #expect(try read(style: #"{"lineHeight": 22}"#).warnings.joined().contains("multiple of the font size"))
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
    #expect(try read(style: #"{"shadowOffset": {"width": 0}}"#).warnings.joined().contains("React Native's"))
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
