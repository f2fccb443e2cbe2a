import BenchSupport
import Foundation

/// Loads one page in a browser tab, waits until it has settled, and runs the import script in it.
final class PageLoader {
  /// Thrown when the page must be loaded again, from a folder that `isServed`.
  struct NeedsServer: Error {}

  /// The page's clock runs ahead in steps of this many milliseconds, without waiting for its timers.
  private static let clockStep: Int = 500
  /// The page gets the fewest steps, and then more until the last four have changed nothing.
  private static let steps: ClosedRange<Int> = 20...60

  /// The addresses that the page asked for and did not get, such as a style sheet on the network.
  private(set) var missingResources: [String] = []

  let tab: DevTools
  let path: String
  /// What messages call the page.
  var place: String
  private let folder: PageFolder
  private let options: PageImporter
  private var frame: String = ""
  /// The context of the import script, from the first time that it runs in a document.
  private var world: Any?
  private var isLoaded: Bool = false
  private var isClockRunning: Bool = false
  private var isHeldByRequest: Bool = false
  private var requests: [String: String] = [:]
  private var requestCount: Int = 0
  /// The first exception of the page's scripts, or the first script or data that could not be loaded.
  private(set) var scriptFailure: String?

  init(_ tab: DevTools, path: String, folder: PageFolder, options: PageImporter) {
    self.tab = tab
    (self.path, place) = (path, path)
    self.folder = folder
    self.options = options
  }

  /// `preparing` runs in the blank tab.
  func load(preparing: () throws -> Void = {}) throws {
    tab.onEvent = { [unowned self] in try handle(event: $0, $1) }
    try step("load", within: options.loadSeconds, advice: "A script of the page may never end.") {
      frame = try tab.openTab()
      try preparing()
      try navigate()
      try settle()
      try refuseEmptyApp()
    }
  }

  /// Returns the JSON that a function of the import script wrote.
  func describe(by function: String) throws -> String {
    try step(
      "import", within: options.importSeconds, advice: "The page is too large, or a script of it never ends."
    ) { try call(function) }
  }

  /// In a world of its own, a script is safe from a page that redefines JavaScript's built-in objects.
  @discardableResult
  func call(_ function: String) throws -> String {
    world =
      try world
      ?? tab.call("Page.createIsolatedWorld", ["frameId": frame, "worldName": "import"])["executionContextId"]
    return try tab.evaluate(ImportScript.source(calling: function, for: options), inContext: world)
  }

  func setWidth(_ width: Float) throws {
    try tab.call(
      "Emulation.setDeviceMetricsOverride",
      ["width": Int(width), "height": PageImporter.viewportHeight, "deviceScaleFactor": 1, "mobile": false])
  }

  /// Runs the page's clock ahead, and stops it. Returns `false` if a request that stays open, such as a video's, holds it.
  @discardableResult
  func runClock(milliseconds: Int) throws -> Bool {
    isClockRunning = true
    try tab.call(
      "Emulation.setVirtualTimePolicy",
      [
        "policy": isHeldByRequest ? "advance" : "pauseIfNetworkFetchesPending", "budget": milliseconds,
        "maxVirtualTimeTaskStarvationCount": 100,
      ])
    let patience: ContinuousClock.Instant = .now + .seconds(5)
    try tab.wait { !isClockRunning || (!requests.isEmpty && .now > patience) }
    isHeldByRequest = isHeldByRequest || isClockRunning
    return !isClockRunning
  }

  private func navigate() throws {
    try setWidth(options.width)
    for domain in ["Inspector", "Page", "Network", "Runtime", "Fetch"] { try tab.call("\(domain).enable") }
    let navigation: DevTools.Fields = try tab.call("Page.navigate", ["url": folder.address.absoluteString])
    if let error = navigation["errorText"] as? String {
      throw UserError("\(place): the browser could not load the page (\(error)).")
    }
    try tab.wait { isLoaded }
  }

