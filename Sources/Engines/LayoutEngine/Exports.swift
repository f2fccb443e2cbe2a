@_exported import CSSStyle
@_exported import LayoutGeometry
