# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Ink saver
description: Fine lines on white, with the largest text. It suits a black-and-white printer.
fonts: {text: Fira Sans, display: Fira Sans}
pattern: none
corner_radius: 1
solid: false
card:
  layout: compact  # which alone reads the three portrait keys
  margin: 3.2
  frame: 0
  text_size: 8.5
  name_size: 16
  portrait: rounded
  portrait_side: left
  portrait_size: 19
  badge: rounded
  colours: &colours
    paper: "#ffffff"
    ink: "#000000"
    band: "#ffffff"
    accent: force
    trim: "force 75% #000000"
    panel: "#ffffff"
    rule: "#b4b4b4"
    table_head: "#ffffff"
sheet: *colours
token: circle
token_colours: [force]
