# A scene with one grid of $count items, of the kind $kind. For grid-growth.sh.

def each(f): [range($count) | f];
def grid($style; item):
  {cells: [{kind: "flex", style: "display: grid; \($style)", children: each({kind: "flex", content: [10, 10], style: item})}]};

if $kind == "densevar" then
  grid("grid-template-columns: repeat(3, 1fr); grid-auto-flow: dense"; "grid-column: span 2; grid-row: span \(1 + . % 97)")
elif $kind == "dense2" then
  grid("grid-template-columns: repeat(4, 1fr); grid-auto-flow: dense";
    if . % 2 == 0 then "grid-column: span 3; grid-row: span 2" else "grid-column: 2 / span 2" end)
elif $kind == "spanall" then grid("grid-template-columns: repeat(\($count), auto)"; "grid-column: 1 / -1")
elif $kind == "spanvar" then grid(""; "grid-row: 1 / span \(. + 1); grid-column: 1")
elif $kind == "names" then grid("grid-template-columns: \(each("[c\(.)] 5px") | join(" "))"; "grid-column: c\(.)")
elif $kind == "areas" then grid("grid-template-areas: \(each("'a\(.)'") | join(" "))"; "grid-area: a\(.)")
else error("there is no kind '\($kind)'") end
