// Opens the section that a link leads to, opens all sections for printing, and sorts tables. In a sorted column, cells
// without a value come last in both directions. The page can be read without this script.
const reveal = hash => document.getElementById(hash.slice(1))?.setAttribute("open", "");
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
for (const link of document.links) link.addEventListener("click", () => reveal(link.hash));
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach(fold => fold.open = true));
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