  /// Leaves the page's clock stopped, so that nothing changes while it is measured.
  private func settle() throws {
    var states: [String] = []
    while states.count < Self.steps.upperBound,
      states.count < Self.steps.lowerBound || Set(states.suffix(5)).count > 1
    {
      states.append(try call("stateOfPage") + " \(requestCount)")
      guard try runClock(milliseconds: Self.clockStep) else { return }
      // Animation frames, workers and storage take real time.
      Thread.sleep(forTimeInterval: 0.02)
    }
  }

  private func refuseEmptyApp() throws {
    let shown: String = try call("whatAppShows")
    if let scriptFailure, shown != "content" {
      throw UserError(
        "\(place): the page is empty, because a script failed: \(String(scriptFailure.prefix(300)).printable)"
      )
    }
    guard shown != "nothing" else {
      throw UserError(
        "\(place): the page is empty after its scripts ran. If it needs a server, save it from a browser as it is shown."
      )
    }
  }

  private func handle(event: String, _ fields: DevTools.Fields) throws {
    let request: String = fields["requestId"] as? String ?? ""
    let address: String? = (fields["request"] as? DevTools.Fields)?["url"] as? String
    switch event {
    case "Page.frameNavigated":
      guard let frame = fields["frame"] as? DevTools.Fields, frame["parentId"] == nil else { return }
      (isLoaded, world) = (false, nil)
      try refuseDeparture(to: frame)
    case "Page.loadEventFired": isLoaded = true
    case "Emulation.virtualTimeBudgetExpired": isClockRunning = false
    case "Page.javascriptDialogOpening": try tab.send("Page.handleJavaScriptDialog", ["accept": true])
    case "Inspector.targetCrashed":
      throw UserError("\(place): the page crashed the browser's tab, probably by using too much memory.")
    case "Runtime.exceptionThrown":
      scriptFailure = scriptFailure ?? ScriptException(in: fields)?.message
    case "Fetch.requestPaused": try answer(request, for: address.flatMap(URL.init))
    case "Network.requestWillBeSent":
      requests[request] = address
      requestCount += 1
    case "Network.loadingFinished": requests[request] = nil
    case "Network.loadingFailed":
      let type: String? = fields["type"] as? String
      guard let address = requests.removeValue(forKey: request), fields["canceled"] as? Bool != true,
        type != "Other"
      else { return }
      missingResources.append(address)
      if ["Script", "Fetch", "XHR"].contains(type) {
        scriptFailure =
          scriptFailure ?? "\(address) could not be loaded. A page can fetch only from its own folder."
      }
    default: break
    }
  }

  private func refuseDeparture(to frame: DevTools.Fields) throws {
    if let address = frame["unreachableUrl"] as? String {
      throw UserError(
        "\(place): the page leads to \(address.prefix(200)), which cannot be loaded. Pages are imported without a network."
      )
    }
    guard let address = frame["url"] as? String, URL(string: address).map(folder.isPage) != true else {
      return
    }
    throw UserError("\(place): the page navigates away, to \(address.prefix(200)). Import that page instead.")
  }

  private func answer(_ request: String, for url: URL?) throws {
    switch url.map(folder.answer) ?? .leaveToBrowser {
    case .needsServer: throw NeedsServer()
    case .leaveToBrowser: try tab.send("Fetch.continueRequest", ["requestId": request])
    case .file(let type, let data):
      try tab.send(
        "Fetch.fulfillRequest",
        [
          "requestId": request, "responseCode": 200, "body": data.base64EncodedString(),
          "responseHeaders": [["name": "Content-Type", "value": type]],
        ])
    }
  }

  /// Runs `body`, and turns the ways in which a page can fail into messages.
  func step<Value>(_ name: String, within seconds: Double, advice: String, _ body: () throws -> Value)
    throws
    -> Value
  {
    tab.deadline = .now + .seconds(seconds)
    do { return try body() } catch is DevTools.Timeout {
      throw UserError("\(place): the page did not \(name) within the limit of \(Int(seconds)) s. \(advice)")
    } catch let error as DevTools.ScriptError {
      throw UserError("\(place): \(error.message)")
    } catch let refusal as DevTools.Refusal {
      throw UserError(
        "\(place): the page did not \(name). It may have closed itself or moved on: \(refusal.reason).")
    }
  }
}
