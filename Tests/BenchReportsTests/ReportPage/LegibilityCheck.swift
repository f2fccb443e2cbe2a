/// A script that opens every section of a page, logs each fault that would keep someone from reading it, and ends
/// with a line that names the page, its width and its background.
let legibilityCheck = """
  const fault = text => console.log(`${window.name} at ${innerWidth}: ${text}`);
  const root = document.documentElement;
  if (root.scrollHeight > 4500) fault("the folded page is " + root.scrollHeight + " px long");
  document.querySelectorAll("details").forEach(fold => fold.open = true);
  if (root.scrollWidth > root.clientWidth) fault("the page scrolls sideways");
  const shown = selector => [...document.querySelectorAll(selector)].filter(item => item.checkVisibility());
  for (const cell of shown("th, td")) {
    const room = (cell.closest(".table") ?? cell.closest("table").parentNode).getBoundingClientRect();
    if (cell.getBoundingClientRect().right > room.right + 1 || cell.scrollWidth > cell.clientWidth + 1) {
      fault(`${cell.closest("table").ariaLabel} overflows at ${cell.textContent}`);
      break;
    }
  }
  for (const cell of document.querySelectorAll("tbody td:not(:empty)")) {
    if (!cell.checkVisibility()) fault("hidden: " + cell.textContent);
  }
  for (const item of shown("body :not(svg, svg *)")) {
    if (parseFloat(getComputedStyle(item).fontSize) < 11) fault("small: " + item.tagName);
  }
  let labels = 0;
  for (const figure of shown("figure")) {
    const chart = figure.firstChild.getBoundingClientRect();
    const texts = [...figure.querySelectorAll("text")].map(text => [text, text.getBoundingClientRect()]);
    labels += texts.length;
    texts.forEach(([text, a], index) => {
      if (text.getAttribute("font-size") * text.getScreenCTM().a < 11) fault("small: " + text.textContent);
      if (a.left < chart.left || a.right > chart.right || a.bottom > chart.bottom) fault("clipped: " + text.textContent);
      for (const [other, b] of texts.slice(0, index)) {
        if (a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1) {
          fault(text.textContent + " covers " + other.textContent);
        }
      }
    });
  }
  if (labels < 20) fault("no labels");
  console.log(`${window.name} at ${innerWidth} on ${getComputedStyle(document.body).backgroundColor}`);
  """
