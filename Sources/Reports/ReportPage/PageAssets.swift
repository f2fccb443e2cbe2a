import Graphics

/// The page's style sheet and script. They are source text, so that the executable needs no resource files.
enum PageAssets {
  static let styles: String = """
    :root { color-scheme: light dark; \(variables(\.colors.light)) --good: #116329; --warning: #7d5300; }
    @media screen and (prefers-color-scheme: dark) {
      :root { \(variables(\.colors.dark)) --good: #56d364; --warning: #e3b341; }
    }
    * { box-sizing: border-box; }
    body { max-width: 1216px; margin: 0 auto; padding: 0 16px 48px; background: var(--paper); color: var(--text);
      font: 15px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, "Liberation Sans", sans-serif; overflow-wrap: break-word; }
    nav { display: flex; flex-wrap: wrap; gap: 2px 20px; padding: 12px 0; border-bottom: 1px solid var(--grid); font-size: 14px; }
    nav b { margin-right: auto; }
    a { color: var(--blue); text-decoration: none; }
    a:hover { text-decoration: underline; }
    :focus-visible { outline: 2px solid var(--blue); outline-offset: -2px; }
    h1 { margin: 20px 0 4px; font-size: 30px; line-height: 1.2; letter-spacing: -.01em; }
    h2 { margin: 48px 0 12px; padding-bottom: 6px; border-bottom: 1px solid var(--grid); font-size: 23px; }
    h3 { margin: 28px 0 4px; font-size: 19px; }
    h3 small { margin-left: 8px; color: var(--muted); font-size: 14px; font-weight: normal; }
    article + article { margin-top: 48px; }
    p, ul { max-width: 62em; margin: 4px 0 12px; }
    ul { padding-left: 20px; }
    .lead { color: var(--muted); font-size: 17px; }
    figure { margin: 0 0 16px; border: 1px solid var(--grid); border-radius: 8px; break-inside: avoid; }
    figure > svg { display: block; width: 100%; height: auto; }
    .thirds { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(340px, 100%), 1fr)); gap: 0 16px; }
    .halves { columns: 480px 2; gap: 16px; }
    .halves figure, .answer figure { max-width: 680px; }
    .narrow { display: none; }
    .fine { color: var(--muted); font-size: 13px; }
    .fine ul { max-width: none; margin: 0; padding: 0; list-style: none; }
    .answer { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 0 28px; margin-top: 20px; }
    .answer h2 { margin: 0; padding: 0; border: 0; font-size: 15px; }
    .answer table { width: 100%; }
    .answer .scroll { max-height: 400px; }
    .answer th, .answer td { padding-block: 3px; }
    .scroll { margin: 0 0 16px; overflow: auto; }
    .scroll:has(.sortable) { max-height: 80vh; border-bottom: 2px solid var(--grid); }
    table { border-collapse: separate; border-spacing: 0; font-size: 14px; font-variant-numeric: tabular-nums; }
    article table, .sortable { width: 100%; }
    th, td { padding: 5px 16px 5px 0; border-bottom: 1px solid var(--grid); text-align: left; vertical-align: top; }
    th:last-child, td:last-child { padding-right: 0; }
    th { background: var(--paper); }
    thead th { position: sticky; top: 0; z-index: 1; color: var(--muted); font-weight: normal; }
    tbody th { position: sticky; left: 0; max-width: min(24em, 40vw); font-weight: normal; }
    thead th:first-child { left: 0; z-index: 2; }
    td { max-width: 36em; }
    .n { white-space: nowrap; text-align: right; }
    :is(article, .answer, .sortable) tbody th, :is(article, .sortable) td {
      white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
    th button { padding: 2px 0; border: 0; background: none; color: var(--blue); font: inherit; cursor: pointer; }
    [aria-sort] button { font-weight: bold; }
    [aria-sort="ascending"] button::after { content: " ↑"; }
    [aria-sort="descending"] button::after { content: " ↓"; }
    .good { color: var(--good); font-weight: bold; }
    .warning { color: var(--warning); }
    .bad { color: var(--bad); }
    .muted { color: var(--muted); }
    @media screen and (max-width: 1000px) {
      .answer { display: block; }
    }
    @media screen and (max-width: 560px) {
      body { padding-inline: 12px; }
      nav { gap: 2px 14px; }
      nav b { width: 100%; }
      h1 { font-size: 23px; }
      h3 small { display: block; margin: 0; }
      .lead { font-size: 15px; }
      table { font-size: 13px; }
      th, td { padding-right: 10px; }
      .wide { display: none; }
      .narrow { display: block; }
    }
    @media print {
      body { padding: 0; font-size: 12px; }
      nav a { display: none; }
      h2, h3, h3 + p { break-after: avoid; }
      @page { margin: 14mm; }
      tr, thead, article .scroll { break-inside: avoid; }
      .fine { font-size: 10px; }
      th { position: static !important; }
      table { font-size: 9px; }
      .sortable { font-size: 7px; }
      th, td { padding: 2px 6px 2px 0; }
      .thirds, .halves { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0 8px; }
      .halves { grid-template-columns: repeat(2, 1fr); }
      .scroll { max-height: none !important; overflow: visible; }
    }
    """

  /// Cells without a value stay last in both directions.
  static let script: String = """
    for (const table of document.querySelectorAll("table.sortable")) {
      const headings = [...table.tHead.rows[0].cells];
      const collator = new Intl.Collator("en", { numeric: true });
      headings.forEach((heading, column) => heading.firstChild.addEventListener("click", () => {
        const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
        const isNumeric = heading.classList.contains("n");
        const rows = [...table.tBodies[0].rows].map(row => {
          const cell = row.cells[column];
          return { row, key: isNumeric ? cell.dataset.v : cell.textContent };
        });
        rows.sort((a, b) => {
          if (!a.key || !b.key) return !a.key - !b.key;
          return sign * (isNumeric ? a.key - b.key : collator.compare(a.key, b.key));
        });
        table.tBodies[0].replaceChildren(...rows.map(item => item.row));
      }));
    }
    """

  private static func variables(_ color: (ThemeColor) -> String) -> String {
    [ThemeColor.paper, .text, .muted, .grid, .bad, .blue].map { "--\($0): \(color($0));" }.joined(
      separator: " ")
  }
}
