"""How a Latin or Greek root or affix is said by itself."""

from functools import cache

from trainer.words import letters, lexicon
from trainer.words.phones import Phones
from trainer.words.root_list import affix_parts, root_parts

# Those that neither the rules for letters nor an English word of that spelling would get right.
_SAID = """
    acious EY1 SH AH0 S, aer EH1 R, aero EH1 R OW0, ancy AH0 N S IY0, anim AE1 N IH0 M, ann AE1 N,
    anni AE1 N IY0, anthropo AE1 N TH R AH0 P OW0, aque AE1 K W IY0, archaeo AA1 R K IY0 OW0,
    archeo AA1 R K IY0 OW0, arian EH1 R IY0 AH0 N, arium EH1 R IY0 AH0 M, atic AE1 T IH0 K,
    ator EY1 T ER0, bene B EH1 N IY0, bi B AY1, bio B AY1 OW0, cardio K AA1 R D IY0 OW0,
    ced S IY1 D, choreo K AO1 R IY0 OW0, chrom K R OW1 M, chromo K R OW1 M OW0, chron K R AA1 N,
    clus K L UW1 S, cosmo K AA1 Z M OW0, cracy K R AH0 S IY0, curr K ER1, curs K ER1 S,
    cycl S AY1 K AH0 L, cyto S AY1 T OW0, dermato D ER1 M AH0 T OW0, di D AY1, dia D AY1 AH0,
    dino D AY1 N OW0, dur D UH1 R, dynam D AY1 N AE0 M, ean IY1 AH0 N, ency AH0 N S IY0,
    ex EH1 K S, exo EH1 K S OW0, fens F EH1 N S, funct F AH1 NG K T, fus F Y UW1 Z,
    gon G AA1 N, hedron HH IY1 D R AH0 N, hes HH IY1 Z, hetero HH EH1 T ER0 OW0, hier HH AY1 ER0,
    hiero HH AY1 R OW0, hydr HH AY1 D ER0, ia IY1 AH0, ial IY1 AH0 L, iary IY1 ER0 IY0,
    iate IY1 EY0 T, ication IH0 K EY1 SH AH0 N, ideo AY1 D IY0 OW0, ience IY1 AH0 N S,
    ient IY1 AH0 N T, ious IY1 AH0 S, itis AY1 T IH0 S, itor IH1 T ER0, jud JH UW1 D,
    junct JH AH1 NG K T, kine K IH1 N IY0, later L AE1 T ER0, lingu L IH1 NG G W AH0,
    liter L IH1 T ER0, loc L OW1 K, logy L AH0 JH IY0, luc L UW1 S, lum L UW1 M, lun L UW1 N,
    lus L UW1 S, manu M AE1 N Y UW0, medi M IY1 D IY0, mers M ER1 S, meta M EH1 T AH0,
    meteoro M IY1 T IY0 ER0 OW0, metr M IY1 T ER0, migr M AY1 G ER0, mono M AA1 N OW0,
    mot M OW1 T, mut M Y UW1 T, nitro N AY1 T R OW0, osis OW1 S IH0 S, palaeo P AE1 L IY0 OW0,
    pens P EH1 N S, phob F OW1 B, phon F OW1 N, phono F OW1 N OW0, phot F OW1 T, plos P L OW1 Z,
    popul P AA1 P Y UW0 L, pos P OW1 Z, prehend P R IH0 HH EH1 N D, prehens P R IH0 HH EH1 N S,
    prim P R AY1 M, puls P AH1 L S, pute P Y UW1 T, quisit K W IH1 Z IH0 T, radi R EY1 D IY0,
    ros R OW1 Z, sci S AY1, scrib S K R AY1 B, secut S EH1 K Y UW0 T, seism S AY1 Z AH0 M,
    seismo S AY1 Z M OW0, sens S EH1 N S, soci S OW1 S IY0, socio S OW1 S IY0 OW0,
    solut S AH0 L UW1 T, spher S F IH1 R, spir S P AY1 R, spons S P AA1 N S, suade S W EY1 D,
    suas S W EY1 S, techn T EH1 K, tele T EH1 L IY0, tens T EH1 N S, the TH IY1, thes TH IY1 S,
    tri T R AY1, trus T R UW1 S, ual Y UW1 AH0 L, uate Y UW1 EY0 T, ular Y UW1 L ER0,
    vacu V AE1 K Y UW0, vas V EY1 Z, vers V ER1 S, vinc V IH1 NG K, vis V IH1 Z, vise V AY1 Z,
    vive V AY1 V, voc V OW1 K, volut V AH0 L UW1 T, wards W ER0 D Z, xylo Z AY1 L OW0
"""
SAID = {part: tuple(phones) for part, *phones in map(str.split, _SAID.split(","))}


@cache
def spellings() -> frozenset[str]:
    return frozenset((*root_parts(), *(part.text for part in affix_parts().values())))


def phones(spelling: str) -> Phones:
    as_a_word = lexicon.pronunciations(spelling) if lexicon.is_listed(spelling) else ()
    is_long = len(spelling) > 2  # the dictionary reads "ab" and "op" as initials
    return SAID.get(spelling) or (
        as_a_word[0] if as_a_word and is_long else letters.guess(spelling)
    )
