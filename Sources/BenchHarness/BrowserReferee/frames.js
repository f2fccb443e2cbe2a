/* exported framesOfCells */
// Reads the frames of a page of cells. The `hr`, whose width is known, shows how much the rectangles are magnified.
function measure() {
  const scale = document.querySelector("hr").getBoundingClientRect().width / 100;
  return [...document.querySelectorAll("section")].map(cell => [...cell.querySelectorAll("div")].map(node => {
    if (node.getClientRects().length == 0) return [0, 0, 0, 0];
    const own = node.getBoundingClientRect();
    let box = node.parentNode.closest("div");
    while (box?.style.display == "contents") box = box.parentNode.closest("div");
    const parent = box?.getBoundingClientRect() ?? own;
    return [own.x - parent.x, own.y - parent.y, own.width, own.height].map(n => Math.round(n / scale * 1e4) / 1e4);
  }));
}

function measureAt(zoom) {
  document.querySelector("main").style.zoom = zoom;
  return measure();
}

// Returns a frames file. Chromium clamps lengths at 2^25 pixels, so a cell that comes near that is measured again,
// magnified as much as fits.
//
// Chromium rounds each child's size to 1/64 of a pixel, and that error adds up along a row. A cell with a long row is
// therefore measured again, magnified more each time, until the sum is at most half the tolerance. If the frames move
// by more than rounding explains, some length was clamped, and the frames before are kept.
function framesOfCells(magnification, tolerance) {
  const extent = cell => cell.flat().reduce((most, n) => Math.max(most, Math.abs(n)), 0);
  const isHuge = cell => extent(cell) > 2 ** 24 / magnification;
  const cells = measure();
  const huge = [...cells.keys()].filter(index => isHuge(cells[index]));
  const mostChildren = [...document.querySelectorAll("section")].map(cell =>
    [...cell.querySelectorAll("div, article")].reduce((most, box) => Math.max(most, box.childElementCount), 0));
  const roundingError = (index, zoom) => mostChildren[index] / 64 / zoom;
  const halfTolerance = tolerance / 2;
  let coarse = [...cells.keys()].filter(index => !isHuge(cells[index]));
  for (let zoom = magnification; ; zoom *= 4) {
    coarse = coarse.filter(index => roundingError(index, zoom) > halfTolerance);
    if (coarse.length == 0) break;
    const finer = measureAt(zoom * 4);
    coarse = coarse.filter(index => finer[index].every((frame, node) => frame.every((n, side) =>
      Math.abs(n - cells[index][node][side]) <= roundingError(index, zoom) + halfTolerance)));
    for (const index of coarse) cells[index] = finer[index];
  }
  const extents = huge.length > 0 ? measureAt(1).map(extent) : [];
  const zoomOf = index => magnification / 2 ** Math.max(0, Math.ceil(Math.log2(extents[index] * magnification / 2 ** 24)));
  for (const zoom of new Set(huge.map(zoomOf))) {
    const smaller = measureAt(Math.max(1, zoom));
    for (const index of huge.filter(index => zoomOf(index) == zoom)) cells[index] = smaller[index];
  }
  return JSON.stringify({ width: 0, cells });
}
