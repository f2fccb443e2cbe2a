import BenchSupport
import Foundation

/// Loads one page in a browser tab, and runs the import script in it.
final class PageLoader {
  /// The addresses that the page asked for and did not get, such as a style sheet on the network.
  private(set) var missingResources: [String] = []

  private let tab: DevTools
  private let path: String
  private var isLoaded: Bool = false
  private var requests: [String: String] = [:]

  init(_ tab: DevTools, path: String) {
    self.tab = tab
    self.path = path
  }

  /// Returns the JSON that the script wrote.
  func run(_ options: PageImporter) throws -> Data {
    tab.onEvent = { [unowned self] in try handle(event: $0, $1) }
    let frame: String = try step(
      "load", within: options.loadSeconds, advice: "A script of the page may never end."
    ) {
      try load(width: options.width)
    }
    return try step(
      "import", within: options.importSeconds, advice: "The page is too large, or a script of it never ends."
    ) {
      // In a world of its own, the script is safe from a page that redefines JavaScript's built-in objects.
      let world: DevTools.Fields = try tab.call("Page.createIsolatedWorld", ["frameId": frame])
      let script: String = ImportScript.source(selector: options.selector)
      return Data(try tab.evaluate(script, inContext: world["executionContextId"]).utf8)
    }
  }

  /// Returns the id of the page's main frame.
  private func load(width: Float) throws -> String {
    let frame: String = try tab.openTab()
    try tab.call(
      "Emulation.setDeviceMetricsOverride",
      [
        "width": Int(width.rounded(.up)), "height": PageImporter.viewportHeight, "deviceScaleFactor": 1,
        "mobile": false,
      ])
    for domain in ["Inspector", "Page", "Network"] { try tab.call("\(domain).enable") }
    let navigation: DevTools.Fields = try tab.call(
      "Page.navigate", ["url": URL(fileURLWithPath: path).absoluteString])
    if let error = navigation["errorText"] as? String {
      throw UserError("\(path): the browser could not load the page (\(error)).")
    }
    try tab.wait { isLoaded }
    return frame
  }

  private func handle(event: String, _ fields: DevTools.Fields) throws {
    let request: String = fields["requestId"] as? String ?? ""
    switch event {
    case "Page.frameNavigated":
      guard let frame = fields["frame"] as? DevTools.Fields, frame["parentId"] == nil else { return }
      isLoaded = false
      guard let address = frame["unreachableUrl"] as? String else { return }
      throw UserError(
        "\(path): the page leads to \(address.prefix(200)), which cannot be loaded. Pages are imported without a network."
      )
    case "Page.loadEventFired": isLoaded = true
    case "Page.javascriptDialogOpening": try tab.send("Page.handleJavaScriptDialog", ["accept": true])
    case "Inspector.targetCrashed":
      throw UserError("\(path): the page crashed the browser's tab, probably by using too much memory.")
    case "Network.requestWillBeSent":
      requests[request] = (fields["request"] as? DevTools.Fields)?["url"] as? String
    case "Network.loadingFinished": requests[request] = nil
    case "Network.loadingFailed":
      guard let address = requests.removeValue(forKey: request), fields["canceled"] as? Bool != true else {
        return
      }
      missingResources.append(address)
    default: break
    }
  }

  private func step<Value>(_ name: String, within seconds: Double, advice: String, _ body: () throws -> Value)
    throws
    -> Value
  {
    tab.deadline = .now + .seconds(seconds)
    do { return try body() } catch is DevTools.Timeout {
      throw UserError("\(path): the page did not \(name) within the limit of \(Int(seconds)) s. \(advice)")
    } catch let error as DevTools.ScriptError {
      throw UserError("\(path): \(error.message)")
    } catch let refusal as DevTools.Refusal {
      throw UserError(
        "\(path): the page did not \(name). It may have closed itself or moved on: \(refusal.reason).")
    }
  }
}
