# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Banner
description: Bold bands of your force's colour, with gold trim.
fonts: {text: Fira Sans, display: Fira Sans}  # Fira Sans, Noto Sans, Ubuntu or Space Mono
pattern: rays  # rays, stripes, grid, rings or none
corner_radius: 1
solid: true  # false draws badges, tokens and the board in outline
card:
  margin: 3.2  # from the cut to the text
  frame: 0  # a border in the band's colour
  text_size: 8.5  # the largest; text shrinks to fit
  name_size: 14
  portrait: circle
  portrait_side: left
  portrait_size: 23  # the largest; it shrinks with the text
  badge: shield
  colours: &colours
    paper: "#ffffff"
    ink: "#1b1d22"
    band: force
    accent: force
    trim: "#e6bd5c"
    panel: "force 9% #ffffff"
    rule: "force 28% #ffffff"
    table_head: "force 78% #14161a"
sheet: *colours
token: circle
token_colours: ["#e0a526", "#a82a25", "#2a6496", "#3b7a47", "#34383f", "#6a4796", "#1f7a7a", "#a8541d"]
