"""Other people's code inside the Qt libraries and plugins that the app holds. Qt's wheels do not list it.

Each part has its owners and the SPDX names of its licences. Some are built in on one system only.
"""

PARTS = {
    "Apache Tika's MIME types": ("The Apache Software Foundation", "Apache-2.0"),
    "BLAKE2": ("Samuel Neves", "CC0-1.0"),
    "D3D12 and Vulkan Memory Allocators": ("Advanced Micro Devices, Inc.", "MIT"),
    "double-conversion": ("The V8 project authors", "BSD-3-Clause"),
    "Easing equations": ("Robert Penner", "BSD-3-Clause"),
    "Emoji Segmenter": ("Google LLC", "Apache-2.0"),
    "forkfd": ("Intel Corporation; Klarälvdalens Datakonsult AB", "MIT"),
    "FreeType": ("The FreeType Project (www.freetype.org)", "FTL"),
    "FreeType's BDF and PCF readers": (
        "Francesco Zappa Nardelli; New Mexico State University; The Open Group",
        "MIT",
    ),
    "HarfBuzz": (
        "Google, Inc.; Red Hat, Inc.; Mozilla Foundation; Behdad Esfahbod and others",
        "MIT-Modern-Variant",
    ),
    "ICU, and Unicode's character and locale data": ("Unicode, Inc.", "Unicode-3.0"),
    "libjpeg-turbo": ("The Independent JPEG Group; D. R. Commander and others", "IJG BSD-3-Clause Zlib"),
    "libpng": ("The PNG Reference Library Authors", "libpng-2.0 Libpng"),
    "libpsl and the Public Suffix List": (
        "The Chromium Authors; Tim Rühsen; Mozilla Foundation",
        "BSD-3-Clause MPL-2.0",
    ),
    "libtiff": ("Sam Leffler; Silicon Graphics, Inc.", "libtiff"),
    "libwebp": ("Google Inc.", "BSD-3-Clause"),
    "MD4C": ("Martin Mitáš", "MIT"),
    "OpenGL and Vulkan headers": ("The Khronos Group Inc.", "MIT"),
    "PCRE2": ("University of Cambridge; Zoltan Herczeg", "BSD-3-Clause BSD-2-Clause"),
    "Pixman": ("Nokia Corporation", "MIT"),
    "SHA-2, from RFC 6234": ("IETF Trust", "BSD-3-Clause"),
    "SHA-3": (
        "Guido Bertoni, Joan Daemen, Michaël Peeters and Gilles Van Assche; Brian Gladman",
        "CC0-1.0 BSD-2-Clause",
    ),
    "SipHash": ("Jean-Philippe Aumasson; Daniel J. Bernstein", "CC0-1.0"),
    "TinyCBOR": ("Intel Corporation", "MIT"),
    "Wayland protocols": ("Kristian Høgsberg; Intel Corporation; Collabora, Ltd. and others", "MIT"),
    "XCB's XInput": ("Bart Massey, Jamey Sharp and Josh Triplett; Peter Hutterer; Daniel Martin", "MIT"),
    "zlib": ("Jean-loup Gailly and Mark Adler", "Zlib"),
}
