@_exported import LayoutGeometry
