const list = document.querySelector("ol");
const send = (row, type, clientY) => row.dispatchEvent(new PointerEvent(type, { bubbles: true, clientY }));
list.scrollTop = 200;
for (const [index, speed] of [[4, 25], [10, -25], [6, 15], [9, -15]]) {
  const row = list.children[index], start = row.getBoundingClientRect().top + 10;
  send(row, "pointerdown", start);
  await step();
  for (let frame = 1; frame <= 11; frame++) {
    send(row, "pointermove", start + frame * speed);
    await step();
  }
  send(row, "pointerup");
  await step();
}
