"""Other people's code inside the parts of Qt 6.12 that the app holds. Qt's wheels do not list it.

Each part has its owners and the SPDX names of its licences. Where there is a choice, only ours is named.
A part with none is in the public domain, or may be handed on without conditions.
Some parts are built in on one system only.
"""

PARTS = {
    "Adobe Glyph List for New Fonts": ("Adobe Systems", "BSD-3-Clause"),
    "Apache Tika's MIME types": ("The Apache Software Foundation", "Apache-2.0"),
    "BLAKE2": ("Samuel Neves", "CC0-1.0"),
    "Cocoa platform code": ("Apple, Inc.", "BSD-3-Clause"),
    "D-Bus headers": ("CodeFactory AB; Red Hat, Inc.", "AFL-2.1"),
    "D3D12 and Vulkan Memory Allocators": ("Advanced Micro Devices, Inc.", "MIT"),
    "D3D12 mipmap generator": ("Microsoft", "MIT"),
    "double-conversion": ("The V8 project authors", "BSD-3-Clause"),
    "Easing equations": ("Robert Penner", "BSD-3-Clause"),
    "Emoji Segmenter": ("Google LLC", "Apache-2.0"),
    "forkfd": ("Intel Corporation; Klarälvdalens Datakonsult AB", "MIT"),
    "FreeType, and its rasterizer in Qt's painter": (
        "The FreeType Project (www.freetype.org): David Turner, Robert Wilhelm, Werner Lemberg and others",
        "FTL",
    ),
    "FreeType's BDF and PCF readers": (
        "Francesco Zappa Nardelli; New Mexico State University; The Open Group",
        "MIT MIT-open-group",
    ),
    "HarfBuzz": (
        "Google, Inc.; Red Hat, Inc.; Mozilla Foundation; Behdad Esfahbod and others",
        "MIT-Modern-Variant",
    ),
    "ICU 73": (
        "Unicode, Inc.; International Business Machines Corporation and others",
        "Unicode-DFS-2016 ICU",
    ),
    "ICU's word lists": (
        "Google Inc.; TaBE Project; Pai-Hsiang Hsiao; Academia Sinica; Nara Institute of Science and "
        "Technology; Chih-Hao Tsai; IBM; LeRoy Benjamin Sharon",
        "BSD-3-Clause BSD-2-Clause NAIST-2003",
    ),
    "libjpeg-turbo": (
        "The Independent JPEG Group; The libjpeg-turbo Project and others",
        "IJG BSD-3-Clause Zlib",
    ),
    "libpng": (
        "The PNG Reference Library Authors; Cosmin Truta; Glenn Randers-Pehrson; Andreas Dilger; "
        "Guy Eric Schalnat, Group 42, Inc.",
        "libpng-2.0 Libpng",
    ),
    "libpsl and the Public Suffix List": (
        "The Chromium Authors; Tim Rühsen; Mozilla Foundation",
        "BSD-3-Clause MPL-2.0",
    ),
    "libtiff": ("Sam Leffler; Silicon Graphics, Inc.", "libtiff"),
    "libwebp": ("Google Inc.", "BSD-3-Clause"),
    "MD4 and MD5": ("Alexander Peslyak; Colin Plumb; Ian Jackson", "CC0-1.0"),
    "MD4C": ("Martin Mitáš", "MIT"),
    "OpenGL headers and the Vulkan registry": ("The Khronos Group Inc.", "MIT"),
    "PCRE2": ("University of Cambridge; Philip Hazel; Zoltan Herczeg", "BSD-3-Clause BSD-2-Clause"),
    "Pixman": ("Nokia Corporation", "MIT"),
    "SHA-1": ("Dominik Reichl", ""),
    "SHA-2, from RFC 6234": ("IETF Trust", "BSD-3-Clause"),
    "SHA-3": (
        "Guido Bertoni, Joan Daemen, Michaël Peeters and Gilles Van Assche; Brian Gladman",
        "CC0-1.0 BSD-2-Clause",
    ),
    "SipHash": ("Jean-Philippe Aumasson; Daniel J. Bernstein; Intel Corporation", "CC0-1.0"),
    "Smooth scaling": ("Daniel M. Duley; Carsten Haitzler and others; Willem Monsuwe", "BSD-2-Clause Imlib2"),
    "sRGB colour profile": ("International Color Consortium", ""),
    "TinyCBOR": ("Intel Corporation", "MIT"),
    "tl::expected": ("Sy Brand", "CC0-1.0"),
    "Unicode's character and locale data": ("Unicode, Inc.", "Unicode-3.0"),
    "Wayland protocols": (
        "Kristian Høgsberg; Intel Corporation; Collabora, Ltd.; Red Hat, Inc.; Jan Arne Petersen and others",
        "MIT HPND LGPL-2.1-or-later",
    ),
    "WebGradients": ("itmeo", "MIT"),
    "Wintab": ("LCS/Telegraphics", ""),
    "X server's regions": ("X Consortium; Digital Equipment Corporation", "X11 HPND"),
    "XCB's XInput": ("Bart Massey, Jamey Sharp and Josh Triplett; Peter Hutterer; Daniel Martin", "MIT"),
    "XSVG": ("USC/Information Sciences Institute", "HPND-sell-variant"),
    "zlib": ("Jean-loup Gailly and Mark Adler", "Zlib"),
}
