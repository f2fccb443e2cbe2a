import JSONReading
import LayoutScene

/// Reads the `style` of a `flex` node: an object of properties, a string of CSS, or a list of those.
package enum StyleReader {
  /// The style of a node that has no ancestors, with CSS's defaults.
  package static func style(_ value: JSONValue) throws -> FlexStyle {
    var context: StyleContext = StyleContext(defaults: .css)
    return try style(value, context: &context)
  }

  /// `value` is `nil` for a node without a style. `context` is the parent's, and becomes the node's own.
  package static func style(_ value: JSONValue?, context: inout StyleContext) throws -> FlexStyle {
    var declarations: [Declaration] = []
    if let value { try collect(value, defaults: context.defaults, into: &declarations) }
    var builder: StyleBuilder = StyleBuilder(style: context.defaults.style, context: context)
    for isFirstPass in [true, false] {
      for index in declarations.indices where declarations[index].key.isReadFirst == isFirstPass {
        let declaration: Declaration = declarations[index]
        try attempt(declaration.member, isInString: declaration.isInString) { try builder.apply(declaration) }
      }
    }
    let style: FlexStyle = builder.finish()
    context = builder.context
    return style
  }

  /// Sets one property of a style, by its name in CSS. It throws at once if the value is refused.
  package static func set(_ name: String, of style: inout FlexStyle, to value: JSONValue) throws {
    guard let key = StyleKey.byName[name] else { throw StyleMessages.unknownProperty(name) }
    var builder: StyleBuilder = StyleBuilder(style: style, context: StyleContext(defaults: .css))
    try builder.apply(
      Declaration(key: key, member: JSONObject.Member(name: name, value: value), rank: .inOrder))
    style = builder.finish()
  }

  private static func collect(
    _ value: JSONValue, defaults: StyleDefaults, into declarations: inout [Declaration]
  )
    throws
  {
    if value.isObject {
      let members: [JSONObject.Member] = try value.object("").members
      declarations.reserveCapacity(members.count)
      for member in members {
        guard let key = try key(of: member, isInString: false) else { continue }
        declarations.append(
          Declaration(key: key, member: member, rank: defaults == .css ? key.rank : key.nativeRank))
      }
    } else if value.isList {
      _ = try value.forEachItemIfList { item in
        // `[base, isActive && active]` leaves `false` or `null` in the list.
        guard try item.isObject || item.isList || item.scalar() != nil else { return }
        try collect(item, defaults: defaults, into: &declarations)
      }
    } else {
      let text: String = try value.string("CSS properties, such as {\"gap\": \"8px\"} or \"gap: 8px\"")
      for part in try DeclarationList.parts(of: text) {
        let member: JSONObject.Member = JSONObject.Member(
          name: part.name, value: value.replaced(by: part.value))
        guard let key = try key(of: member, isInString: true) else { continue }
        declarations.append(
          Declaration(
            key: key, member: member, rank: part.isImportant ? .important : .inOrder, isInString: true))
      }
    }
  }

  /// Returns `nil` for a property that sets nothing, after recording an error unless it can be ignored.
  private static func key(of member: JSONObject.Member, isInString: Bool) throws -> StyleKey? {
    if let key = StyleKey.byName[member.key] { return key }
    try attempt(member, isInString: isInString) { try OtherProperties.check(member) }
    return nil
  }

  /// Records a fault and goes on, so that one run reports all of a file's errors.
  private static func attempt(_ member: JSONObject.Member, isInString: Bool, _ body: () throws -> Void) throws
  {
    try member.attempt { _ in try isInString ? member.read { _ in try body() } : body() }
  }
}

extension Longhand {
  package struct Reader: Sendable {
    let name: String

    package func read(_ value: JSONValue, _ style: inout FlexStyle) throws {
      try StyleReader.set(name, of: &style, to: value)
    }
  }

  package static let byName: [String: Reader] = StyleKey.byName.mapValues { Reader(name: $0.name) }
}
