@_exported import FlowLibrary
@_exported import LayoutEngine
