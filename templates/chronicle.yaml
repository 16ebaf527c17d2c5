# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Chronicle
description: Parchment in a dark frame, with a pointed window and a wax seal.
fonts: {text: Fira Sans, display: Spectral}
pattern: rings
corner_radius: 1
solid: true
card:
  layout: arch
  text_font: Spectral
  margin: 3.8
  frame: 2
  text_size: 7.5
  name_size: 15
  portrait: shield
  badge: rounded
  colours:
    paper: "#faf2de"
    ink: "#2c2115"
    band: "force 45% #170f08"
    accent: "force 68% #2c2115"
    trim: "#d6b05e"
    panel: "#ebd9b0"
    rule: "#c2a56c"
    table_head: "#dcc691"
sheet:
  paper: "#ffffff"
  ink: "#2c2115"
  band: "force 62% #1d140b"
  accent: "force 80% #2c2115"
  trim: "#cfa958"
  panel: "#f8f0dc"
  rule: "#d6c59f"
  table_head: "#e6d3a3"
token: circle
token_colours: ["#cfa958", "#7d2621", "#31506b", "#4a6134", "#3d3023", "#5c3d63", "#2f6660", "#96552a"]
