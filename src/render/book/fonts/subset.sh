#!/bin/sh
# Makes the bundled fonts. Run it in this folder, after adding a kanji to kanji.txt.
set -eu
fonts=${1:-/usr/share/fonts/opentype}
plain="--layout-features= --no-hinting --drop-tables+=GSUB,GPOS,GDEF,BASE,VORG,vhea,vmtx --name-IDs=0,1,2,6,13,14"
latin=20-7E,A0-17F,218-21B,1A0-1A1,1AF-1B0,300-30C,386-3CE,400-45F,490-491,1EA0-1EF9,2010-2026,20AC,2116,2122,2605-2606
kana=3000-3003,3005,3008-3011,301C,3041-3096,3099-309E,30A1-30FE,FF01,FF06,FF08-FF09,FF0C-FF1A,FF1F,FF5E
for weight in Regular SemiBold; do
    pyftsubset "$fonts/inter/Inter-$weight.otf" $plain --unicodes=$latin --output-file="Inter-$weight.otf"
done
for weight in Regular Bold; do
    pyftsubset "$fonts/noto/NotoSansCJK-$weight.ttc" --font-number=0 $plain --unicodes=$kana \
        --text-file=kanji.txt --output-file="NotoSansJP-$weight.otf"
done
