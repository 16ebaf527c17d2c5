# A colour is "#rrggbb", force (the list's own colour), or a mix such as "force 10% #ffffff".
# A figure is circle, square, rounded, hexagon, octagon or shield. Lengths are in mm, and type in points.
name: Banner
description: The miniature fills the upper half, in your force's colour and gold.
# Fira Sans, Noto Sans, Ubuntu, Space Mono, Barlow, Barlow Condensed, Chakra Petch or Spectral
fonts: {text: Fira Sans, display: Barlow Condensed}
pattern: rays  # rays, stripes, grid, rings or none
corner_radius: 1
solid: true  # false draws badges, tokens and the board in outline
card:
  layout: hero  # hero, arch, panel or compact
  text_font: Barlow  # for the cards alone; leave it out to use the sheets' text
  margin: 3.2  # from the cut to the text
  frame: 0  # a border in the band's colour
  text_size: 7.5  # the largest; a deck's text shrinks to fit
  name_size: 19  # the rolls follow it
  badge: shield
  colours:
    paper: "#f7f3ea"
    ink: "#1b1d22"
    band: "force 34% #0d0e12"
    accent: "force 88% #14161a"
    trim: "#e6bd5c"
    panel: "force 9% #f7f3ea"
    rule: "force 28% #e4ddcd"
    table_head: "force 84% #14161a"
sheet:
  paper: "#ffffff"
  ink: "#1b1d22"
  band: "force 80% #0d0e12"
  accent: force
  trim: "#e6bd5c"
  panel: "force 9% #ffffff"
  rule: "force 28% #ffffff"
  table_head: "force 78% #14161a"
token: circle
token_colours: ["#e0a526", "#a82a25", "#2a6496", "#3b7a47", "#34383f", "#6a4796", "#1f7a7a", "#a8541d"]
