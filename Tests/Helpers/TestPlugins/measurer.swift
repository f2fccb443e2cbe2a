// A plugin written in Swift: a text system that gives every text one line of 10 by 20 points.

private func lasting<Value>(_ value: Value) -> UnsafePointer<Value> {
  let pointer = UnsafeMutablePointer<Value>.allocate(capacity: 1)
  pointer.initialize(to: value)
  return UnsafePointer(pointer)
}

@_cdecl("layoutbench_plugin")
public func entryPoint() -> UnsafePointer<LBPlugin>? {
  let name: StaticString = "tiny"
  let system = LBTextSystem(
    size: MemoryLayout<LBTextSystem>.stride,
    name: UnsafeRawPointer(name.utf8Start).assumingMemoryBound(to: CChar.self),
    summary: nil, create: { _, _ in nil },
    measure: { _, _, width in LBSize(width: min(10, width), height: 20) },
    min_content_width: { _, _ in 10 }, baseline: { _, _ in 15 }, destroy: { _ in })
  return lasting(
    LBPlugin(
      size: MemoryLayout<LBPlugin>.stride, interface_version: UInt32(LB_INTERFACE_VERSION), engines: nil,
      engine_count: 0, text_systems: lasting(lasting(system)), text_system_count: 1))
}
