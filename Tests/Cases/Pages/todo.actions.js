const field = document.querySelector("#new"), rows = () => document.querySelectorAll("li");
field.focus();
for (let task = 1; task <= 24; task++) {
  field.value = `Task ${task}` + " with some more words".repeat(task % 4);
  field.form.requestSubmit();
  await step();
}
for (let row = 0; row < 24; row += 2) {
  rows()[row].querySelector("input").click();
  await step();
}
for (const filter of ["open", "done", "all"]) {
  document.querySelector(`[data-show=${filter}]`).click();
  await step();
}
for (let row = 0; row < 12; row++) {
  rows()[row].querySelector("button").click();
  await step();
}
await step({ width: 700 });
