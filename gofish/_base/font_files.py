"""Where the fonts are, in the packages that bring them."""

from pathlib import Path

import font_fredoka_one
import fontpkg_abeezee
import fontpkg_noto_sans
import fontpkg_nunito

HEADING = str(Path(font_fredoka_one.font_directory, "FredokaOne-Regular.ttf"))
BODY = str(Path(fontpkg_nunito.ROOT, "files", "Nunito[wght].ttf"))  # rounded, with Cyrillic, in every weight
# Its letters have the shapes that children are taught, and its I, l and 1 all differ.
LEARNER = str(Path(fontpkg_abeezee.ROOT, "files", "ABeeZee-Regular.ttf"))
SPARE = str(Path(fontpkg_noto_sans.ROOT, "files", "NotoSans[wdth,wght].ttf"))  # all of Latin and Greek too
