@_exported import LayoutEngine
@_exported import SnapshotLibrary
