@_exported import LayoutEngine
@_exported import ManualLibrary
