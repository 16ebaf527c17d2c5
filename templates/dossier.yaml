# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Dossier
description: Dark instrument panels, for science fiction. It uses the most ink.
fonts: {text: Fira Sans, display: Chakra Petch}
pattern: grid
corner_radius: 0
solid: true
card:
  layout: panel
  text_font: Barlow
  margin: 3.2
  frame: 0
  text_size: 7.5
  name_size: 16
  portrait: octagon
  badge: octagon
  colours:
    paper: "#0f1319"
    ink: "#f1f4f8"
    band: "force 55% #0b0e13"
    accent: "#8fdcea"
    trim: "#7fd8e8"
    panel: "force 10% #1b222c"
    rule: "force 30% #46505f"
    table_head: "force 70% #14181f"
sheet:
  paper: "#ffffff"
  ink: "#14181f"
  band: "force 45% #0b0e13"
  accent: "force 85% #0b0e13"
  trim: "#7fd8e8"
  panel: "#edf0f4"
  rule: "#c2c9d3"
  table_head: "#232a35"
token: octagon
token_colours: ["#f0b429", "#c0302b", "#1c6fb8", "#1e7d52", "#232a35", "#6f42b5", "#0f7c8a", "#b8531a"]
