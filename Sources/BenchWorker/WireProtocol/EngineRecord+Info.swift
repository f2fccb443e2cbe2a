import BenchResults
import LayoutEngine

extension EngineRecord {
  package init(_ info: EngineInfo) {
    self.init(name: info.name)
    summary = info.summary
    version = info.version
    origin = info.origin
    note = info.note
    features = info.features.map(\.rawValue).sorted()
    isThreadSafe = info.isThreadSafe
    isFloor = info.isFloor
  }
}
