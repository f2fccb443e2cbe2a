import BenchSupport

/// The page's style sheet. It is a string in the source, so that the executable needs no resource files.
enum PageStyles {
  static let text: String = ([page, tables] + Table.htmlWidths.map(cards)).joined(separator: "\n")

  private static let page: String = """
    :root { color-scheme: light dark; \(variables(\.colors.light)) }
    @media screen and (prefers-color-scheme: dark) { :root { \(variables(\.colors.dark)) } }
    * { box-sizing: border-box; }
    body { max-width: 1232px; margin: 0 auto; padding: 0 16px 48px; background: var(--paper); color: var(--text);
      font: 15px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, "Liberation Sans", sans-serif; overflow-wrap: break-word; }
    nav { padding: 12px 0; border-bottom: 1px solid var(--grid); font-size: 14px; }
    nav > * { display: inline-block; margin-right: 16px; }
    a { color: var(--blue); text-decoration: none; }
    a:hover { text-decoration: underline; }
    :focus-visible { outline: 2px solid var(--blue); outline-offset: -2px; }
    h1 { margin: 20px 0 4px; font-size: 27px; line-height: 1.2; letter-spacing: -.01em; }
    h2 { margin: 32px 0 0; padding-bottom: 6px; border-bottom: 1px solid var(--grid); font-size: 21px; }
    h4 { margin: 16px 0 4px; font-size: 15px; }
    p, ul { max-width: 72em; margin: 4px 0 12px; }
    ul { padding-left: 20px; }
    details { border-bottom: 1px solid var(--grid); }
    summary { padding: 9px 0; cursor: pointer; }
    summary::marker { color: var(--muted); }
    summary h3 { display: inline; margin: 0 8px 0 2px; font-size: 16px; }
    summary:hover h3 { color: var(--blue); }
    summary span { color: var(--muted); font-size: 14px; }
    .lead { color: var(--muted); font-size: 17px; }
    .findings { margin-top: 0; padding: 0; list-style: none; line-height: 1.4; }
    .findings li { margin-bottom: 8px; }
    .costs { line-height: 1.25; overflow-wrap: anywhere; }
    .costs :is(th, td) { padding-block: 3px; }
    .costs td > * { white-space: nowrap; }
    .costs small { display: block; color: var(--muted); font-size: 12px; }
    .fine { color: var(--muted); font-size: 13px; }
    .fine ul { margin: 0; padding: 0; list-style: none; }
    figure { max-width: 680px; margin: 0 0 16px; border: 1px solid var(--grid); border-radius: 8px; break-inside: avoid; }
    figure > svg { display: block; width: 100%; height: auto; }
    .answer { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(564px, 100%), 1fr)); gap: 0 24px; margin-top: 20px; }
    .answer > * { min-width: 0; max-width: 680px; }
    .halves { columns: 564px 2; gap: 24px; }
    .thirds { columns: 352px 3; gap: 16px; }
    .thirds, .halves { margin-bottom: 12px; }
    .thirds figure, .narrow { max-width: 440px; }
    .narrow { display: none; }
    .good { color: var(--good); font-weight: bold; }
    .warning { color: var(--warning); }
    .bad { color: var(--bad); }
    .muted { color: var(--muted); }
    @media screen and (max-width: 620px) {
      body { padding-inline: 12px; }
      nav > * { margin-right: 10px; }
      nav { padding: 6px 0; font-size: 13px; }
      nav b { display: none; }
      h1 { margin-top: 10px; font-size: 19px; }
      .answer { margin-top: 6px; }
      .findings { margin-bottom: 4px; font-size: 13px; line-height: 1.3; }
      .findings li { margin-bottom: 6px; }
      .costs :is(th, td) { padding-left: 6px; }
      .costs :is(th, td):not(:first-child) { width: 30%; }
      .costs th:first-child { padding-left: 0; }
      .lead { font-size: 15px; }
      summary span { display: block; padding-left: 18px; font-size: 13px; }
      .wide { display: none; }
      .narrow { display: block; }
    }
    @media print {
      body { padding: 0; font-size: 12px; }
      nav a { display: none; }
      summary, h2, h4 { break-after: avoid; }
      tr { break-inside: avoid; }
      .thirds, .halves { columns: 2; }
      @page { margin: 14mm; }
    }
    """

  private static let tables: String = """
    .table { container-type: inline-size; margin: 0 0 16px; }
    table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
    th, td { padding: 5px 0 5px 10px; border-bottom: 1px solid var(--grid); font-weight: normal; text-align: left; vertical-align: top; }
    th:first-child { padding-left: 0; }
    thead th { color: var(--muted); vertical-align: bottom; }
    .n { text-align: right; }
    .n + :not(.n) { padding-left: 16px; }
    .short { white-space: nowrap; }
    .long { overflow-wrap: anywhere; }
    th button { padding: 2px 0; border: 0; background: none; color: var(--blue); font: inherit; text-align: inherit; cursor: pointer; }
    [aria-sort] button { font-weight: bold; }
    [aria-sort="ascending"] button::after { content: " ↑"; }
    [aria-sort="descending"] button::after { content: " ↓"; }
    """

  /// Where a table that needs `width` pixels has less room, each row becomes a card with a label over each value.
  /// So no column is ever hidden, and nothing scrolls sideways.
  private static func cards(below width: Int) -> String {
    let table: String = ".needs-\(width)"
    return """
      @container (width < \(width)px) {
        \(table), \(table) > * { display: block; }
        \(table) tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(78px, 1fr)); gap: 2px 8px; \
      padding: 8px 0; border-bottom: 1px solid var(--grid); }
        \(table) tr > :is(th, td):nth-child(n) { padding: 0; border: 0; text-align: left; white-space: normal; overflow-wrap: anywhere; }
        \(table) tbody th { grid-column: 1 / -1; font-weight: bold; }
        \(table) td.long { grid-column: span 2; }
        \(table) td::before { content: attr(data-label); display: block; color: var(--muted); font-size: 12px; font-weight: normal; }
        \(table) td:empty, \(table):not(.sortable) thead { display: none; }
      }
      """
  }

  private static func variables(_ color: (ThemeColor) -> String) -> String {
    [ThemeColor.paper, .text, .muted, .grid, .good, .warning, .bad, .blue].map { "--\($0): \(color($0));" }
      .joined(separator: " ")
  }
}
