# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Chronicle
description: Parchment in a dark frame, with a heraldic shield.
fonts: {text: Fira Sans, display: Ubuntu}
pattern: rings
corner_radius: 1.6
solid: true
card:
  margin: 3.6
  frame: 2
  text_size: 8.5
  name_size: 14
  portrait: shield
  portrait_side: right
  portrait_size: 22
  badge: rounded
  colours:
    paper: "#f8f0dc"
    ink: "#2c2115"
    band: "force 62% #1d140b"
    accent: "force 80% #2c2115"
    trim: "#cfa958"
    panel: "#eee0bf"
    rule: "#c9b488"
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
