import LayoutEngine

/// Reads the `style` of a `flex` node: an object of properties, a string of CSS, or a list of those.
package enum StyleReader {
  /// `value` is `nil` for a node without a style. `context` is the parent's, and becomes the node's own.
  static func style(_ value: JSONValue?, context: inout StyleContext) throws -> FlexStyle {
    guard let value else {
      (context.parent, context.statesFlexDirection) = (context.defaults.style, false)
      return context.parent
    }
    let key: StyleCache.Key = StyleCache.Key(source: value.sourceBytes, inherited: context.inherited)
    if let known = context.cache[key] {
      (context.parent, context.inherited, context.statesFlexDirection) = known
      return known.style
    }
    let messageCount: Int = value.fileMessageCount
    let builder: StyleBuilder = try build(parts(of: value, context: context), context: &context)
    // A style that caused a message is read again each time, so that each place gets its message.
    if !builder.usesParentStyle, value.fileMessageCount == messageCount {
      context.cache.store((builder.style, context.inherited, context.statesFlexDirection), for: key)
    }
    return builder.style
  }

  /// Sets one property of a style, by its name in CSS. It throws at once if the value is refused.
  package static func set(_ name: String, of style: inout FlexStyle, to value: JSONValue) throws {
    guard let key = StyleKey.byName[name] else { throw StyleMessages.unknownProperty(name) }
    var builder: StyleBuilder = StyleBuilder(style: style, context: StyleContext(defaults: .css))
    try builder.apply(Declaration(key: key, value: value, rank: .inOrder))
    builder.finish()
    style = builder.style
  }

  /// The declarations of one style, sorted by what reads them.
  struct Parts {
    var declarations: [Declaration] = []
    var variables: [JSONObject.Member] = []
    var others: [(member: JSONObject.Member, isInString: Bool)] = []

    /// Adds declarations that come later. Each takes the place of those with its name.
    mutating func override(with later: Parts) {
      declarations.removeAll { old in later.declarations.contains { $0.key === old.key } }
      variables.removeAll { old in later.variables.contains { $0.name == old.name } }
      others.removeAll { old in later.others.contains { $0.member.key == old.member.key } }
      declarations += later.declarations
      variables += later.variables
      others += later.others
    }
  }

  static func parts(of value: JSONValue, context: StyleContext) throws -> Parts {
    var parts: Parts = Parts()
    try collect(value, context: context, into: &parts)
    return parts
  }

  /// Returns the finished builder. `context` is the parent's, and becomes the node's own.
  static func build(_ parts: Parts, context: inout StyleContext) throws -> StyleBuilder {
    var builder: StyleBuilder = StyleBuilder(style: context.defaults.style, context: context)
    if !parts.variables.isEmpty { try builder.context.inherited.variables.define(parts.variables) }
    let variables: Variables = builder.context.inherited.variables
    var others: OtherProperties = OtherProperties()
    for (member, isInString) in parts.others {
      do { try others.read(member, variables: variables) } catch let fault as Fault {
        try record(fault, at: member.value, inString: isInString ? member.name : nil)
      }
    }
    builder.formsContainingBlock = others.formContainingBlock
    for isFirstPass in [true, false] {
      for var declaration in parts.declarations where declaration.key.isReadFirst == isFirstPass {
        do {
          declaration.value = try variables.substituting(in: declaration.value)
          try builder.apply(declaration)
        } catch let fault as Fault {
          try record(
            fault, at: declaration.value, inString: declaration.isInString ? declaration.key.name : nil)
        }
      }
    }
    builder.finish()
    context = builder.context
    return builder
  }

  private static func collect(_ value: JSONValue, context: StyleContext, into parts: inout Parts) throws {
    let isList: Bool = try value.forEachItemIfList { item in
      // `[base, isActive && active]` leaves `false` or `null` in the list.
      guard try item.isObject || item.isList || item.scalar() != nil else { return }
      try collect(item, context: context, into: &parts)
    }
    if isList { return }
    let members: [JSONObject.Member] = try members(of: value)
    let keys: [StyleKey?] = members.map { StyleKey.byName[$0.key] }
    let nativeKey: Int? = members.indices.first {
      keys[$0]?.isOnlyInReactNative ?? OtherProperties.isOnlyInReactNative(members[$0])
    }
    if let nativeKey { context.dialect.noteReactNativeKey(at: members[nativeKey].value) }
    let isInString: Bool = !value.isObject
    let isRanked: Bool = !isInString && (context.defaults == .reactNative || nativeKey != nil)
    for (member, key) in zip(members, keys) {
      if let key {
        parts.declarations.append(
          Declaration(
            key: key, value: member.value, rank: isRanked ? key.rank : .inOrder, isInString: isInString))
      } else if member.key.hasPrefix("--") {
        parts.variables.append(member)
      } else {
        parts.others.append((member, isInString))
      }
    }
  }

  /// The declarations of an object or of a string of CSS.
  private static func members(of value: JSONValue) throws -> [JSONObject.Member] {
    if value.isObject { return try value.object("").members }
    let text: String = try value.string("CSS properties, such as {\"gap\": \"8px\"} or \"gap: 8px\"")
    return try DeclarationList.parts(of: text).map {
      JSONObject.Member(name: $0.name, value: value.replaced(by: $0.value))
    }
  }

  /// Keeps a fault and lets reading go on, so that one run reports all of a file's errors. The place of a CSS
  /// string does not name the property, so that is added.
  private static func record(_ fault: Fault, at value: JSONValue, inString property: String?) throws {
    try value.attempt { throw property.map(fault.under(key:)) ?? fault }
  }
}
