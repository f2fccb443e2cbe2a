import LayoutEngine

/// Reads the `style` of a `flex` node: an object of properties, a string of CSS, or a list of those.
package enum StyleReader {
  /// `value` is `nil` for a node without a style. `context` is the parent's, and becomes the node's own.
  static func style(_ value: JSONValue?, context: inout StyleContext) throws -> FlexStyle {
    guard let value else {
      context.parent = context.defaults.style
      return context.parent
    }
    let key: StyleCache.Key = StyleCache.Key(source: value.sourceBytes, inherited: context.inherited)
    if let known = context.cache[key] {
      (context.parent, context.inherited) = known
      return known.style
    }
    let messageCount: Int = value.fileMessageCount
    var builder: StyleBuilder = StyleBuilder(style: context.defaults.style, context: context)
    try read(value, into: &builder)
    builder.finish()
    context = builder.context
    // A style that caused a message is read again each time, so that each place gets its message.
    if !builder.usesParentStyle, value.fileMessageCount == messageCount {
      context.cache.store((builder.style, context.inherited), for: key)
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

  private static func read(_ value: JSONValue, into builder: inout StyleBuilder) throws {
    var declarations: [Declaration] = []
    try collect(value, defaults: builder.context.defaults, into: &declarations)
    for isFirstPass in [true, false] {
      for index in declarations.indices where declarations[index].key.isReadFirst == isFirstPass {
        do { try builder.apply(declarations[index]) } catch let fault as Fault {
          let failed: Declaration = declarations[index]
          try record(fault, at: failed.value, inString: failed.isInString ? failed.key.name : nil)
        }
      }
    }
  }

  private static func collect(
    _ value: JSONValue, defaults: StyleDefaults, into declarations: inout [Declaration]
  ) throws {
    if value.isObject {
      let members: [JSONObject.Member] = try value.object("").members
      declarations.reserveCapacity(members.count)
      for index in members.indices {
        guard let key = StyleKey.byName[members[index].key] else {
          try checkOther(members[index], defaults: defaults, isInString: false)
          continue
        }
        declarations.append(
          Declaration(
            key: key, value: members[index].value, rank: defaults == .css ? key.rank : key.nativeRank))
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
        guard let key = StyleKey.byName[member.key] else {
          try checkOther(member, defaults: defaults, isInString: true)
          continue
        }
        declarations.append(
          Declaration(
            key: key, value: member.value, rank: .inOrder, isInString: true))
      }
    }
  }

  private static func checkOther(_ member: JSONObject.Member, defaults: StyleDefaults, isInString: Bool)
    throws
  {
    do { try OtherProperties.check(member, defaults: defaults) } catch let fault as Fault {
      try record(fault, at: member.value, inString: isInString ? member.name : nil)
    }
  }

  /// Keeps a fault and lets reading go on, so that one run reports all of a file's errors. The place of a CSS
  /// string does not name the property, so that is added.
  private static func record(_ fault: Fault, at value: JSONValue, inString property: String?) throws {
    try value.attempt { throw property.map(fault.under(key:)) ?? fault }
  }
}
