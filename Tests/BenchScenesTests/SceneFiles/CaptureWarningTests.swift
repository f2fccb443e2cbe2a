import BenchScenes
import Testing

struct CaptureWarningTests {
  @Test(arguments: [
    (#"{config: {"point-scale-factor": 3}}"#, "The rounding is dropped"),
    (#"{config: {errata: "newer"}}"#, "the errata 'newer' are unknown"),
    (#"{config: {"experimental-features": ["web-flex-basis", "newer"]}}"#, "feature 'newer' is dropped"),
    (#"{config: {newer: 1}}"#, "config.newer: the key 'newer' is unknown"),
    (#"{node: {"has-custom-measure": true}}"#, "no measurements of its own"),
    (#"{layout: {width: 1}}"#, "recorded frames are dropped"),
    ("{\(CaptureTests.measured(50, offered: 300))}", "measured with different results"),
    (#"{style: {"align-self": "space-around"}}"#, "It is read as flex-end"),
    (#"{style: {"min-width": 20, "max-width": 10}}"#, "a maximum win over a larger minimum"),
    (#"{children: [{style: {height: "50%"}}]}"#, "a percentage of the available room"),
    (#"{style: {height: 90}, children: [{style: {"min-height": "50%"}}]}"#, "the grandparent's size"),
    (
      #"{children: [{style: {height: 90, "max-height": 20}}]}"#, "before it applies their minimum and maximum"
    ),
  ])
  func whatIsDroppedOrGuessedIsNamed(node: String, cause: String) throws {
    let given = try warnings(in: CaptureTests.capture(node))
    #expect(given.count == 1 && given[0].hasPrefix("test.json: tree.children[0]") && given[0].contains(cause))
  }

  @Test func nodesThatMayDifferFromTheAppsAreCounted() throws {
    let file = CaptureTests.capture(
      #"{node: {"has-custom-measure": true}}, {style: {"min-width": 20, "max-width": 10}}, {}"#)
    let counts = try SceneFile.contents(of: Array(file.utf8), name: "a") { _ in }.importCounts
    #expect(
      counts?.boxes == 4 && counts?.approximated == ["no measurement": 1, "rule of Yoga that CSS lacks": 1])
  }

  @Test func aCaptureThatCSSCanSayGivesNoWarning() throws {
    let node = #"{style: {flex: 1, "flex-wrap": "no-wrap", "align-content": "center", width: "50%", gap: 4}}"#
    #expect(try warnings(in: CaptureTests.capture(node)) == [])
  }
}
