#!/usr/bin/env python3
"""Rebuild the two embedded fonts, taking each character from the first source that has it.

Needs fontTools and Debian's fonts-inter, fonts-noto-core and fonts-noto-cjk.
One merged file serves both Fyne and gonum/plot, neither of which takes a list of fallbacks.
"""
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FONTS, EM = Path("/usr/share/fonts"), 1000
LATIN_GREEK_CYRILLIC = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x391, 0x3CA), *range(0x400, 0x460)]
SCRIPTS_AND_PUNCTUATION = [*range(0x2010, 0x2027), *range(0x2070, 0x209D), 0x1D62, 0x2C7C, 0x1D40]
SIGNS = "←↑→↓↔⇒⇔−√∞≈≠≤≥∑∇∂∈‖✓✗●○▲■◆★▸◂▾▴′€"

# The fonts' own small triangles cannot be seen from the back row, so these are the large ones, reduced.
TRIANGLES = dict(zip(map(ord, "▸◂▾▴"), map(ord, "▶◀▼▲")))


def gb2312():
    pairs = (bytes([a, b]) for a in [0xA1, 0xA3, *range(0xB0, 0xF8)] for b in range(0xA1, 0xFF))
    return [ord(c) for pair in pairs for c in pair.decode("gb2312", "ignore")]


def build(style, latin, chinese, weight):
    sources = [
        TTFont(FONTS / f"opentype/inter/Inter-{latin}.otf"),
        TTFont(FONTS / f"truetype/noto/NotoSans-{style}.ttf"),
        TTFont(FONTS / "truetype/noto/NotoSansMath-Regular.ttf"),
        TTFont(FONTS / "truetype/noto/NotoSansSymbols2-Regular.ttf"),
        TTFont(FONTS / f"opentype/noto/NotoSansCJK-{chinese}.ttc", fontNumber=2),  # Simplified
    ]
    sources = [(font.getBestCmap(), font.getGlyphSet(), EM / font["head"].unitsPerEm) for font in sources]
    wanted = {*LATIN_GREEK_CYRILLIC, *SCRIPTS_AND_PUNCTUATION, *map(ord, SIGNS), *gb2312()}
    glyphs, metrics, cmap = {}, {}, {}

    def copy(name, glyph, scale, lift=0):
        pen = TTGlyphPen(None)
        glyph.draw(TransformPen(Cu2QuPen(pen, 1.5, reverse_direction=True), (scale, 0, 0, scale, 0, lift)))
        glyphs[name] = pen.glyph()
        glyphs[name].recalcBounds(None)
        metrics[name] = (round(glyph.width * scale), getattr(glyphs[name], "xMin", 0))

    copy(".notdef", sources[1][1][".notdef"], sources[1][2])
    for code in sorted(wanted):
        source, share, lift = (TRIANGLES[code], 0.62, 110) if code in TRIANGLES else (code, 1, 0)
        for names, shapes, scale in sources:
            if source in names:
                cmap[code] = f"uni{code:04X}"
                copy(cmap[code], Flat(shapes, names[source]), share * scale, lift)
                break

    out = FontBuilder(EM, isTTF=True)
    out.setupGlyphOrder(list(glyphs))
    out.setupCharacterMap(cmap)
    out.setupGlyf(glyphs)
    out.setupHorizontalMetrics(metrics)
    out.setupHorizontalHeader(ascent=980, descent=-260)
    out.setupNameTable({"familyName": "Lab Sans", "styleName": style, "psName": f"LabSans-{style}",
                        "copyright": "The Inter Project Authors; Google LLC; Adobe",
                        "licenseDescription": "SIL Open Font License, Version 1.1"})
    out.setupOS2(sTypoAscender=980, sTypoDescender=-260, usWinAscent=980, usWinDescent=260, usWeightClass=weight)
    out.setupPost(keepGlyphNames=False)
    out.save(Path(__file__).with_name(f"LabSans-{style}.ttf"))


class Flat:
    """A glyph whose accents and other components are drawn in place."""

    def __init__(self, shapes, name):
        self.shapes, self.name, self.width = shapes, name, shapes[name].width

    def draw(self, pen):
        recording = DecomposingRecordingPen(self.shapes)
        self.shapes[self.name].draw(recording)
        recording.replay(pen)


build("Regular", "Regular", "Regular", 400)
build("Bold", "SemiBold", "Bold", 700)
